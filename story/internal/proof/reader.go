// Package proof finds holes in a book of prose, by reading it and by listening to it being told. It knows no mode.
package proof

import (
	"fmt"

	"dayone/rules"
	"dayone/rules/script"
	"dayone/story/internal/narrator"
)

// A Reader is the proofreader of one book. It is a narrator.Listener.
type Reader struct {
	// Report is where a presenter puts the measures that only its mode has.
	Report Report
	// OnTold, when set, hears of each passage of the story as it is told.
	OnTold func(*script.Passage, rules.Facts)

	book     *narrator.Book
	problems map[string]bool
	shown    map[*script.Passage]int
	// stated holds the name of every fact that an event or a choice has stated.
	stated  map[string]bool
	repeats map[string]int
	// repeated is set once the run that is being played has repeated a passage.
	repeated bool
}

// NewReader begins the proofreading of a book.
func NewReader(name string, book *narrator.Book) *Reader {
	return &Reader{
		Report:   Report{Book: name},
		book:     book,
		problems: map[string]bool{},
		shown:    map[*script.Passage]int{},
		stated:   map[string]bool{},
		repeats:  map[string]int{},
	}
}

// Play calls play for each run, counting from 1.
func (r *Reader) Play(runs int, play func(number int) error) error {
	r.Report.Runs = runs
	for number := 1; number <= runs; number++ {
		r.repeated = false
		err := play(number)
		r.OnTold = nil
		if err != nil {
			return fmt.Errorf("%s, run %d: %w", r.Report.Book, number, err)
		}
		if r.repeated {
			r.Report.RunsWithRepeats++
		}
	}
	return nil
}

// Problemf notes something that is wrong. The same words are noted only once.
func (r *Reader) Problemf(format string, args ...any) {
	r.problems[fmt.Sprintf(format, args...)] = true
}

// Repeated notes a passage that was told again too soon.
func (r *Reader) Repeated(passage *script.Passage) {
	r.repeats[passage.ID]++
	r.repeated = true
}

// Picked implements narrator.Listener.
func (r *Reader) Picked(topic string, passage *script.Passage, facts rules.Facts) {
	if passage == nil {
		r.Problemf("no passage fits %q in some runs", topic)
		return
	}
	r.shown[passage]++
	if r.shown[passage] == 1 {
		for name := range facts.Names {
			r.stated[name] = true
		}
	}
}

// Told implements narrator.Listener.
func (r *Reader) Told(passage *script.Passage, facts rules.Facts) {
	if r.OnTold != nil {
		r.OnTold(passage, facts)
	}
}
