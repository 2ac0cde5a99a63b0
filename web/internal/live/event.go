package live

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

// An Event is one server-sent event. It is compressed once, however many watchers it goes to.
type Event struct {
	text []byte
	// deflated is whole deflate blocks that refer to nothing before them, so it can follow any other event's.
	deflated []byte
}

var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.BestCompression) // That level exists.
	return compressor
}}

// NewEvent takes an event's fields, with the blank line that ends them.
func NewEvent(text string) Event {
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	var deflated bytes.Buffer
	event := Event{text: []byte(text)}
	compressor.Reset(&deflated)
	// Writing to memory cannot fail.
	_, _ = compressor.Write(event.text)
	_ = compressor.Flush()
	event.deflated = deflated.Bytes()
	return event
}

// Word is an event that says nothing but its name.
func Word(name string) Event { return NewEvent("event: " + name + "\ndata: " + name + "\n\n") }

// String is the event as it reads before compression.
func (e Event) String() string { return string(e.text) }

// An Encoder writes events to one connection.
type Encoder interface {
	Encode(event Event) error
	// Close ends the stream, and leaves the connection open.
	Close() error
}

// Plain writes events as they are.
func Plain(w io.Writer) Encoder { return plainEncoder{w} }

type plainEncoder struct{ w io.Writer }

func (p plainEncoder) Encode(event Event) error {
	_, err := p.w.Write(event.text)
	return err
}

func (plainEncoder) Close() error { return nil }

// Gzip writes events as one gzip member (RFC 1952), which is all that a browser will read.
// A gzip.Writer would do the same, at the cost of a compressor's memory and work for every watcher.
func Gzip(w io.Writer) Encoder { return &gzipEncoder{w: w} }

type gzipEncoder struct {
	w              io.Writer
	begun          bool
	checksum, size uint32
}

var (
	// gzipHeader has the magic number and the method, with no flags, time or system.
	gzipHeader = []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff}
	// lastBlock is an empty deflate block that is marked as final.
	lastBlock = []byte{1, 0, 0, 0xff, 0xff}
)

func (g *gzipEncoder) Encode(event Event) error {
	g.checksum = crc32.Update(g.checksum, crc32.IEEETable, event.text)
	g.size += uint32(len(event.text))
	return g.write(event.deflated)
}

func (g *gzipEncoder) Close() error {
	trailer := binary.LittleEndian.AppendUint32(slices.Clone(lastBlock), g.checksum)
	return g.write(binary.LittleEndian.AppendUint32(trailer, g.size))
}

func (g *gzipEncoder) write(blocks []byte) error {
	if !g.begun {
		g.begun = true
		blocks = slices.Concat(gzipHeader, blocks)
	}
	_, err := g.w.Write(blocks)
	return err
}
