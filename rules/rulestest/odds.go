package rulestest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"dayone/rules"
	"dayone/rules/sim"
)

// A tally compares how often an outcome came about with the chances shown for it.
type tally struct{ observed, expected, variance float64 }

// With several hundred outcomes in play, an honest one strays this far in about one suite in a hundred.
const mostDeviations = 4.5

// oddsAreHonest looks again, three times as long, at anything that strays: a fluke fades, and a fault grows.
func oddsAreHonest(m Mode, games int) error {
	if oddsMatch(m, games) == nil {
		return nil
	}
	return oddsMatch(m, 3*games)
}

func oddsMatch(m Mode, games int) error {
	tallies := map[string]tally{}
	var problems []error
	err := m.eachGame(games, func(t table, _ int) error {
		return sim.Play(t.game, t.bot, func(choice rules.Choice, events []rules.Event) {
			if len(choice.Odds) > 0 && len(problems) == 0 {
				problems = append(problems, count(tallies, choice, events)...)
			}
		})
	})
	if len(tallies) == 0 {
		problems = append(problems, errors.New("no choice showed any odds"))
	}
	for name, t := range tallies {
		// The 1 allows for rare outcomes, whose counts are far from normal.
		if math.Abs(t.observed-t.expected) > mostDeviations*math.Sqrt(t.variance)+1 {
			problems = append(problems, fmt.Errorf("%s happened %.0f times, and the odds said %.1f", name, t.observed, t.expected))
		}
	}
	return errors.Join(append(problems, err)...)
}

func count(tallies map[string]tally, choice rules.Choice, events []rules.Event) []error {
	outcome := ""
	if i := slices.IndexFunc(events, func(e rules.Event) bool { return e.Outcome != "" }); i >= 0 {
		outcome = events[i].Outcome
	}
	total, listed := 0.0, false
	for _, chance := range choice.Odds {
		name := choice.Topic + ": " + chance.Outcome
		t := tallies[name]
		t.expected += chance.P
		t.variance += chance.P * (1 - chance.P)
		if chance.Outcome == outcome {
			t.observed++
			listed = true
		}
		tallies[name] = t
		total += chance.P
	}
	if !listed || math.Abs(total-1) > 1e-9 {
		return []error{fmt.Errorf("%s ended in %q, and its odds were %v", choice.ID, outcome, choice.Odds)}
	}
	return nil
}
