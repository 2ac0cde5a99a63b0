package rulestest

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

// coins is a game of twelve tosses, which the seats take in turn. It has one flaw that can be switched on,
// and which shows only in the last seat.
type coins struct {
	Cup    dice.Cup
	Seats  int
	Tosses int
	Flaw   string
	heads  int // This is left out of the save, which matters only to a forgetful game.
}

var tossesEverMade int

func (c *coins) acting() rules.Seat { return rules.Seat(c.Tosses % c.Seats) }

func (c *coins) flawOf(seat rules.Seat) string {
	if int(seat) == c.Seats-1 {
		return c.Flaw
	}
	return ""
}

func (c *coins) Prompt(seat rules.Seat) rules.Prompt {
	flaw := c.flawOf(seat)
	switch {
	case c.Over(), flaw == "stuck":
		return rules.Prompt{}
	case seat != c.acting():
		return rules.Prompt{Choices: []rules.Choice{{ID: "cheer", Topic: "cheer"}}}
	}
	toss := rules.Choice{ID: "toss", Topic: "toss", Odds: rules.Odds{{Outcome: "heads", P: 0.5}, {Outcome: "tails", P: 0.5}}}
	if flaw == "peeks" {
		toss.Facts = rules.Facts{rules.Num("hint", int(c.Cup.Seed[0]))}
	}
	return rules.Prompt{Choices: []rules.Choice{toss}}
}

func (c *coins) Choose(seat rules.Seat, id rules.ChoiceID) ([]rules.Event, error) {
	flaw := c.flawOf(seat)
	cheers := id == "cheer" && seat != c.acting() && int(seat) < c.Seats
	tosses := id == "toss" && seat == c.acting()
	switch {
	case cheers && flaw == "mute":
		return nil, nil
	case cheers:
		return []rules.Event{{Kind: "cheer"}}, nil
	case !tosses && flaw != "lax":
		return nil, rules.ErrNotOffered
	}
	c.Tosses++
	event := rules.Event{Kind: "end", Outcome: "tails"}
	die := c.Cup.Roll(dice.Key{For: "toss"}, 1)[0]
	if die <= 3 || flaw == "loaded" && die <= 5 {
		event.Outcome = "heads"
		c.heads++
	}
	switch flaw {
	case "forgetful":
		event.Facts = rules.Facts{rules.Num("heads", c.heads)}
	case "global":
		tossesEverMade++
		event.Facts = rules.Facts{rules.Num("ever", tossesEverMade)}
	}
	return []rules.Event{event}, nil
}

func (c *coins) View(rules.Seat) rules.View { return nil }
func (c *coins) Over() bool                 { return c.Tosses >= 12 }
func (c *coins) Save() ([]byte, error)      { return json.Marshal(c) }
func (c *coins) Seed() dice.Seed            { return c.Cup.Seed }
func (c *coins) Reseed(seed dice.Seed)      { c.Cup.Seed = seed }

func (c *coins) Check() error {
	if c.flawOf(c.acting()) == "fussy" && c.Tosses == 8 {
		return errors.New("eight tosses cannot be")
	}
	return nil
}

func coinMode(seats int, flaw string) Mode {
	m := Mode{
		New: func(_ *rand.Rand, seed dice.Seed) (rules.Game, error) {
			return &coins{Cup: dice.Cup{Seed: seed}, Seats: seats, Flaw: flaw}, nil
		},
		Load: func(saved []byte) (rules.Game, error) {
			game := &coins{}
			return game, json.Unmarshal(saved, game)
		},
	}
	if seats > 1 {
		m.Seats = seats
		m.Acting = func(game rules.Game) rules.Seat { return game.(*coins).acting() }
	}
	return m
}

func TestASoundGamePasses(t *testing.T) {
	t.Run("alone", func(t *testing.T) { Run(t, coinMode(1, "")) })
	t.Run("with three seats", func(t *testing.T) { RunQuick(t, coinMode(3, "")) })
}

func TestEachPropertyCatchesItsFlawInAnySeat(t *testing.T) {
	for flaw, c := range map[string]struct {
		check func(Mode, int) error
		says  string
	}{
		"stuck":     {gamesEnd, "offers no choice"},
		"lax":       {onlyOfferedChoicesWork, "was allowed"},
		"forgetful": {savingChangesNothing, "went two ways"},
		"global":    {playRepeats, "went two ways"},
		"fussy":     {playIsPossible, "cannot be"},
		"loaded":    {oddsAreHonest, "the odds said"},
		"peeks":     {nothingLeaks, "depends on the seed"},
	} {
		for _, seats := range []int{1, 3} {
			err := c.check(coinMode(seats, flaw), 200)
			if err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("a %s game with %d seats: got %v, want an error with %q", flaw, seats, err, c.says)
			}
		}
	}
}

func TestSeatsAlsoMoveOutOfTurn(t *testing.T) {
	err := gamesEnd(coinMode(3, "mute"), 200)
	if err == nil || !strings.Contains(err.Error(), "cheer by seat 2: nothing happened") {
		t.Errorf("got %v, want the silent cheer to be found", err)
	}
}
