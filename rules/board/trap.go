package board

import (
	"slices"

	"dayone/rules"
)

// A Trap was seen in time, and is still set (B24). It wounds with so many Dice of so many Sides.
type Trap struct {
	At    Cell `json:"at"`
	Dice  int  `json:"dice"`
	Sides int  `json:"sides"`
}

// TrapReach is how many squares a trap's wires and its blast reach.
const TrapReach = 2

func (t Trap) strength() handful { return handful{t.Dice, t.Sides} }

func (t Trap) check() error {
	return rules.Unless(slices.Contains(deck, card{trap, t.strength()}), "a trap is not one of the deck's")
}

// reaches reports whether a trap covers a square. Walls stop it, and doors and smoke do not.
func (b *Board) reaches(t Trap, c Cell) bool {
	n := t.At.Distance(c)
	return n < TrapReach || n == TrapReach && b.At(pointOnLine(t.At, c, 1, n)) != Wall
}

func (b *Board) trapped(c Cell) bool {
	return slices.ContainsFunc(b.Race.Traps, func(t Trap) bool { return b.reaches(t, c) })
}

// inBlast lists everyone whom a trap covers, living or dead.
func (b *Board) inBlast(t Trap) (victims []target) {
	for _, f := range b.figures(func(f *Figure) bool { return f.Standing() && b.reaches(t, f.At) }) {
		victims = append(victims, target{figure: f})
	}
	for _, z := range b.Zombies {
		if b.reaches(t, z.At) {
			victims = append(victims, target{zombie: z})
		}
	}
	return victims
}

// tripTraps sets off each trap that has anyone among its wires.
func (g *Game) tripTraps() {
	for _, t := range g.Race.Traps {
		if victims := g.inBlast(t); len(victims) > 0 {
			g.Race.Traps = slices.DeleteFunc(slices.Clone(g.Race.Traps), func(other Trap) bool { return other == t })
			if f := victims[0].figure; f != nil {
				g.emit("trap", "living", who(f))
			} else {
				g.emit("trap", "dead", rules.Num("count", len(victims)))
			}
			g.blast(t, victims)
		}
	}
}

// blast wounds each victim, and knocks the wind out of the living who come through it.
func (g *Game) blast(t Trap, victims []target) {
	for _, victim := range victims {
		result := g.wound(victim, t.strength(), false)
		if f := victim.figure; f != nil && result != killed {
			f.AP = 0
			g.emit("stunned", "", who(f), rules.If("routine", !g.watched(f)))
		}
		g.suffer(victim, result, nil)
	}
}

// findTrap has a trap go off on a finder who is near it. From farther off it is seen in time, and stays set.
func (g *Game) findTrap(f *Figure, t Trap, near bool) {
	if !near {
		g.Race.Traps = append(slices.Clip(g.Race.Traps), t)
		g.tripTraps()
		return
	}
	others := slices.DeleteFunc(g.inBlast(t), func(victim target) bool { return victim.figure == f })
	g.blast(t, append([]target{{figure: f}}, others...))
}
