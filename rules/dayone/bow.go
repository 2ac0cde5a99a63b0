package dayone

import (
	"slices"

	"dayone/rules"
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

// whyNoArrow is why the player cannot shoot one, or empty.
func (d *Day) whyNoArrow() string {
	switch {
	case d.arrows() == 0:
		return "no-arrows"
	case d.schoolWithLivingInView():
		return "school"
	}
	return rules.When(d.Doubt > 0, "doubt")
}

// looseArrow spends one, and reports a hit.
func (g *Game) looseArrow() bool {
	g.ArrowsShot++
	return g.roll("arrow", 1, atLeast(g.arrowHitsFrom()))[0] >= g.arrowHitsFrom()
}
