package board_test

import (
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
)

func TestTheSuiteOfEveryMode(t *testing.T) {
	for _, id := range []string{"mall", board.RaceID} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			rulestest.RunQuick(t, mode(t, id))
		})
	}
}

// mode describes a scenario to the suite. A test of the race fails unless every seat gets a turn.
func mode(t *testing.T, id string) rulestest.Mode {
	t.Helper()
	scenario, err := board.Builtin(id)
	if err != nil {
		t.Fatal(err)
	}
	var hadATurn [board.MostSeats]atomic.Bool
	t.Cleanup(func() {
		for seat := range hadATurn {
			if scenario.Race && !hadATurn[seat].Load() {
				t.Errorf("seat %d never had a turn", seat)
			}
		}
	})
	return rulestest.Mode{
		New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
			game, _ := board.New(scenario, seed)
			if err := changeSettings(r, game); err != nil {
				return nil, err
			}
			return game, seatFriends(r, game)
		},
		Load:   func(saved []byte) (rules.Game, error) { return board.Load(saved) },
		Longer: 100,
		Seats:  board.MostSeats,
		Acting: func(game rules.Game) rules.Seat {
			seat := game.(*board.Game).Acting()
			hadATurn[seat].Store(true)
			return seat
		},
	}
}

// changeSettings changes up to two of the settings in the lobby.
func changeSettings(r *rand.Rand, game *board.Game) error {
	for range r.IntN(3) {
		settings := game.Prompt(rules.Owner).Choices[1:] // The first choice begins the game.
		if _, err := game.Choose(rules.Owner, settings[r.IntN(len(settings))].ID); err != nil {
			return err
		}
	}
	return nil
}

// seatFriends has friends take some of the vacant seats: most of them in a race, and a few in a set piece.
func seatFriends(r *rand.Rand, game *board.Game) error {
	chance := 0.25
	if game.Scenario.Race {
		chance = 0.75
	}
	for seat := rules.Seat(1); seat < board.MostSeats; seat++ {
		vacant := len(game.Prompt(seat).Choices) > 0
		if vacant && r.Float64() < chance {
			if _, err := game.Choose(seat, board.SitDown); err != nil {
				return err
			}
		}
	}
	return nil
}
