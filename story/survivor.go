package story

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dayone/rules/dayone"
)

// A Survivor is a whole questionnaire: the answers, and whatever names were given.
type Survivor struct {
	dayone.Answers
	Cast Cast `json:"cast"`
}

var askedAbout = regexp.MustCompile(`^(you|partner|other|pet|child-[1-8])$`)

// ReadSurvivor reads a questionnaire from JSON. Whatever it leaves out takes its default.
func ReadSurvivor(raw []byte) (Survivor, error) {
	s := Survivor{Answers: dayone.DefaultAnswers()}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return s, errors.New("the file is not UTF-8 text: save it as UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return s, explainJSON(err, text)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return s, errors.New("there is more in the file after the closing brace")
	}
	for _, id := range slices.Sorted(maps.Keys(s.Cast)) {
		person := s.Cast[id]
		if !askedAbout.MatchString(string(id)) {
			return s, fmt.Errorf("cast.%s: the cast is you, partner, other, pet, and child-1 to child-8", id)
		}
		if person.Name, err = TidyName(person.Name); err != nil {
			return s, fmt.Errorf("cast.%s: %w", id, err)
		}
		if person.Pronouns != "" && person.Pronouns != person.pronouns() {
			return s, fmt.Errorf("cast.%s: pronouns are %q, %q or %q", id, She, He, They)
		}
		s.Cast[id] = person
	}
	return s, s.Check()
}

func explainJSON(err error, text []byte) error {
	line := func(offset int64) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not JSON: %w", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot be a JSON %s", line(mismatch.Offset), strings.TrimPrefix(mismatch.Field, "Answers."), mismatch.Value)
	}
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the file is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut off before its closing brace")
	}
	return err
}
