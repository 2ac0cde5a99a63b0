package story

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"dayone/rules"
	"dayone/rules/dice"
)

const (
	exportFormat = "dayone-run"
	// exportVersion rises whenever an older binary would misread an export.
	exportVersion = 1
)

// An Entry is a page, and the choice that led to it.
type Entry struct {
	Choice rules.ChoiceID `json:"choice"`
	Page   Page           `json:"page"`
}

type exportHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// exportOpening is all of a file that comes before its journal.
type exportOpening struct {
	exportHead
	Cast     Cast            `json:"cast"`
	Snapshot json.RawMessage `json:"snapshot"`
}

// Export writes a stored run as one file. It need not be one that this version can play, unless the seed is to be left out.
// It holds the whole file in memory, which an Exporter does not.
func (l *Library) Export(snapshot []byte, cast Cast, journal []Entry, withSeed bool) ([]byte, error) {
	exporter, err := l.NewExporter(snapshot, cast, withSeed)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = exporter.Write(&file, func(yield func(Entry, error) bool) {
		for _, entry := range journal {
			if !yield(entry, nil) {
				return
			}
		}
	})
	return file.Bytes(), err
}

// An Exporter writes a stored run a page at a time.
type Exporter struct {
	opening []byte
}

// NewExporter does all of an export that a damaged save could make fail.
func (l *Library) NewExporter(snapshot []byte, cast Cast, withSeed bool) (Exporter, error) {
	if !withSeed {
		run, err := l.Resume(snapshot, cast)
		if err != nil {
			return Exporter{}, err
		}
		run.Game.Reseed(dice.Seed{})
		if snapshot, err = run.Snapshot(); err != nil {
			return Exporter{}, err
		}
	}
	object, err := marshalAsTyped(exportOpening{exportHead{exportFormat, exportVersion}, cast, snapshot})
	if err != nil {
		return Exporter{}, fmt.Errorf("the save is damaged: %w", err)
	}
	return Exporter{opening: append(bytes.TrimSuffix(object, []byte("}")), `,"journal":[`...)}, nil
}

// Write writes the file. It stops at the journal's first error.
func (e Exporter) Write(file io.Writer, journal iter.Seq2[Entry, error]) error {
	if _, err := file.Write(e.opening); err != nil {
		return err
	}
	separator := ""
	for entry, err := range journal {
		if err != nil {
			return err
		}
		text, err := marshalAsTyped(entry)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(file, "%s%s", separator, text); err != nil {
			return err
		}
		separator = ","
	}
	_, err := io.WriteString(file, "]}\n")
	return err
}

// marshalAsTyped is json.Marshal without its escapes for HTML, since a name should read as it was typed.
func marshalAsTyped[T Entry | exportOpening](value T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}
