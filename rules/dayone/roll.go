package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// These say what a roll is read against, for the dice strip.
func atMost(limit int) rules.Roll  { return rules.Roll{AtMost: limit} }
func atLeast(limit int) rules.Roll { return rules.Roll{AtLeast: limit} }
func routine(limit int) rules.Roll { return rules.Roll{AtMost: limit, Minor: true} }

var plain = rules.Roll{}

// roll throws n dice, keyed to this place and hour, and keeps them for the next event.
func (g *Game) roll(purpose string, n int, against rules.Roll) []int {
	against.For = purpose
	against.Faces = g.cup.Roll(g.key(purpose), n)
	g.log.AddRoll(against)
	g.Luck.count(against)
	return against.Faces
}

// rollUnder rolls one die, and reports whether it shows limit or less.
func (g *Game) rollUnder(purpose string, limit int) bool {
	return g.roll(purpose, 1, atMost(limit))[0] <= limit
}

func (g *Game) d3(purpose string) int { return (g.roll(purpose, 1, routine(0))[0] + 1) / 2 }

func (g *Game) test(purpose string, rep int) dice.Test {
	return dice.NewTest(rep, g.roll(purpose, 2, atMost(rep)))
}

func (g *Game) nerve(purpose string, rep int) dice.Test {
	return dice.NewTest(rep, g.roll(purpose, g.nerveDice(), atMost(rep)))
}

func (d *Day) testOdds() [3]float64  { return dice.Passes(2, d.Rep) }
func (d *Day) nerveOdds() [3]float64 { return dice.Passes(d.nerveDice(), d.Rep) }

// A ladder names the outcomes of 0, 1 and 2 passes, so that the odds and the
// event that settles them read from one list.
type ladder [3]string

func (l ladder) odds(passes [3]float64) rules.Odds {
	return rules.NewOdds(
		rules.Chance{Outcome: l[2], Tone: rules.Good, P: passes[2]},
		rules.Chance{Outcome: l[1], Tone: rules.Mixed, P: passes[1]},
		rules.Chance{Outcome: l[0], Tone: rules.Bad, P: passes[0]},
	)
}

// A fork names the outcomes of something that either works or does not.
type fork struct{ good, bad string }

func (f fork) odds(good float64) rules.Odds {
	return rules.NewOdds(
		rules.Chance{Outcome: f.good, Tone: rules.Good, P: good},
		rules.Chance{Outcome: f.bad, Tone: rules.Bad, P: 1 - good},
	)
}

func (f fork) outcome(good bool) string {
	if good {
		return f.good
	}
	return f.bad
}

func (d *Day) nerveOddsFor(knack Trade) [3]float64 {
	return dice.Passes(d.nerveDice(), d.repFor(knack))
}

func (g *Game) key(purpose string) dice.Key {
	return dice.Key{Site: g.At.String(), Clock: g.Clock, For: purpose}
}

func (f fork) names() []string { return []string{f.good, f.bad} }
