package board

import "slices"

// A reach is everywhere that can be got to from a start, with the cheapest way to each.
type reach struct {
	ground Ground
	// cells begins with the start. spent is one more than the cost, so that 0 is out of reach.
	cells []Cell
	spent []int16
	from  []int16
}

// spread pays price for each square entered, which is 0 for one that cannot be. Nobody plans to go on through wire.
func (g Ground) spread(start Cell, budget int, price func(Cell) int, throughWire bool) reach {
	room := min((2*budget+1)*(2*budget+1), len(g.Squares))
	r := reach{ground: g, cells: append(make([]Cell, 0, room), start), spent: make([]int16, len(g.Squares)), from: make([]int16, len(g.Squares))}
	r.spent[g.index(start)] = 1
	for queue := append(make([]Cell, 0, room), start); len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if r.cost(at) >= budget || at != start && !throughWire && g.At(at) == Wire {
			continue
		}
		for _, d := range directions {
			next := at.plus(d)
			if !g.holds(next) || r.has(next) && r.cost(next) <= r.cost(at)+1 {
				continue
			}
			p := price(next)
			if cost := r.cost(at) + p; p > 0 && cost <= budget && (!r.has(next) || cost < r.cost(next)) && g.touching(at, next) {
				if !r.has(next) {
					r.cells = append(r.cells, next)
				}
				r.spent[g.index(next)], r.from[g.index(next)], queue = int16(cost+1), int16(g.index(at)), append(queue, next)
			}
		}
	}
	return r
}

func (r reach) has(c Cell) bool { return r.ground.holds(c) && r.spent[r.ground.index(c)] > 0 }
func (r reach) cost(c Cell) int { return int(r.spent[r.ground.index(c)]) - 1 }

// path leaves out the start.
func (r reach) path(to Cell) (path []Cell) {
	for to != r.cells[0] {
		path = append(path, to)
		i := int(r.from[r.ground.index(to)])
		to = Cell{i % r.ground.Width, i / r.ground.Width}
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

// crowd says who is on each square.
func (b *Board) crowd() []uint8 {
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

// walking is BH1: a step costs 1, rough ground 2, and a door 1 more.
func (t Terrain) walking() int {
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
	on := b.crowd()
	r := b.spread(f.At, budget, func(c Cell) int {
		there := int(on[b.index(c)])
		if there == nobody && (b.At(c) != Helicopter || b.mayBoard(f)) || there == aStranger || there >= ofTeam && b.allied(f.Team, there-ofTeam) {
			return b.At(c).walking()
		}
		return 0
	}, false)
	r.cells = slices.DeleteFunc(r.cells, func(c Cell) bool { return c != f.At && on[b.index(c)] != nobody })
	return r
}

// farAway is more than any path costs.
const farAway = 2000

// bearings is how far each square is from a goal, going round the dead if it is not much farther.
func (b *Board) bearings(goal Cell) reach {
	on := b.crowd()
	return b.spread(goal, farAway, func(c Cell) int {
		price := b.At(c).walking() * one(on[b.index(c)] != aVehicle)
		return price + min(price, 1)*(2*one(on[b.index(c)] == theDead)+4*one(b.At(c) == Wire))
	}, true)
}

// roomNear is the closest empty square that can be walked to from one, or that one if there is none.
func (b *Board) roomNear(at Cell, on []uint8) Cell {
	r := b.spread(at, 8, func(c Cell) int { return one(b.At(c).walking() > 0 && !b.At(c).shut() && b.At(c) != Helicopter) }, true)
	for _, c := range r.cells {
		if on[b.index(c)] == nobody && !b.At(c).solid() && b.At(c) != Helicopter {
			return c
		}
	}
	return at
}
