package dayone_test

import (
	"math/rand/v2"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
)

// anyFirstDay describes the first day to the suite, with a different survivor in each game.
var anyFirstDay = rulestest.Mode{
	New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
		game, _, err := dayone.New(dayone.RandomAnswers(r), seed)
		return game, err
	},
	Load: func(saved []byte) (rules.Game, error) { return dayone.Load(saved) },
}

func TestTheSuiteOfEveryMode(t *testing.T) {
	rulestest.RunQuick(t, anyFirstDay)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
