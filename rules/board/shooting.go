package board

import (
	"slices"

	"dayone/rules"
)

// shots returns how many dice a figure can fire, at a round each (BH2).
func (b *Board) shots(f *Figure) int {
	if b.Ammo == Plenty && !f.Visitor {
		return guns[f.Weapon].shots
	}
	return min(guns[f.Weapon].shots, f.Rounds)
}

func (b *Board) targets(f *Figure) []target {
	if b.shots(f) == 0 || f.AP < apToShoot {
		return nil
	}
	return slices.DeleteFunc(b.enemies(f), func(t target) bool {
		return t.at().Distance(f.At) > guns[f.Weapon].reach || !b.sees(f.At, t.at())
	})
}

// toHit is what the die must show. A 1 always misses, and a 6 always hits.
func (b *Board) toHit(skill int, weapon Weapon, from, to Cell) int {
	distance := from.Distance(to)
	needed := hitsOn - skill
	if distance <= pointBlank {
		needed--
	}
	if 2*distance > guns[weapon].reach {
		needed++
	}
	if b.covered(from, to) {
		needed++
	}
	return min(max(needed, 2), 6)
}

// volley is some shots at one target, which stop mattering once it is dead.
func (g *Game) volley(t target, weapon Weapon, shots, needed int) string {
	best := missed
	for _, face := range g.roll("to-hit", handful{shots, 6}, rules.Roll{AtLeast: needed}) {
		if face >= needed && best != killed {
			if result := g.wound(t, guns[weapon].wound, false); result != unhurt || best == missed {
				best = result
			}
		}
	}
	return best
}

func (g *Game) shoot(f *Figure, t target) {
	defer g.tellInFull(t.figure != nil && g.watched(t.figure))()
	shots := g.shots(f)
	f.Fired += shots
	if g.Ammo != Plenty || f.Visitor {
		f.Rounds -= shots
	}
	result := g.volley(t, f.Weapon, shots, g.toHit(f.skill(), f.Weapon, f.At, t.at()))
	g.settle("shot", result, append(t.facts(f), who(f), rules.Is("item", f.Weapon), rules.If("empty", g.shots(f) == 0))...)
	g.suffer(t, result, f)
	if t.figure != nil && t.figure.Is == Waiting {
		g.provoked(t.figure, f)
	}
}
