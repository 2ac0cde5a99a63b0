package campaign

import (
	"slices"

	"dayone/rules"
)

// These are the outcomes of talking to someone (C7).
const (
	warms   = "warms"
	joins   = "joins"
	unmoved = "unmoved"
	cools   = "cools"
)

const alliesToWin = 6

func even(n int) bool { return n%2 == 0 }

// regard reads the two dice of a meeting (C7). A Friendly warms on an even total. A Friend
// joins on two even dice, and cools on two odd ones.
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

// rerolled is regard with a second try at one odd die, if the first roll has fallen short (CH4).
func rerolled(is Standing, a, b, again int) string {
	if first := regard(is, a, b); first == warms || first == joins {
		return first
	}
	if even(a) {
		return regard(is, a, again)
	}
	return regard(is, again, b)
}

// standBy keeps a Friend from cooling, for a player who knows Word of Mouth.
func (c *Camp) standBy(outcome string) string {
	if outcome == cools && c.knows(wordOfMouth) {
		return unmoved
	}
	return outcome
}

func (c *Camp) regardOdds(is Standing, reroll bool) rules.Odds {
	chances := map[string]float64{}
	oddAndEven := []int{1, 2} // nothing else about a die matters
	for _, a := range oddAndEven {
		for _, b := range oddAndEven {
			for _, again := range oddAndEven {
				outcome := regard(is, a, b)
				if reroll {
					outcome = rerolled(is, a, b, again)
				}
				chances[c.standBy(outcome)] += 1.0 / 8
			}
		}
	}
	return rules.NewOdds(
		rules.Chance{Outcome: joins, Tone: rules.Good, P: chances[joins]},
		rules.Chance{Outcome: warms, Tone: rules.Good, P: chances[warms]},
		rules.Chance{Outcome: unmoved, Tone: rules.Mixed, P: chances[unmoved]},
		rules.Chance{Outcome: cools, Tone: rules.Bad, P: chances[cools]},
	)
}

func (g *Game) befriend(id rules.PersonID, reroll bool) {
	p := g.person(id)
	g.note(saw(id))
	faces := g.roll("regard", 2, shown)
	outcome := regard(p.Is, faces[0], faces[1])
	if reroll && outcome != warms && outcome != joins {
		outcome = rerolled(p.Is, faces[0], faces[1], g.roll("reroll", 1, shown)[0])
	}
	outcome = g.standBy(outcome)
	switch outcome {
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
	g.Chapter.Progress = true
	g.Orders.Halt = "ally"
	g.ruleSet().enlist(g, g.person(id))
	return g.person(id)
}

// checkForWin ends Classic once there are enough Allies to found a settlement (C8). In Story they begin a finale, that evening.
func (g *Game) checkForWin() {
	if g.Rules == Classic && g.Allies() >= alliesToWin {
		g.end(Won, founded)
	}
}
