package rulestest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"dayone/rules"
)

// A tally compares how often an outcome came about with the chances shown for it.
type tally struct{ observed, expected, variance float64 }

// With several hundred outcomes in play, an honest one strays this far in about one sample in a hundred.
const mostDeviations = 4.5

// strays reports whether the count is further from the odds than chance would explain.
func (t tally) strays() bool {
	// The 1 allows for rare outcomes, whose counts are far from normal.
	return math.Abs(t.observed-t.expected) > mostDeviations*math.Sqrt(t.variance)+1
}

// oddsAreHonest looks again, in three times as many new games, at anything that strays: a fluke fades, and a fault grows.
func oddsAreHonest(m Mode, games int) error {
	first, err := m.tallyOutcomes(0, games)
	if err != nil {
		return err
	}
	var suspects []string
	for name, t := range first {
		if t.strays() {
			suspects = append(suspects, name)
		}
	}
	if len(first) > 0 && len(suspects) == 0 {
		return nil
	}

	second, err := m.tallyOutcomes(games, 4*games)
	if err != nil {
		return err
	}
	if len(second) == 0 {
		return errors.New("no choice showed any odds")
	}
	var problems []error
	for _, name := range suspects {
		if t := second[name]; t.strays() {
			problems = append(problems, fmt.Errorf("%s happened %.0f times, and the odds said %.1f", name, t.observed, t.expected))
		}
	}
	return errors.Join(problems...)
}

// tallyOutcomes plays the games numbered from first up to end, and tallies every outcome that had odds shown.
func (m Mode) tallyOutcomes(first, end int) (map[string]tally, error) {
	tallies := map[string]tally{}
	err := m.eachGame(first, end, func(t table) error {
		return t.play(func(made move, events []rules.Event) error {
			if len(made.choice.Odds) == 0 {
				return nil
			}
			return count(tallies, made.choice, events)
		})
	})
	return tallies, err
}

func count(tallies map[string]tally, choice rules.Choice, events []rules.Event) error {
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
		return fmt.Errorf("it ended in %q, and its odds were %v", outcome, choice.Odds)
	}
	return nil
}
