package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
)

// A proseWriter turns the prose of a storyline into passages, in a book for each mode.
type proseWriter struct {
	books map[ModeName]*script.Reader
	book  *script.Reader
	// inPassage is set while lines of text go on from a header.
	inPassage bool
	// inSection is set once the section being read has a passage.
	inSection bool
}

func (w *proseWriter) turnTo(mode ModeName) {
	if w.books == nil {
		w.books = map[ModeName]*script.Reader{}
	}
	if w.books[mode] == nil {
		w.books[mode] = script.NewReader()
	}
	w.book = w.books[mode]
}

// write adds a line that text may follow.
func (w *proseWriter) write(at script.Place, line string) {
	w.book.Read(at, line)
	w.inPassage = true
}

// writeLine adds a passage that is all on one line.
func (w *proseWriter) writeLine(at script.Place, line string) {
	w.book.Read(at, line)
	w.endPassage()
}

func (w *proseWriter) endPassage() { w.inPassage = false }

func (w *proseWriter) finish() (map[ModeName]script.Script, error) {
	prose := map[ModeName]script.Script{}
	var problems []error
	for _, mode := range slices.Sorted(maps.Keys(w.books)) {
		book, err := w.books[mode].Finish()
		prose[mode], problems = book, append(problems, err)
	}
	return prose, errors.Join(problems...)
}

// header puts a topic into a line that had none, such as "#name if kid: text".
func header(mark, topic, rest string) string {
	if rest == "" || rest[0] == ':' {
		return mark + " " + topic + rest
	}
	return mark + " " + topic + " " + rest
}

// beginBeat gives a beat whose own line was a mistake a topic that cannot be another, so that one mistake is reported once.
func (p *parser) beginBeat(b *beat, topic string, mistake error) {
	if mistake != nil {
		topic = fmt.Sprint("mistake/", p.at.Line)
	}
	*b = beat{at: p.at, topic: topic, sections: 1}
	p.beat = b
}

func (p *parser) beginPassage(rest string) {
	p.prose.write(p.at, header("==", p.beat.sectionTopic(p.beat.sections), rest))
	p.prose.inSection, p.beat.written = true, true
}

func (p *parser) readProse(line string) error {
	switch {
	case p.prose.inPassage:
	case line == "":
		return nil
	case p.prose.inSection:
		return errors.New("this text follows a rule, and there is text before the rule too: move the rule, or put a -- line here")
	default:
		p.beginPassage("")
	}
	p.prose.write(p.at, line)
	return nil
}

// endSection gives a section with nothing written in it a passage that says nothing.
func (p *parser) endSection() {
	if !p.prose.inSection && !p.rollsDice() {
		p.prose.writeLine(p.beat.at, "== "+p.beat.sectionTopic(p.beat.sections))
	}
	p.prose.endPassage()
	p.prose.inSection = false
}

// rollsDice reports whether the beat being read is an option with a check, whose outcomes do its telling.
func (p *parser) rollsDice() bool {
	return p.option != nil && p.beat == &p.option.beat && p.option.check != nil
}

// endBeat joins the sections of a beat under one topic.
func (p *parser) endBeat() {
	b := p.beat
	if b == nil {
		p.prose.endPassage()
		return
	}
	p.endSection()
	if b.sections > 1 {
		p.prose.write(b.at, "== "+b.wholeTopic())
		for section := 1; section <= b.sections; section++ {
			p.prose.write(b.at, "{@"+b.sectionTopic(section)+"}")
			p.prose.writeLine(b.at, "")
		}
	}
	p.beat = nil
}

// markWhatMatters says where the passage that fits best beats the freshest: wherever
// one could contradict what is remembered. It also lets a section that does not fit say nothing.
func (s *Storyline) markWhatMatters() {
	for _, scene := range s.Scenes {
		book := s.prose[scene.Mode]
		for _, b := range scene.beats() {
			for section := 1; section <= b.sections; section++ {
				topic := b.sectionTopic(section)
				if b.sections > 1 && !slices.ContainsFunc(book[topic], alwaysFits) {
					book[topic] = append(book[topic], &script.Passage{ID: topic + "#silence", Topic: topic, At: b.at})
				}
				matters := scene.Gravity() > rules.Ordinary || b.sections > 1 || slices.ContainsFunc(book[topic], readsMemory)
				for _, passage := range book[topic] {
					passage.Matters = matters
				}
			}
		}
	}
}

func alwaysFits(passage *script.Passage) bool { return len(passage.When) == 0 }

func readsMemory(passage *script.Passage) bool {
	return slices.ContainsFunc(passage.When, func(c rules.Condition) bool {
		return isMemory(c.Fact) || strings.HasSuffix(c.Fact, "."+regardFact)
	})
}

// Gravity returns how much the scene matters. Any scene of a storyline that has a part is weighty at least.
func (s *Scene) Gravity() rules.Gravity {
	if s.Part() != "" {
		return max(s.gravity, rules.Weighty)
	}
	return s.gravity
}
