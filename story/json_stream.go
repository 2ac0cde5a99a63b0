package story

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A jsonStream is a jsonFile that is read a value at a time, and so need not fit in memory. Its errors are fit to show a player.
type jsonStream struct {
	text    *squeezer
	decoder *json.Decoder
}

// longestToken is room for any key or mark of punctuation.
const longestToken = 1 << 10

var (
	errTooLong = errors.New("it holds something far longer than anything in an exported run")
	errWebPage = errors.New(`it is a web page, such as “download the story” gives, which is only for reading: the file to import is the one from “export the save”`)
)

func streamJSON(file io.Reader) (*jsonStream, error) {
	raw := bufio.NewReader(file)
	start, _ := raw.Peek(2) // A file that is shorter than this is found to be so when it is read.
	text := bufio.NewReader(transform.NewReader(raw, transform.Chain(unicode.BOMOverride(unmarkedEncoding(start)), encoding.UTF8Validator)))
	if first, _ := text.Peek(1); string(first) == "<" {
		return nil, errWebPage
	}
	squeezed := &squeezer{from: text}
	return &jsonStream{text: squeezed, decoder: json.NewDecoder(squeezed)}, nil
}

// allow lets the decoder read so many more bytes. It keeps a whole value in memory, so this is what bounds it.
func (s *jsonStream) allow(size int) { s.text.limit = s.decoder.InputOffset() + int64(size) }

// more reports whether the open object or array has another member.
func (s *jsonStream) more() bool {
	s.allow(longestToken)
	return s.decoder.More()
}

// token reads a key, or a bracket.
func (s *jsonStream) token() (json.Token, error) {
	s.allow(longestToken)
	token, err := s.decoder.Token()
	return token, s.explain(err)
}

// value reads the next value, unless it is larger than so many bytes.
func (s *jsonStream) value(name string, largest int) (json.RawMessage, error) {
	s.allow(largest + longestToken)
	var raw json.RawMessage
	err := s.decoder.Decode(&raw)
	if errors.Is(err, errTooLong) || len(raw) > largest {
		return nil, fmt.Errorf("%s is larger than %d KB", name, largest>>10)
	}
	return raw, s.explain(err)
}

// end checks that nothing follows the file's one value.
func (s *jsonStream) end() error {
	s.allow(longestToken)
	if _, err := s.decoder.Token(); !errors.Is(err, io.EOF) {
		return errMoreInFile
	}
	return nil
}

// decodeValue strictly decodes the value that the stream has just read.
func decodeValue[T any](s *jsonStream, raw json.RawMessage, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field == "" {
		return fmt.Errorf("it cannot be a JSON %s", mismatch.Value)
	}
	return s.explain(err)
}

func (s *jsonStream) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return errNotText
	case errors.Is(err, io.EOF) && s.decoder.InputOffset() > 0:
		err = io.ErrUnexpectedEOF
	}
	return explainJSON(err, func(int64) int { return s.text.line })
}

// A squeezer passes JSON on with each run of spacing cut to one byte, so that an editor's indenting counts toward no limit.
// One read never spans two lines, so a decoder that finds a mistake has found it on the current line.
type squeezer struct {
	from *bufio.Reader
	// passed counts the bytes given out, which may not go beyond limit.
	passed, limit int64
	// line is that of the last byte given out.
	line, lineBreaks             int
	inString, escaped, inSpacing bool
}

// Read implements io.Reader.
func (s *squeezer) Read(into []byte) (n int, err error) {
	if s.passed >= s.limit {
		return 0, errTooLong
	}
	for n < len(into) && s.passed < s.limit {
		b, err := s.from.ReadByte()
		if err != nil {
			return n, err
		}
		if b == 0 {
			return 0, errNotText
		}
		if s.keeps(b) {
			into[n] = b
			n++
			s.passed++
			s.line = s.lineBreaks + 1
		}
		if b == '\n' {
			s.lineBreaks++
			if n > 0 {
				break
			}
		}
	}
	return n, nil
}

// keeps takes in the next byte, and reports whether it is to be passed on.
func (s *squeezer) keeps(b byte) bool {
	wasInSpacing := s.inSpacing
	s.inSpacing = !s.inString && (b == ' ' || b == '\t' || b == '\r' || b == '\n')
	switch {
	case s.escaped:
		s.escaped = false
	case b == '\\':
		s.escaped = s.inString
	case b == '"':
		s.inString = !s.inString
	}
	return !s.inSpacing || !wasInSpacing
}
