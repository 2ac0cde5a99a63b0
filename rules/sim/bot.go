// Package sim plays games with bots, which see only what a player sees.
package sim

import (
	"fmt"
	"math/rand/v2"

	"dayone/rules"
	"dayone/rules/dice"
)

// A Bot picks one of the open choices.
type Bot interface {
	Pick(view rules.View, open []rules.Choice) rules.ChoiceID
}

// A Policy is a way of playing.
type Policy string

// The policies.
const (
	// Random picks evenly.
	Random Policy = "random"
	// Careful plays to survive.
	Careful Policy = "careful"
	// Reckless takes the fast way.
	Reckless Policy = "reckless"
)

// NewBot makes a bot. Its seed should have nothing to do with the dice.
func NewBot(policy Policy, seed dice.Seed) (Bot, error) {
	switch policy {
	case Random:
		return randomBot{seed.Rand()}, nil
	case Careful, Reckless:
		return dayOneBot{rand: seed.Rand(), reckless: policy == Reckless}, nil
	}
	return nil, fmt.Errorf("unknown policy %q: use %s, %s or %s", policy, Random, Careful, Reckless)
}

type randomBot struct{ rand *rand.Rand }

func (b randomBot) Pick(_ rules.View, open []rules.Choice) rules.ChoiceID {
	return open[b.rand.IntN(len(open))].ID
}
