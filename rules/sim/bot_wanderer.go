package sim

import (
	"math/rand/v2"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dice"
)

// Wanderer is a bot for checks that must see every corner of a game. The random
// bot mostly gives up early; this one follows a guide for a share of its choices
// that differs from run to run, and otherwise tries anything, seldom quitting.
func Wanderer(guide Bot, seed dice.Seed) Bot {
	r := seed.Rand()
	return wanderer{guide: guide, rand: r, obedience: r.Float64() * r.Float64(), patience: r.Float64()}
}

type wanderer struct {
	guide               Bot
	rand                *rand.Rand
	obedience, patience float64
}

func (w wanderer) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	if w.rand.Float64() < w.obedience {
		return w.guide.Pick(view, open)
	}
	staying := slices.DeleteFunc(slices.Clone(open), func(c rules.Choice) bool {
		return c.ID == "approach:leave" || strings.HasPrefix(string(c.ID), "end:") && w.rand.Float64() < w.patience
	})
	if len(staying) > 0 && w.rand.IntN(10) > 0 {
		open = staying
	}
	return open[w.rand.IntN(len(open))].ID
}
