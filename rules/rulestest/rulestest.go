// Package rulestest is the one suite that every mode must pass, over set-ups
// that it generates.
package rulestest

import (
	"math/rand/v2"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

// A Mode is what the suite needs in order to play one.
type Mode struct {
	// New draws a set-up from r, and begins a game of it.
	New  func(r *rand.Rand, seed dice.Seed) (rules.Game, error)
	Load func(saved []byte) (rules.Game, error)
	// Longer is for a mode whose games take so many times as long as a Day One, and are played that much less,
	// down to a floor that still makes a sample.
	Longer int

	// Seats is how many seats a game can have, and Acting reports which one it is waiting for.
	// A mode for one player leaves both out.
	Seats  int
	Acting func(rules.Game) rules.Seat
}

// A property is something that must hold in every game.
type property struct {
	name string
	// games is the size of the full sample, for a mode as long as Day One.
	games int
	// fewest is the smallest that the full sample can be, however long the mode is.
	fewest int
	check  func(m Mode, games int) error
}

var properties = []property{
	{"games end, with a legal choice at every pause", 500, 30, gamesEnd},
	{"offered choices work, and others do nothing", 25, 5, onlyOfferedChoicesWork},
	{"saving and loading changes nothing", 60, 10, savingChangesNothing},
	{"the same seed and choices repeat", 60, 10, playRepeats},
	{"whatever play leads to passes Check", 300, 30, playIsPossible},
	{"shown odds match what happens", 4000, 70, oddsAreHonest},
	{"nothing shown depends on unrolled dice", 30, 7, nothingLeaks},
	{"facts are the same when worked out on demand", 20, 10, factsOnDemandAgree},
}

// Run checks every property on the full sample, which can take minutes.
func Run(t *testing.T, m Mode) {
	t.Helper()
	run(t, m, 1)
}

// RunQuick checks every property on a tenth of the full sample.
func RunQuick(t *testing.T, m Mode) {
	t.Helper()
	run(t, m, 10)
}

func run(t *testing.T, m Mode, divisor int) {
	t.Helper()
	for _, p := range properties {
		fullSample := max(p.games/max(m.Longer, 1), p.fewest)
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			if err := p.check(m, max(fullSample/divisor, 1)); err != nil {
				t.Error(err)
			}
		})
	}
}

// seats lists every seat that a game can have.
func (m Mode) seats() []rules.Seat {
	seats := []rules.Seat{rules.Owner}
	for seat := 1; seat < m.Seats; seat++ {
		seats = append(seats, rules.Seat(seat))
	}
	return seats
}

// acting returns the seat that the game is waiting for.
func (m Mode) acting(game rules.Game) rules.Seat {
	if m.Acting == nil {
		return rules.Owner
	}
	return m.Acting(game)
}
