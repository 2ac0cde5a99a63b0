package story

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dayone/rules"
	"dayone/story/internal/pages"
)

// Each of these is many times what play has ever produced.
const (
	longestTitle = 200
	mostInAScene = 1_000
)

// check names anything in an imported entry that could not be shown.
func (e Entry) check(cast Cast) error {
	if err := checkPage(e.Page, cast); err != nil {
		return err
	}
	return rules.Unless(!strings.ContainsFunc(string(e.Choice), unicode.IsControl), "no choice has such a name")
}

func checkPage(p Page, cast Cast) error {
	texts := []Text{p.Chosen, p.Title, p.Scene.Caption}
	for _, paragraph := range p.Paragraphs {
		texts = append(texts, paragraph.Text)
	}
	for _, span := range slices.Concat(texts...) {
		if span.Person != "" && cast[span.Person].Name == "" {
			return fmt.Errorf("%.70q is not in the cast", span.Person)
		}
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
	}
	if title := cast.Plain(p.Title); strings.TrimSpace(title) == "" || len(title) > longestTitle+maxNameBytes {
		return errors.New("its title is blank, or too long")
	}
	return checkScene(p.Scene)
}

var sceneWord = regexp.MustCompile(`^[a-z-]{0,30}$`)

// checkScene covers what the picture is drawn from.
func checkScene(s Scene) error {
	for _, n := range []int{s.Clock, s.Paces, s.Crowd.Count, s.Crowd.At, s.Dead.Count, s.Dead.At, s.Adults, s.Children, len(s.Lost), s.Steps, s.Hits} {
		if n < 0 || n > mostInAScene {
			return errors.New("its scene has a number out of range")
		}
	}
	for _, word := range []string{s.Place, s.Area, s.Dwelling, s.DayPart, s.Ending, s.Vehicle} {
		if !sceneWord.MatchString(word) {
			return fmt.Errorf("its scene cannot be %.70q", word)
		}
	}
	return nil
}
