package dayone_test

import (
	"math/rand/v2"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
)

func TestTheSuiteOfEveryMode(t *testing.T) {
	rulestest.Run(t, rulestest.Mode{
		New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
			game, _, err := dayone.New(dayone.RandomAnswers(r), seed)
			return game, err
		},
		Load: func(saved []byte) (rules.Game, error) { return dayone.Load(saved) },
	})
}
