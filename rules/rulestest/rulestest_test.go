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

// coins is a game of ten tosses, with one flaw that can be switched on.
type coins struct {
	Cup    dice.Cup
	Tosses int
	Flaw   string
	heads  int // left out of the save, which matters only to a forgetful game
}

var tossesEverMade int

func (c *coins) Prompt(rules.Seat) rules.Prompt {
	if c.Over() || c.Flaw == "stuck" && c.Tosses == 5 {
		return rules.Prompt{}
	}
	toss := rules.Choice{ID: "toss", Topic: "toss", Odds: rules.Odds{{Outcome: "heads", P: 0.5}, {Outcome: "tails", P: 0.5}}}
	if c.Flaw == "peeks" {
		toss.Facts = rules.Facts{rules.Num("hint", int(c.Cup.Seed[0]))}
	}
	return rules.Prompt{Choices: []rules.Choice{toss}}
}

func (c *coins) Choose(seat rules.Seat, id rules.ChoiceID) ([]rules.Event, error) {
	if (id != "toss" || seat != rules.Owner) && c.Flaw != "lax" {
		return nil, rules.ErrNotOffered
	}
	c.Tosses++
	event := rules.Event{Kind: "end", Outcome: "tails"}
	if die := c.Cup.Roll(dice.Key{For: "toss"}, 1)[0]; die <= 3 || c.Flaw == "loaded" && die == 4 {
		event.Outcome = "heads"
		c.heads++
	}
	switch c.Flaw {
	case "forgetful":
		event.Facts = rules.Facts{rules.Num("heads", c.heads)}
	case "global":
		tossesEverMade++
		event.Facts = rules.Facts{rules.Num("ever", tossesEverMade)}
	}
	return []rules.Event{event}, nil
}

func (c *coins) View(rules.Seat) rules.View { return nil }
func (c *coins) Over() bool                 { return c.Tosses >= 10 }
func (c *coins) Save() ([]byte, error)      { return json.Marshal(c) }
func (c *coins) Seed() dice.Seed            { return c.Cup.Seed }
func (c *coins) Reseed(seed dice.Seed)      { c.Cup.Seed = seed }

func (c *coins) Check() error {
	if c.Flaw == "fussy" && c.Tosses == 7 {
		return errors.New("seven tosses cannot be")
	}
	return nil
}

func coinMode(flaw string) Mode {
	return Mode{
		New: func(_ *rand.Rand, seed dice.Seed) (rules.Game, error) {
			return &coins{Cup: dice.Cup{Seed: seed}, Flaw: flaw}, nil
		},
		Load: func(saved []byte) (rules.Game, error) {
			game := &coins{}
			return game, json.Unmarshal(saved, game)
		},
	}
}

func TestASoundGamePasses(t *testing.T) { Run(t, coinMode("")) }

func TestEachPropertyCatchesItsFlaw(t *testing.T) {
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
		if err := c.check(coinMode(flaw), 100); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("a %s game: got %v, want an error with %q", flaw, err, c.says)
		}
	}
}
