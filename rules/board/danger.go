package board

import (
	"slices"
	"strings"

	"dayone/rules"
)

// A peril is all that ending a move on a square lays a figure open to, before its next turn.
type peril struct {
	// dead counts those on the board who could get there and attack.
	dead int
	// The fire may spread to the square, and wire or tear gas is on it. The way there sets off a trap, or turns over a card.
	fire, wire, gas, trap, card bool
}

// addTo gives a choice the facts of a peril. Most squares have no hazard, and there are hundreds, so those say nothing of any.
func (p peril) addTo(facts rules.Facts) rules.Facts {
	facts = append(facts, rules.Num("danger", p.dead))
	if p == (peril{dead: p.dead}) {
		return facts
	}
	return append(facts,
		rules.If("fire", p.fire),
		rules.If("gas", p.gas),
		rules.If("trap", p.trap),
		rules.If("card", p.card),
		rules.If("hazard", p.fire || p.wire || p.gas || p.trap))
}

// A forecast works out perils on the board as it may stand when the dead next act.
type forecast struct {
	// now is the board, and then is a copy with every door open that may be by then, and without the clouds that will have cleared.
	now, then *Board
	danger    []uint8
	// pastDoors has the danger once some more doors are open, by their names.
	pastDoors map[string][]uint8
}

// longestMove is the most squares that anyone walks in a turn.
var longestMove = profiles[Elite].ap

// forecast is good for the squares within some steps of one.
func (b *Board) forecast(around Cell, within int) *forecast {
	then := *b
	then.Smoke = slices.DeleteFunc(slices.Clone(b.Smoke), func(c Cloud) bool { return c.Turns <= 1 })
	for _, door := range b.where(func(c Cell) bool { return b.At(c).shut() && b.mayOpen(c) }) {
		then.set(door, OpenDoor)
	}
	return &forecast{now: b, then: &then, danger: then.danger(around, within), pastDoors: map[string][]uint8{}}
}

// forecastFor is good for wherever a figure or a vehicle can go this turn.
func (b *Board) forecastFor(actor string) *forecast {
	if f := b.Figure(actor); f != nil {
		return b.forecast(f.At, f.AP)
	}
	return b.forecast(Cell{}, tallestMap)
}

// mayOpen reports whether a door could be broken, burned, or opened by a rival, before the dead next act.
func (b *Board) mayOpen(door Cell) bool {
	rivalCould := b.Scenario.Race && slices.ContainsFunc(b.Figures, func(f *Figure) bool {
		return f.commanded() && f.Team != b.acting() && slices.Contains(b.Order, f.Team) && f.At.Distance(door) < f.AP
	})
	if rivalCould || b.At(door) == Barricade {
		return rivalCould
	}
	if b.Kind != Walker {
		return b.fireMayReach(door) || b.pressingOn(door) >= pressThatBreaks
	}
	return b.fireMayReach(door) || slices.ContainsFunc(b.Zombies, func(z *Zombie) bool {
		return z.At.Distance(door) <= 1 || b.sprung(z) && z.At.Distance(door) <= b.Kind.ap(z)+1
	})
}

// deadAt counts those who could attack at a square, once some doors near it have been opened.
func (fc *forecast) deadAt(c Cell, opened []Cell) int {
	if len(opened) == 0 {
		return int(fc.danger[fc.now.index(c)])
	}
	names := ""
	for _, door := range opened {
		names += door.String()
	}
	if fc.pastDoors[names] == nil {
		after := *fc.then
		for _, door := range opened {
			after.set(door, OpenDoor)
		}
		fc.pastDoors[names] = after.danger(opened[0], longestMove)
	}
	return int(fc.pastDoors[names][fc.now.index(c)])
}

// ofMove is the peril of a walk, counting the doors that it opens. It leaves out the cards, which only a player is told of.
func (fc *forecast) ofMove(r reach, to Cell) peril {
	b := fc.now
	p := peril{fire: b.fireMayReach(to), wire: b.At(to) == Wire, gas: b.gassed(to)}
	var opened []Cell
	for c := to; c != r.cells[0]; c = r.before(c) {
		if b.At(c).shut() {
			opened = append(opened, c)
		}
		p.trap = p.trap || b.trapped(c)
	}
	if !b.isWayOut(to) {
		p.dead = fc.deadAt(to, opened)
	}
	return p
}

// ofDrive is the worst peril of the squares where the riders would be set down.
func (fc *forecast) ofDrive(landings []Cell) (p peril) {
	b := fc.now
	for _, c := range landings {
		p.dead = max(p.dead, fc.deadAt(c, nil))
		p.fire = p.fire || b.fireMayReach(c)
		p.gas = p.gas || b.gassed(c)
		p.trap = p.trap || b.trapped(c)
	}
	return p
}

// perils returns what gives the whole peril of each square that a figure or a vehicle can go to.
func (fc *forecast) perils(actor string) func(to Cell) peril {
	b := fc.now
	if f := b.Figure(actor); f != nil {
		r := b.walk(f, f.AP)
		reveals := b.revealingSteps(r)
		return func(to Cell) peril {
			p := fc.ofMove(r, to)
			p.card = reveals(to)
			return p
		}
	}
	trip := b.trip(*b.vehicle(actor))
	return func(to Cell) peril {
		landings := b.landings(trip, to)
		p := fc.ofDrive(landings)
		p.card = slices.ContainsFunc(landings, b.showsACard)
		return p
	}
}

func (b *Board) showsACard(from Cell) bool {
	return slices.ContainsFunc(b.Race.Cards, func(card Cell) bool { return b.turnsOver(from, card) })
}

// revealingSteps returns what reports whether the way to a square turns over a card, with the doors along it open.
// Nobody looks around while squeezing past a friend.
func (b *Board) revealingSteps(r reach) (reveals func(to Cell) bool) {
	if len(b.Race.Cards) == 0 {
		return func(Cell) bool { return false }
	}
	on, known := b.occupants(), map[Cell]bool{r.cells[0]: false}
	reveals = func(to Cell) bool {
		if _, ok := known[to]; !ok {
			after := *b
			for c := to; c != r.cells[0]; c = r.before(c) {
				if b.At(c).shut() {
					after.set(c, OpenDoor)
				}
			}
			known[to] = reveals(r.before(to)) || on[b.index(to)] == nobody && after.showsACard(to)
		}
		return known[to]
	}
	return reveals
}

// danger counts, for each square within some steps of one, the dead who could get to it and attack on their next turn.
// It takes no account of who is in their way, or of who else they might go for, since those may have moved by then.
func (b *Board) danger(around Cell, within int) []uint8 {
	danger := make([]uint8, len(b.Squares))
	lastCounted := make([]uint8, len(b.Squares)) // the mark of the last zombie that could reach each square
	burning := strings.Contains(b.Squares, string(Fire))
	price := func(c Cell) int { return b.zombieCost(c, burning) }
	r := b.newReach(longestMove)
	for i, z := range b.Zombies {
		mark := uint8(i + 1)
		steps := b.stepsBeforeAttacking(z)
		if steps < 0 || z.At.Distance(around) > within+steps+1 {
			continue
		}
		actsTwice := b.sprung(z)
		r.spreadFrom(z.At, steps, price, true)
		for _, from := range r.cells {
			for _, d := range directions {
				c := from.plus(d)
				if c.Distance(around) > within || !b.onMap(c) || lastCounted[b.index(c)] == mark || !b.touching(from, c) {
					continue
				}
				lastCounted[b.index(c)] = mark
				if actsTwice || b.senses(z, c) {
					danger[b.index(c)]++
				}
			}
		}
	}
	return danger
}

// stepsBeforeAttacking returns the AP that a zombie could spend on moving, and still attack. It is negative if it cannot attack.
func (b *Board) stepsBeforeAttacking(z *Zombie) int {
	if z.Feeding || z.New {
		return -1
	}
	steps := b.Kind.ap(z) - apToFight
	if b.sprung(z) {
		steps += b.Kind.ap(z)
	}
	if z.Down {
		steps -= apToGetUp
	}
	if z.Caught {
		steps -= apToGetFree
	}
	return steps
}
