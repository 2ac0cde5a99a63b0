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
	// Heedless is Careful, but does nothing about a campaign's threats until they come to a crisis.
	Heedless Policy = "heedless"
)

// NewBot makes a bot. Its seed should have nothing to do with the dice.
func NewBot(policy Policy, seed dice.Seed) (Bot, error) {
	switch policy {
	case Random:
		return randomBot{seed.Rand()}, nil
	case Careful, Reckless, Heedless:
		return planner{rand: seed.Rand(), policy: policy}, nil
	}
	return nil, fmt.Errorf("unknown policy %q: use %s, %s, %s or %s", policy, Random, Careful, Reckless, Heedless)
}

// A planner plays whichever game it is shown.
type planner struct {
	rand   *rand.Rand
	policy Policy
}

func (p planner) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	return modeShowing(view).pick(p, view, open)
}

// insistent takes certain choices whenever they are offered, and leaves the rest to another bot.
type insistent struct {
	Bot
	on []string
}

func (b insistent) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	if id, ok := first(open, b.on...); ok {
		return id
	}
	return b.Bot.Pick(view, open)
}

type randomBot struct{ rand *rand.Rand }

func (b randomBot) Pick(_ rules.View, open []rules.Choice) rules.ChoiceID {
	return open[b.rand.IntN(len(open))].ID
}
