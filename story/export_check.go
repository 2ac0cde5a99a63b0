package story

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// Each is many times what play has ever produced.
const (
	largestCast  = 2_000
	longestTitle = 200
	mostInAScene = 1_000
	// turnsTried is enough to finish any first day.
	turnsTried      = 100
	boardTurnsTried = 3
	// waysTried is every choice, except on a board.
	waysTried = 20
)

var personID = regexp.MustCompile(`^[a-z][a-z0-9-]{0,59}$`)

// tidy treats the names in a file as it would typed ones.
func (c Cast) tidy() error {
	if len(c) > largestCast {
		return fmt.Errorf("cast: it has more than %d people", largestCast)
	}
	for _, id := range slices.Sorted(maps.Keys(c)) {
		person := c[id]
		name, err := TidyName(person.Name)
		switch {
		case !personID.MatchString(string(id)):
			return fmt.Errorf("cast: %.70q is not a person's id", id)
		case err != nil:
			return fmt.Errorf("cast.%s: %w", id, err)
		case person.Pronouns != "" && person.Pronouns != person.pronouns():
			return fmt.Errorf("cast.%s: pronouns are %q, %q or %q", id, She, He, They)
		}
		person.Name = name
		c[id] = person
	}
	return nil
}

func (l *Library) checkImport(in Import) error {
	run, last := in.Run, in.Journal[len(in.Journal)-1].Page
	if err := run.Game.Check(); err != nil {
		return err
	}
	_, turns, named := modes[run.Mode].identify(run.view())
	if turns != len(in.Journal)-1 {
		return fmt.Errorf("journal: it has %d pages, and the game has reached page %d", len(in.Journal), turns+1)
	}
	if len(run.narrator.Told) > mostRemembered {
		return errors.New("narrator: it remembers too much")
	}
	for _, id := range named {
		if run.Cast[id].Name == "" {
			return fmt.Errorf("cast: %s has no name", id)
		}
	}
	for i, entry := range in.Journal {
		if err := cmp.Or(entry.Page.check(run.Cast), rules.Unless(!strings.ContainsFunc(string(entry.Choice), unicode.IsControl), "no choice has such a name")); err != nil {
			return fmt.Errorf("journal: page %d: %w", i+1, err)
		}
	}
	if now := run.scene(); last.Scene.Ending != now.Ending || last.Scene.Clock != now.Clock {
		return errors.New("journal: its last page is not where the game has got to")
	}
	return l.playsOut(run)
}

func (p Page) check(cast Cast) error {
	texts := []Text{p.Chosen, p.Title, p.Scene.Caption}
	for _, paragraph := range p.Paragraphs {
		texts = append(texts, paragraph.Text)
	}
	for _, span := range slices.Concat(texts...) {
		if span.Person != "" && cast[span.Person].Name == "" {
			return fmt.Errorf("%.70q is not in the cast", span.Person)
		}
		if span.Form != "" && pronounForms[They][span.Form] == "" {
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
	return p.Scene.check()
}

var sceneWord = regexp.MustCompile(`^[a-z-]{0,30}$`)

// check covers what the picture is drawn from.
func (s Scene) check() error {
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

// playsOut has a bot play a copy on by way of each open choice. It is the net under the
// checks above, for a state whose parts are each possible and which still leads nowhere.
func (l *Library) playsOut(run *Run) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the game cannot be played on from it")
		}
	}()
	run.Menus()
	run.Sheet()
	run.Town()
	saved, err := run.Game.Save()
	open := run.Game.Prompt(rules.Owner).Open()
	for _, choice := range open[max(len(open)-waysTried, 0):] {
		err = cmp.Or(err, playOut(run.Mode, saved, choice.ID))
	}
	return err
}

func playOut(m Mode, saved []byte, first rules.ChoiceID) error {
	game, err := modes[m].load(saved)
	if err != nil {
		return err
	}
	bot, _ := sim.NewBot(sim.Careful, dice.Seed{}) // a policy that exists
	if _, err := game.Choose(rules.Owner, first); err != nil {
		return err
	}
	for turn := range turnsTried {
		if b := campaign.BoardIn(game.View(rules.Owner)); game.Over() || b != nil && (b.Acting() != rules.Owner || turn >= boardTurnsTried) {
			break
		}
		next, err := sim.Decide(game, bot)
		if err == nil {
			_, err = game.Choose(rules.Owner, next.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
