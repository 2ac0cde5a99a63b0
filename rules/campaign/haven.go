package campaign

import (
	"slices"

	"dayone/rules"
)

// This file has what a Haven needs in Story, what each kind is good and bad for, and how it is improved (CH2).

// A fixture is a part of the Haven. The die of the day's needs says which one wants seeing to.
type fixture string

// fixtures gives the fixture for a die less one.
var fixtures = []fixture{"latch", "water", "stove", "windows", "door", "roof"}

// Fixtures is a set of them.
type Fixtures uint8

func only(f fixture) Fixtures { return 1 << slices.Index(fixtures, f) }

func (set Fixtures) has(f fixture) bool { return set&only(f) != 0 }

// havenTraits gives each kind's strength, which is as good as improved, and its weakness.
var havenTraits = map[string]struct{ strength, weakness fixture }{
	"own-house":  {"stove", "windows"},
	"kin-house":  {"stove", "door"},
	"apartment":  {"windows", "water"},
	"offices":    {"door", "stove"},
	"church":     {"door", "roof"},
	"garage":     {"windows", "stove"},
	"library":    {"roof", "windows"},
	"laundromat": {"water", "windows"},
	"barracks":   {"door", "water"},
	"station":    {"door", "stove"},
	"barn":       {"water", "roof"},
	"cabins":     {"windows", "door"},
	"hills":      {"stove", "roof"},
	"island":     {"door", "roof"},
	"campground": {"water", "door"},
}

const (
	needsWhenSound  = 1
	costOfAWeakness = 2
)

func (h Haven) sound(f fixture) bool { return h.Improved.has(f) || havenTraits[h.Kind].strength == f }

// needs returns the Supplies that a fixture takes on a day when it wants seeing to.
func (h Haven) needs(f fixture) int {
	die := slices.Index(fixtures, f) + 1
	switch {
	case h.sound(f):
		return needsWhenSound
	case havenTraits[h.Kind].weakness == f:
		return die + costOfAWeakness
	}
	return die
}

// mostNeeded is what a weak roof takes.
const mostNeeded = 6 + costOfAWeakness

// readNeeds turns the day's die into the thing that the Haven needs.
func (c *Camp) readNeeds() {
	c.Today.Fixture = fixtures[c.Today.Needs-1]
	c.Today.Needs = c.Haven.needs(c.Today.Fixture)
	if c.knows(makeDo) {
		c.Today.Needs = max(c.Today.Needs-1, 1)
	}
}

func (c *Camp) havenFacts() rules.Facts {
	h, traits := c.Haven, havenTraits[c.Haven.Kind]
	var improved rules.Words
	for _, f := range fixtures {
		if h.Improved.has(f) {
			improved = append(improved, string(f))
		}
	}
	return rules.Facts{
		rules.Is("strength", rules.When(c.Rules == Story, traits.strength)),
		rules.Is("weakness", rules.When(c.Rules == Story && !h.sound(traits.weakness), traits.weakness)),
		{Name: "improved", Value: improved},
	}
}

// improvements offers to put each fixture right for good. It takes what a day's needs would, and an hour.
func (g *Game) improvements() (options []option) {
	for _, f := range fixtures {
		if g.Haven.needs(f) <= needsWhenSound || g.Today.Light < 2 || g.did(improved) {
			continue
		}
		price, facts := Stock{Supplies: g.Haven.needs(f)}, rules.Facts{rules.Is("fixture", f), rules.Num("count", g.Haven.needs(f))}
		o := g.costing(price, offer("improve", "fixture", func(g *Game) {
			g.payFor(housework, price)
			g.burnDaylight(1)
			g.note(improved)
			g.improve(f)
			g.emit("improved", "", facts...)
			g.then(whereTo{})
		}, facts...))
		o.Effects = append(o.Effects, rules.Amount{Of: "daylight", N: -1})
		options = append(options, about(f, o))
	}
	return options
}

func (c *Camp) improve(f fixture) {
	c.Haven.Improved |= only(f)
	if c.Today.Fixture == f {
		c.Today.Needs = needsWhenSound
	}
}

// whatToImprove asks which, and goes back to the morning.
type whatToImprove struct{}

func (whatToImprove) Run(g *Game) { g.emit("improve", "") }

func (whatToImprove) Options(g *Game) []option {
	return append(g.improvements(), offer("improve", "not-now", func(g *Game) {
		g.emit("orders", "done")
		g.then(whereTo{})
	}))
}
