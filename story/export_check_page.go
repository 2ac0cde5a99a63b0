package story

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/pages"
)

// Each of these is many times what play has ever produced. Those for a page's lists are in docs/sharing.md.
const (
	longestTitle    = 200
	mostInAScene    = 1_000
	mostParagraphs  = 500
	mostSpans       = 2_000
	mostMentions    = 500
	mostRolls       = 1_000
	mostDice        = 100
	mostChanges     = 200
	mostDays        = 500
	mostWays        = 20
	hardest         = 5
	longestQuestion = 2_000
)

// check names anything in an imported entry that could not be shown, whoever is in the cast.
func (e Entry) check() error {
	if err := rules.UpTo("closings", len(e.Page.Closings), board.MostSeats); err != nil {
		return err
	}
	if slices.ContainsFunc(e.Page.Closings, func(c Closing) bool { return c.Seat <= rules.Owner }) {
		return errors.New("only a guest has a closing")
	}
	for _, page := range readingsOf(e.Page) {
		if err := cmp.Or(checkLists(page), checkPage(page)); err != nil {
			return err
		}
	}
	if err := checkDilemma(e.Page); err != nil {
		return err
	}
	return rules.Unless(!strings.ContainsFunc(string(e.Choice), unicode.IsControl), "no choice has such a name")
}

// checkDilemma covers what a shared moment is made from.
func checkDilemma(p Page) error {
	problem := rules.UpTo("the paragraphs that answer", p.Answered, len(p.Paragraphs))
	d := p.Dilemma
	if d == nil {
		return problem
	}
	for _, way := range d.Ways {
		problem = cmp.Or(problem, rules.Unless(wayName.MatchString(way.Name), "no option has such a name"))
	}
	return cmp.Or(problem,
		rules.UpTo("the paragraph at which its question begins", d.From, len(p.Paragraphs)),
		rules.UpTo("its question's options and people", max(len(d.Ways), len(d.With)), mostWays),
		rules.UpTo("its question's hardness", d.Hardness, hardest),
		rules.UpTo("the length of its question", len(Cast{}.Plain(slices.Concat(d.Question, d.Stakes, d.Setting))), longestQuestion),
		rules.Unless(sceneTopic.MatchString(d.Scene), "no scene has such a name"))
}

var (
	wayName    = regexp.MustCompile(`^[a-z][a-z0-9-]{0,59}$`)
	sceneTopic = regexp.MustCompile(`^scene(/[a-z][a-z0-9-]{0,59}){2}$`)
)

// readingsOf lists a page as it is stored, and then as each guest who has a closing reads it.
func readingsOf(p Page) []Page {
	readings := []Page{p}
	for _, closing := range p.Closings {
		readings = append(readings, p.For(closing.Seat))
	}
	return readings
}

// spansOf lists all of a page's text.
func spansOf(p Page) []Span {
	spans := slices.Concat(p.Chosen, p.Title, p.Scene.Caption)
	for _, paragraph := range p.Paragraphs {
		spans = append(spans, paragraph.Text...)
	}
	spans = append(spans, slices.Concat(p.Glosses...)...)
	if d := p.Dilemma; d != nil {
		spans = slices.Concat(spans, d.Question, d.Setting, d.Stakes)
		for _, way := range d.Ways {
			spans = slices.Concat(spans, way.Label, way.Stakes)
		}
	}
	return spans
}

func notInCast(id rules.PersonID) error { return fmt.Errorf("%.70q is not in the cast", id) }

// checkLists bounds the work of drawing a page, which is done for every visit to it.
func checkLists(p Page) error {
	spans, mentions, dice := spansOf(p), 0, 0
	for _, span := range spans {
		if span.Person != "" {
			mentions++
		}
	}
	for _, roll := range p.Rolls {
		dice = max(dice, len(roll.Faces))
	}
	for _, list := range []struct {
		name        string
		count, most int
	}{
		{"paragraphs", len(p.Paragraphs) + len(p.Glosses), mostParagraphs},
		{"pieces of text", len(spans), mostSpans},
		{"mentions of people", mentions, mostMentions},
		{"rolls", len(p.Rolls), mostRolls},
		{"dice in one roll", dice, mostDice},
		{"changes", len(p.Changes), mostChanges},
		{"days in its ledger", len(p.Ledger), mostDays},
	} {
		if list.count > list.most {
			return fmt.Errorf("it has %d %s, and the most is %d", list.count, list.name, list.most)
		}
	}
	return nil
}

func checkPage(p Page) error {
	for _, span := range spansOf(p) {
		if span.Form != "" && pages.Pronoun(They, span.Form) == "" {
			return fmt.Errorf("%.70q is not a way of speaking of someone", span.Form)
		}
	}
	for _, roll := range p.Rolls {
		if slices.ContainsFunc(roll.Faces, func(face int) bool { return face < 1 || face > max(roll.Sides, 6) }) {
			return errors.New("a die shows a number that it does not have")
		}
	}
	for _, line := range p.Ledger {
		if min(line.Day, line.Resources, line.Supplies, line.Health, line.Allies) < 0 {
			return errors.New("its ledger has a negative number")
		}
		if max(line.Day, line.Resources, line.Supplies, line.Health, line.Allies) > math.MaxInt32 {
			return errors.New("its ledger has a number out of range")
		}
	}
	title := Cast{}.Plain(p.Title)
	namesSomeone := slices.ContainsFunc(p.Title, func(span Span) bool { return span.Person != "" })
	blank := !namesSomeone && strings.TrimSpace(title) == ""
	if blank || len(title) > longestTitle+maxNameBytes {
		return errors.New("its title is blank, or too long")
	}
	return checkScene(p.Scene)
}

var sceneWord = regexp.MustCompile(`^[a-z-]{0,30}$`)

// checkScene covers what the picture is drawn from.
func checkScene(s Scene) error {
	for _, n := range []int{s.Clock, s.Paces, s.Crowd.Count, s.Crowd.At, s.Dead.Count, s.Dead.At, s.Adults, s.Children, len(s.Lost), s.Steps, s.Hits,
		len(s.Party) + len(s.Strangers) + len(s.Improved)} {
		if n < 0 || n > mostInAScene {
			return errors.New("its scene has a number out of range")
		}
	}
	for _, word := range slices.Concat([]string{s.Place, s.Area, s.Dwelling, s.DayPart, s.Ending, s.Vehicle, s.Workplace, s.Prop}, s.Party, s.Strangers, s.Improved) {
		if !sceneWord.MatchString(word) {
			return fmt.Errorf("its scene cannot be %.70q", word)
		}
	}
	return nil
}
