// Package rulestest is the one suite that every mode must pass, over set-ups
// that it generates.
package rulestest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// A Mode is what the suite needs in order to play one.
type Mode struct {
	// New draws a set-up from r, and begins a game of it.
	New  func(r *rand.Rand, seed dice.Seed) (rules.Game, error)
	Load func(saved []byte) (rules.Game, error)
	// Longer is for a mode whose games take so many times as long as a Day One, and are played that much less.
	Longer int
}

// A property is checked over so many games.
type property struct {
	games int
	check func(m Mode, games int) error
}

var properties = map[string]property{
	"games end, with a legal choice at every pause": {500, gamesEnd},
	"offered choices work, and others do nothing":   {25, onlyOfferedChoicesWork},
	"saving and loading changes nothing":            {60, savingChangesNothing},
	"the same seed and choices repeat":              {60, playRepeats},
	"whatever play leads to passes Check":           {300, playIsPossible},
	"shown odds match what happens":                 {4000, oddsAreHonest},
	"nothing shown depends on unrolled dice":        {30, nothingLeaks},
}

// Run checks every property.
func Run(t *testing.T, m Mode) {
	t.Helper()
	for name, p := range properties {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if err := p.check(m, max(p.games/max(m.Longer, 1), 1)); err != nil {
				t.Error(err)
			}
		})
	}
}

// A table is one generated game and the bot that plays it.
type table struct {
	game rules.Game
	seed dice.Seed
	bot  sim.Bot
}

func (m Mode) sit(number int) (table, error) {
	root := dice.NewSeed(fmt.Sprint("rulestest/", number))
	guide, err := sim.NewBot(sim.Careful, root.Derive("guide"))
	if err != nil {
		return table{}, err
	}
	t := table{seed: root.Derive("dice"), bot: sim.Wanderer(guide, root.Derive("bot"))}
	t.game, err = m.New(root.Derive("set-up").Rand(), t.seed)
	return t, err
}

func (m Mode) eachGame(games int, check func(t table, number int) error) error {
	for number := range games {
		t, err := m.sit(number)
		if err == nil {
			err = check(t, number)
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
	}
	return nil
}

// eachPause hands over the game's save, and the choice about to be made, at every question.
func (m Mode) eachPause(games int, check func(t table, saved []byte, next rules.ChoiceID) error) error {
	return m.eachGame(games, func(t table, _ int) error {
		for !t.game.Over() {
			next, err := sim.Decide(t.game, t.bot)
			if err != nil {
				return err
			}
			saved, err := t.game.Save()
			if err != nil {
				return err
			}
			if err := check(t, saved, next.ID); err != nil {
				return fmt.Errorf("before %s: %w", next.ID, err)
			}
			if now, _ := t.game.Save(); bytes.Equal(now, saved) { // the check may have played the turn itself
				if _, err := t.game.Choose(rules.Owner, next.ID); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
