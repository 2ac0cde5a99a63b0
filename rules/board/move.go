package board

import "dayone/rules"

// Wire catches whoever enters it on one die, and lets them go on another (B8).
const (
	snagsOn    = 4
	getsFreeOn = 5
)

// move goes square by square. It stops early at the sight of something hostile, at a blast, or if the way ahead is no longer clear.
func (g *Game) move(f *Figure, to Cell) {
	r := g.walk(f, f.AP)
	path := r.path(to)
	start, before := f.At, f.AP
	opened := false
	if f.AP == f.freshAP() {
		f.From = start
	}
	mark := len(g.log.Events)
	for _, c := range path {
		there := g.occupants()[g.index(c)]
		if there == theDead || f.Is != Active {
			break
		}
		if g.At(c).shut() {
			g.workDoor(openDoor, c)
			opened = true
		}
		if g.At(c) == OpenDoor || g.At(c) == OpenGate {
			g.doorways = append(g.doorways, c)
		}
		if there != nobody {
			continue // squeezing past a friend
		}
		f.At = c
		f.AP = before - r.cost(c)
		g.tripTraps()
		if g.lookAround(f) || f.AP == 0 {
			break
		}
	}
	// The move is told before whatever it turned up.
	g.emit("moved", "", who(f),
		rules.Num("count", start.Distance(f.At)),
		rules.If("door", opened),
		rules.Is("ground", groundNames[g.At(f.At)]),
		rules.If("routine", g.routine),
		rules.If("stopped", f.At != to))
	g.tellFirst(mark)
	if f.At != start {
		g.arrive(f)
	}
}

func (g *Game) arrive(f *Figure) {
	switch {
	case f.Is != Active:
	case g.At(f.At) == Wire:
		f.Caught = g.rollAtLeast(snagsOn, "wire")
		g.emit("wire", "", who(f), rules.If("caught", f.Caught))
		g.teach("wire")
	case g.At(f.At) == Helicopter:
		g.climbAboard(f)
	case g.isWayOut(f.At):
		f.Is = Out
		g.rolled = true
		g.emit("out", "", who(f), rules.If("routine", g.routine))
	}
}

// A doorVerb is something that a figure can do to a door or a gate.
type doorVerb string

const (
	openDoor      doorVerb = "open"
	shutDoor      doorVerb = "shut"
	barricadeDoor doorVerb = "barricade"
)

func (g *Game) workDoor(verb doorVerb, at Cell) {
	t := g.At(at)
	next := map[doorVerb]Terrain{openDoor: OpenDoor, shutDoor: Door, barricadeDoor: Barricade}[verb]
	if t == Gate || t == OpenGate {
		next = map[doorVerb]Terrain{openDoor: OpenGate, shutDoor: Gate}[verb]
	}
	g.set(at, next)
}
