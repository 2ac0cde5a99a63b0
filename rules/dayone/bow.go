package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

// arrowsOwned is how many come with a bow.
const arrowsOwned = 6

func (d *Day) hasBow() bool { return slices.Contains(d.Weapons, bow) }

func (d *Day) arrows() int {
	if !d.hasBow() {
		return 0
	}
	return arrowsOwned - d.ArrowsShot
}

// arrowHitsFrom is the lowest die that hits. Someone who owns a bow has shot one.
func (d *Day) arrowHitsFrom() int { return max(hitsOn-d.Rep, 2) }

func (g *Game) looseOption() option {
	o := offer("approach", "loose", loose{}).WithEffects(rules.Amount{Of: "arrows", N: -1})
	o.Odds = marksman.odds(1 - dice.AtMost(g.arrowHitsFrom()-1))
	if g.Doubt > 0 {
		return o.LockedBy("doubt")
	}
	return o
}

// loose shoots one arrow, which neither the dead nor the police hear (DH9).
type loose struct{}

func (loose) Run(g *Game) {
	a := &g.Approach
	feeding := a.Dead.Count == 0
	g.ArrowsShot++
	hit := g.roll("arrow", 1, atLeast(g.arrowHitsFrom()))[0] >= g.arrowHitsFrom()
	if hit {
		g.note(killedOne)
		a.Dead.Count = max(a.Dead.Count-1, 0)
	}
	g.settle("loose", "", marksman.outcome(hit), rules.If("feeding", feeding))
	if feeding && hit {
		g.saveVictim()
	}
	g.then(theirMove{})
}
