package dayone

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

func TestNoChoiceKillsWithoutSayingThatItMay(t *testing.T) {
	t.Parallel()
	const days = 300
	deaths := 0
	for number := range days {
		seed := dice.NewSeed(fmt.Sprint("warned ", number))
		whim := seed.Derive("whim").Rand()
		g, _, err := New(RandomAnswers(whim), seed)
		if err != nil {
			t.Fatal(err)
		}
		g.Skim()
		warnedOfShots := false
		for !g.Over() {
			choice := headForHome(g.Prompt(rules.Owner).Open(), whim)
			warnedOfShots = warnedOfShots || slices.Contains(choice.Warnings, shotMayDraw)
			events, err := g.Choose(rules.Owner, choice.ID)
			if err != nil {
				t.Fatal(err)
			}
			if g.Ending != died {
				continue
			}
			deaths++
			drawnByShots := slices.ContainsFunc(events, func(e rules.Event) bool { return e.Kind == "shot-heard" })
			warned := choice.Odds.Of(rules.Fatal) > 0 || slices.Contains(choice.Warnings, fightMayKill) || drawnByShots && warnedOfShots
			if !warned {
				t.Errorf("day %d: %s killed the player with no warning", number, choice.ID)
			}
		}
	}
	if deaths < 10 {
		t.Errorf("only %d died, which shows little", deaths)
	}
}

// headForHome chooses at random, but never ends the day anywhere else, since the nights at home have the most fights.
func headForHome(open []rules.Choice, whim *rand.Rand) rules.Choice {
	for {
		if choice := open[whim.IntN(len(open))]; choice.ID != "end:shelter" && choice.ID != "end:leave" {
			return choice
		}
	}
}
