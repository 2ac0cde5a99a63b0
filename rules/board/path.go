package board

import "slices"

// A reach is everywhere that can be got to from a start, with the cheapest way to each.
type reach struct {
	ground Ground
	// cells begins with the start. spent is one more than the cost, so that 0 is out of reach.
	cells []Cell
	spent []int16
	from  []int16
	// queue is working room for spreadFrom.
	queue []Cell
}

// spread pays price for each square entered, which is 0 for one that cannot be. Nobody plans to go on through wire.
func (g Ground) spread(start Cell, budget int, price func(Cell) int, throughWire bool) reach {
	r := g.newReach(budget)
	r.spreadFrom(start, budget, price, throughWire)
	return r
}

// newReach has room for as many squares as a budget could get to.
func (g Ground) newReach(budget int) reach {
	room := min((2*budget+1)*(2*budget+1), len(g.Squares))
	return reach{
		ground: g,
		cells:  make([]Cell, 0, room),
		queue:  make([]Cell, 0, room),
		spent:  make([]int16, len(g.Squares)),
		from:   make([]int16, len(g.Squares)),
	}
}

// spreadFrom is spread, over whatever the reach held before. One reach can so serve every zombie on the board in turn.
func (r *reach) spreadFrom(start Cell, budget int, price func(Cell) int, throughWire bool) {
	g := r.ground
	for _, c := range r.cells {
		r.spent[g.index(c)] = 0
	}
	r.cells = append(r.cells[:0], start)
	r.spent[g.index(start)] = 1
	r.queue = append(r.queue[:0], start)
	for queue := r.queue; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		soFar := r.cost(at)
		if soFar >= budget || at != start && !throughWire && g.At(at) == Wire {
			continue
		}
		for _, d := range directions {
			next := at.plus(d)
			if !g.onMap(next) {
				continue
			}
			before := r.cost(next)
			isNew := before < 0
			if !isNew && before <= soFar+1 {
				continue
			}
			p := price(next)
			cost := soFar + p
			if p > 0 && cost <= budget && (isNew || cost < before) && g.touching(at, next) {
				if isNew {
					r.cells = append(r.cells, next)
				}
				r.spent[g.index(next)] = int16(cost + 1)
				r.from[g.index(next)] = int16(g.index(at))
				queue = append(queue, next)
			}
		}
	}
}

// anyStepOnto returns a price for spread, by which every square that passes a test costs 1, and no other can be entered.
func anyStepOnto(passable func(Cell) bool) func(Cell) int {
	return func(c Cell) int {
		if passable(c) {
			return 1
		}
		return 0
	}
}

func (r reach) has(c Cell) bool { return r.ground.onMap(c) && r.spent[r.ground.index(c)] > 0 }
func (r reach) cost(c Cell) int { return int(r.spent[r.ground.index(c)]) - 1 }

// before is the square from which one is entered.
func (r reach) before(c Cell) Cell {
	i := int(r.from[r.ground.index(c)])
	return Cell{i % r.ground.Width, i / r.ground.Width}
}

// path leaves out the start.
func (r reach) path(to Cell) (path []Cell) {
	for to != r.cells[0] {
		path = append(path, to)
		to = r.before(to)
	}
	slices.Reverse(path)
	return path
}

// What is standing on a square.
const (
	nobody = iota
	theDead
	aVehicle
	aStranger
	// A team's figure is this, and its team's number.
	ofTeam
)

// occupants says who is on each square.
func (b *Board) occupants() []uint8 {
	on := make([]uint8, len(b.Squares))
	for _, z := range b.Zombies {
		on[b.index(z.At)] = theDead
	}
	for _, v := range b.Vehicles {
		on[b.index(v.At)] = aVehicle
	}
	for _, f := range b.Figures {
		switch f.Is {
		case Active:
			on[b.index(f.At)] = uint8(ofTeam + f.Team)
		case Waiting:
			on[b.index(f.At)] = aStranger
		default:
		}
	}
	return on
}

// walkingCost returns the AP that it costs to enter a square: 1 for most, 2 for rough ground or a door, and 0 if it cannot be done (BH1).
func (t Terrain) walkingCost() int {
	switch {
	case t == Rough || t == Barrier || t == Stairs || t == Door || t == Gate:
		return 2
	case t.solid() || t == Fire:
		return 0
	}
	return 1
}

// walk is where a figure can get to. It can squeeze past friends, and stop only on an empty square.
func (b *Board) walk(f *Figure, budget int) reach {
	on := b.occupants()
	r := b.spread(f.At, budget, func(c Cell) int {
		there := int(on[b.index(c)])
		free := there == nobody && (b.At(c) != Helicopter || b.mayBoard(f))
		friend := there == aStranger || there >= ofTeam && b.allied(f.Team, there-ofTeam)
		if free || friend {
			return b.At(c).walkingCost()
		}
		return 0
	}, false)
	r.cells = slices.DeleteFunc(r.cells, func(c Cell) bool { return c != f.At && on[b.index(c)] != nobody })
	return r
}

// farAway is more than any path costs.
const farAway = 2000

// distancesTo is how far each square is from a goal, going round the dead, wire and traps if it is not much farther.
func (b *Board) distancesTo(goal Cell) reach {
	on := b.occupants()
	return b.spread(goal, farAway, func(c Cell) int {
		price, there := b.At(c).walkingCost(), on[b.index(c)]
		if price == 0 || there == aVehicle {
			return 0
		}
		if there == theDead {
			price += 2
		}
		if b.At(c) == Wire || b.trapped(c) {
			price += 4
		}
		return price
	}, true)
}

// roomNear is the closest empty square that can be walked to from one, or that one if there is none.
func (b *Board) roomNear(at Cell, on []uint8) Cell {
	open := func(c Cell) bool { return b.At(c).walkingCost() > 0 && !b.At(c).shut() && b.At(c) != Helicopter }
	r := b.spread(at, 8, anyStepOnto(open), true)
	for _, c := range r.cells {
		if on[b.index(c)] == nobody && !b.At(c).solid() && b.At(c) != Helicopter {
			return c
		}
	}
	return at
}
