package story

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A jsonFile is one that a person may have saved from an editor, as UTF-8.
type jsonFile []byte

var (
	errNotText    = errors.New("the file is not UTF-8 text: save it as UTF-8")
	errMoreInFile = errors.New("there is more in the file after the closing brace")
)

func openJSON(raw []byte) (jsonFile, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarkedEncoding(raw)), raw)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return nil, errNotText
	}
	return text, nil
}

// unmarkedEncoding knows UTF-16 with no byte order mark by its first character, which in JSON is ASCII.
func unmarkedEncoding(raw []byte) transform.Transformer {
	switch {
	case len(raw) < 2:
	case raw[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case raw[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return transform.Nop
}

// decode reads the file's one value, and refuses a field that the Go type has no place for. Its errors are fit to show a player.
func decode[T any](file jsonFile, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(file))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explainJSON(err, file.lineAt)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errMoreInFile
	}
	return nil
}

func (f jsonFile) lineAt(offset int64) int {
	return 1 + bytes.Count(f[:min(int(offset), len(f))], []byte("\n"))
}

// explainJSON puts a decoder's error in words that are fit to show a player.
func explainJSON(err error, line func(offset int64) int) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not JSON: %w", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(strings.TrimPrefix(mismatch.Field, "Answers."), "the whole file")
		return fmt.Errorf("line %d: %s cannot be a JSON %s", line(mismatch.Offset), field, mismatch.Value)
	}
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the file is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut off before its closing brace")
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}
