package campaign

import (
	"slices"

	"dayone/rules"
)

// The outcomes of C7.
const (
	warms   = "warms"
	joins   = "joins"
	unmoved = "unmoved"
	cools   = "cools"
)

const alliesToWin = 6

func even(n int) bool { return n%2 == 0 }

// regard is C7.
func regard(is Standing, a, b int) string {
	switch {
	case is == isFriendly && even(a+b):
		return warms
	case is == isFriendly || even(a) != even(b):
		return unmoved
	case even(a):
		return joins
	}
	return cools
}

// rerolled is CH4's one die: an odd one, whenever the roll has fallen short.
func rerolled(is Standing, a, b, again int) string {
	if first := regard(is, a, b); first == warms || first == joins {
		return first
	}
	if even(a) {
		return regard(is, a, again)
	}
	return regard(is, again, b)
}

// standBy is word-of-mouth: a Friend stays one.
func (c *Camp) standBy(outcome string) string {
	if outcome == cools && c.knows(wordOfMouth) {
		return unmoved
	}
	return outcome
}

func (c *Camp) regardOdds(is Standing, reroll bool) rules.Odds {
	chances := map[string]float64{}
	for n := range 8 { // only odd and even matter
		outcome := regard(is, n&1, n>>1&1)
		if reroll {
			outcome = rerolled(is, n&1, n>>1&1, n>>2)
		}
		chances[c.standBy(outcome)] += 1.0 / 8
	}
	return rules.NewOdds(
		rules.Chance{Outcome: joins, Tone: rules.Good, P: chances[joins]}, rules.Chance{Outcome: warms, Tone: rules.Good, P: chances[warms]},
		rules.Chance{Outcome: unmoved, Tone: rules.Mixed, P: chances[unmoved]}, rules.Chance{Outcome: cools, Tone: rules.Bad, P: chances[cools]})
}

func (g *Game) befriend(id rules.PersonID, reroll bool) {
	p := g.person(id)
	g.note(Deed("saw/" + id))
	faces := g.roll("regard", 2, shown)
	outcome := regard(p.Is, faces[0], faces[1])
	if reroll && outcome != warms && outcome != joins {
		outcome = rerolled(p.Is, faces[0], faces[1], g.roll("reroll", 1, shown)[0])
	}
	switch outcome = g.standBy(outcome); outcome {
	case warms:
		p.Is = isFriend
	case cools:
		p.Is = isFriendly
	case joins:
		p = g.join(id)
	}
	g.settle("person", "regard", outcome, who(p)...)
	g.checkForWin()
}

// join moves someone to the end of the list, which keeps Allies in the order that they joined.
func (g *Game) join(id rules.PersonID) *Person {
	joiner := *g.person(id)
	joiner.Is, joiner.Haunt = isAlly, ""
	g.People = append(slices.DeleteFunc(g.People, func(p Person) bool { return p.ID == id }), joiner)
	g.Chapter.Progress, g.Orders.Halt = true, "ally"
	g.ruleSet().enlist(g, g.person(id))
	return g.person(id)
}

// checkForWin is C8.
func (g *Game) checkForWin() {
	if g.Allies() >= alliesToWin {
		g.end(Won, founded)
	}
}
