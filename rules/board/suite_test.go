package board_test

import (
	"math/rand/v2"
	"testing"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
)

func TestTheSuiteOfEveryMode(t *testing.T) {
	for id, longer := range map[string]int{"mall": 60, "gunshop": 60, "clinic": 200, "marina": 100, board.RaceID: 100} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			rulestest.Run(t, rulestest.Mode{
				New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
					scenario, err := board.Builtin(id)
					if err != nil {
						return nil, err
					}
					game, _ := board.New(scenario, seed)
					for range r.IntN(3) {
						settings := game.Prompt(rules.Owner).Choices[1:]
						if _, err := game.Choose(rules.Owner, settings[r.IntN(len(settings))].ID); err != nil {
							return nil, err
						}
					}
					return game, nil
				},
				Load:   func(saved []byte) (rules.Game, error) { return board.Load(saved) },
				Longer: longer,
			})
		})
	}
}
