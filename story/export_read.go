package story

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dice"
)

// These limit a file. Each is many times what a long campaign needs, and all are listed in docs/sharing.md.
const (
	mostPages   = 50_000
	largestPage = 128 << 10
	// largestField is for the cast and for the snapshot.
	largestField = 512 << 10
	// mostInASnapshot counts the items of all its lists and objects, each of which takes far more memory than its text does.
	mostInASnapshot = 20_000
	// An object in it may be a person, who takes the most memory of all.
	mostObjects = 4_000
	mostFields  = 20
)

var errNotAnExport = errors.New("it is JSON, but not a run exported from Day One")

// An Import is a run read from a file.
type Import struct {
	Run     *Run
	Journal []Entry
	// NewDice is set when the file had no seed.
	NewDice bool
}

// Import reads what Export wrote, and trusts none of it. Its errors are fit to show a player.
// It holds the whole journal in memory, which ReadExport and Admit do not.
func (l *Library) Import(raw []byte, spare dice.Seed) (Import, error) {
	var journal []Entry
	file, err := ReadExport(bytes.NewReader(raw), func(entry Entry) error {
		journal = append(journal, entry)
		return nil
	})
	if err != nil {
		return Import{}, err
	}
	run, newDice, err := l.Admit(file, spare)
	if err != nil {
		return Import{}, err
	}
	return Import{Run: run, Journal: journal, NewDice: newDice}, nil
}

// An ExportFile is what is left of an export once its pages have been read. It is not to be trusted until Admit accepts it.
type ExportFile struct {
	// Pages counts the journal's entries, and Last is the latest of them.
	Pages int
	Last  Entry

	head exportHead
	cast Cast
	// A snapshot whose seed is all zeros has had it left out.
	snapshot json.RawMessage
	// mentioned has the first page that speaks of each person, since the cast may come after the journal.
	mentioned map[rules.PersonID]int
}

// ReadExport hands each entry of a file's journal to keep, as it is read. An error from keep is returned as it is, and any other is fit to show a player.
func ReadExport(file io.Reader, keep func(Entry) error) (ExportFile, error) {
	stream, err := streamJSON(file)
	if err != nil {
		return ExportFile{}, err
	}
	r := exportReader{stream: stream, keep: keep, file: ExportFile{mentioned: map[rules.PersonID]int{}}}
	if err := r.read(); err != nil {
		return ExportFile{}, err
	}
	return r.file, nil
}

// Admit checks a file's state, and brings it to life. If the file had no seed, the run gets the spare one as new dice. Its errors are fit to show a player.
func (l *Library) Admit(file ExportFile, spare dice.Seed) (run *Run, newDice bool, err error) {
	if err := file.cast.tidy(); err != nil {
		return nil, false, err
	}
	if run, err = l.Resume(file.snapshot, file.cast); err != nil {
		return nil, false, err
	}
	newDice = run.Game.Seed() == dice.Seed{}
	if newDice {
		run.Game.Reseed(spare)
	}
	if err := file.check(run); err != nil {
		return nil, false, impossible(err)
	}
	return run, newDice, nil
}

func impossible(cause error) error {
	return fmt.Errorf("it holds something that cannot happen in the game (%w)", cause)
}

type exportReader struct {
	stream *jsonStream
	keep   func(Entry) error
	file   ExportFile
	fields []string
	// fault is the first thing that is wrong with what the file holds.
	fault error
}

func (r *exportReader) read() error {
	switch opening, err := r.stream.token(); {
	case err != nil:
		return err
	case opening == json.Delim('['):
		return errors.New("the whole file cannot be a JSON array")
	case opening != json.Delim('{'):
		return errNotAnExport
	}
	for r.stream.more() {
		if err := cmp.Or(r.readField(), r.verdictSoFar()); err != nil {
			return err
		}
	}
	if _, err := r.stream.token(); err != nil {
		return err
	}
	if err := cmp.Or(r.stream.end(), r.file.head.check()); err != nil {
		return err
	}
	if len(r.file.snapshot) == 0 || r.file.Pages == 0 {
		return errors.New("its snapshot or its journal is missing")
	}
	return nil
}

// verdictSoFar holds a fault back until the head has been read, so that a newer file is named as that, whatever else has changed in it.
func (r *exportReader) verdictSoFar() error {
	if !slices.Contains(r.fields, "format") || !slices.Contains(r.fields, "version") {
		return nil
	}
	return cmp.Or(r.file.head.check(), r.fault)
}

func (h exportHead) check() error {
	switch {
	case h.Format != exportFormat || h.Version < 1:
		return errNotAnExport
	case h.Version > exportVersion:
		return fmt.Errorf("it is from a newer Day One: its format is %d, and this version reads up to %d", h.Version, exportVersion)
	}
	return nil
}

func (r *exportReader) readField() error {
	key, err := r.stream.token()
	if err != nil {
		return err
	}
	name := strings.ToLower(fmt.Sprint(key))
	switch {
	case len(r.fields) == mostFields:
		return errNotAnExport
	case slices.Contains(r.fields, name):
		return fmt.Errorf("it has %.70q twice", name)
	}
	r.fields = append(r.fields, name)
	if name == "journal" {
		return r.readJournal()
	}
	raw, err := r.stream.value(fmt.Sprintf("its %.70q", name), largestField)
	if err != nil {
		return err
	}
	if err := r.setField(name, raw); err != nil {
		r.fault = cmp.Or(r.fault, err)
	}
	return nil
}

func (r *exportReader) setField(name string, raw json.RawMessage) (err error) {
	switch name {
	case "format":
		err = decodeValue(r.stream, raw, &r.file.head.Format)
	case "version":
		err = decodeValue(r.stream, raw, &r.file.head.Version)
	case "cast":
		err = decodeValue(r.stream, raw, &r.file.cast)
	case "snapshot":
		r.file.snapshot = raw
		if bytes.Count(raw, []byte(",")) > mostInASnapshot {
			err = fmt.Errorf("it has more than %d items", mostInASnapshot)
		} else if bytes.Count(raw, []byte("{")) > mostObjects {
			err = fmt.Errorf("it has more than %d objects", mostObjects)
		}
	default:
		return fmt.Errorf("unknown field %.70q", name)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (r *exportReader) readJournal() error {
	switch opening, err := r.stream.token(); {
	case err != nil:
		return err
	case opening != json.Delim('['):
		return errors.New("its journal is not a list of pages")
	}
	for r.stream.more() {
		if r.file.Pages == mostPages {
			return fmt.Errorf("its journal has more than %d pages", mostPages)
		}
		r.file.Pages++
		if err := cmp.Or(r.readEntry(), r.verdictSoFar()); err != nil {
			return err
		}
	}
	_, err := r.stream.token()
	return err
}

func (r *exportReader) readEntry() error {
	raw, err := r.stream.value(fmt.Sprintf("page %d of its journal", r.file.Pages), largestPage)
	if err != nil || r.fault != nil {
		return err
	}
	var entry Entry
	if err := decodeValue(r.stream, raw, &entry); err != nil {
		r.fault = fmt.Errorf("journal: page %d: %w", r.file.Pages, err)
		return nil
	}
	if err := cmp.Or(entry.check(), r.file.noteMentions(entry.Page)); err != nil {
		r.fault = impossible(fmt.Errorf("journal: page %d: %w", r.file.Pages, err))
		return nil
	}
	r.file.Last = entry
	return r.keep(entry)
}

func (f *ExportFile) noteMentions(page Page) error {
	var spans []Span
	for _, reading := range readingsOf(page) {
		spans = append(spans, spansOf(reading)...)
	}
	for _, span := range spans {
		if span.Person == "" || f.mentioned[span.Person] > 0 {
			continue
		}
		if len(f.mentioned) == largestCast || !personID.MatchString(string(span.Person)) {
			return notInCast(span.Person)
		}
		f.mentioned[span.Person] = f.Pages
	}
	return nil
}
