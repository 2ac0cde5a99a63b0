package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// A stance is how the player goes into a melee.
type stance string

const (
	pushing stance = "push"
	running stance = "run"
	braced  stance = "brace"
	caught  stance = "caught"
)

// These say, by passes, how far a runner goes and how many zombies get a hand on them (DH6).
var (
	runPaces   = [3]int{8, 12, 16}
	runReached = [3]int{mostZombiesAtOnce, 1, 0}
)

func (g *Game) pushOption() option {
	return offer("approach", "push", advance{pushing}).WithOdds(g.clashOdds(pushing))
}

func (g *Game) braceOption() option {
	return offer("approach", "brace", advance{braced}).WithOdds(g.clashOdds(braced))
}

func (g *Game) runOption() option {
	return offer("approach", "run", advance{running}).WithOdds(g.clashOdds(running)).LockedBy(g.whyNoRun())
}

func (d *Day) clashOdds(s stance) rules.Odds {
	a := d.Approach
	if a.Crowd.Count > 0 {
		return scuffle.odds(d.scuffleOdds(d.stanceDice(s), a.Crowd.Count, citizenRep))
	}
	if s != running {
		return d.maulOdds(d.stanceDice(s), min(a.Dead.Count, mostZombiesAtOnce)).odds()
	}
	var total maulChances
	for passes, chance := range dice.Passes(2, d.runRep()) {
		total.add(d.maulOdds(d.stanceDice(s), min(a.Dead.Count, runReached[passes])), chance)
	}
	return total.odds()
}

// advance carries out one order until the nearest group has been met: a whole crowd is one choice (DH5).
type advance struct{ Stance stance }

func (s advance) Run(g *Game) {
	pace, reach := humanPace, mostZombiesAtOnce
	switch s.Stance {
	case braced:
		pace = 0
	case running:
		passes := g.test("run", g.runRep()).Passes
		pace, reach = runPaces[passes], runReached[passes]
	case pushing, caught:
	}
	g.clash(s.Stance, reach, g.closeIn(pace))
}

// clash settles the nearest group, then spends any spare paces if the way is clear.
func (g *Game) clash(s stance, reach, spare int) {
	a := &g.Approach
	if a.Crowd.Count > 0 {
		bout := g.scuffle(g.stanceDice(s), a.Crowd.Count, citizenRep)
		count := a.Crowd.Count
		a.Crowd = Group{}
		g.settle("crowd", "", scuffle.outcome(!bout.out), rules.Is("stance", s), rules.Num("count", count), rules.Num("falls", bout.falls))
		if bout.out {
			// That site is finished, with no objective, and the day goes on (D11).
			g.note(knockedOut)
			g.frighten(1)
			g.then(moveOn{})
			return
		}
	} else {
		result := g.fightZombies(s, min(a.Dead.Count, reach))
		if result.outcome == mauledDead {
			return
		}
		if result.outcome == mauledBitten {
			// Only someone who stays on their feet gets past (DH7).
			a.Dead.Count -= result.dropped
			a.Paces = min(a.Paces+zombiePace, sitePaces)
			g.then(takeStock{})
			return
		}
		a.Dead = Group{}
	}
	if a.clear() {
		a.Paces = max(a.Paces-spare, 0)
	}
	g.then(takeStock{})
}
