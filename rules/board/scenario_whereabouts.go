package board

import "slices"

// Whereabouts has, for each square of the map, the most AP with which someone could be standing on it.
type whereabouts []int8

// nowhere is a square on which they could not be.
const nowhere = -1

func (g Ground) allOf(cells []Cell, ap int) whereabouts {
	w := slices.Repeat(whereabouts{nowhere}, len(g.Squares))
	for _, c := range cells {
		w[g.index(c)] = int8(ap)
	}
	return w
}

func (g Ground) only(c Cell, ap int) whereabouts { return g.allOf([]Cell{c}, ap) }

func (g Ground) squaresOf(w whereabouts) []Cell {
	return g.where(func(c Cell) bool { return w[g.index(c)] != nowhere })
}

// onward adds every square that can be got to with the AP that are left, at a price for each square entered.
func (g Ground) onward(from whereabouts, price func(Cell) int) whereabouts {
	w := slices.Clone(from)
	for ap := slices.Max(w); ap > 0; ap-- {
		for i := range w {
			if w[i] != ap {
				continue
			}
			at := Cell{i % g.Width, i / g.Width}
			for _, d := range directions {
				next := at.plus(d)
				if !g.onMap(next) || w[g.index(next)] >= ap-1 {
					continue
				}
				if p := int8(price(next)); p > 0 && ap-p > w[g.index(next)] && g.touching(at, next) {
					w[g.index(next)] = ap - p
				}
			}
		}
	}
	return w
}

// within keeps the squares from which some AP can be spent on one of the goals, less those AP. It returns nil if there are none.
func (g Ground) within(w whereabouts, goals []Cell, ap int) (kept whereabouts) {
	for _, goal := range goals {
		for _, at := range g.square(goal, 1) {
			if left := w[g.index(at)] - int8(ap); left >= 0 && g.level(at, goal) {
				if kept == nil {
					kept = g.allOf(nil, 0)
				}
				kept[g.index(at)] = left
			}
		}
	}
	return kept
}

// anyNear reports whether someone could be so near to a square with so many AP.
func (g Ground) anyNear(w whereabouts, to Cell, distance, ap int) bool {
	return w != nil && slices.ContainsFunc(g.square(to, distance), func(c Cell) bool { return int(w[g.index(c)]) >= ap })
}

// square lists the squares of the map that are within a distance of one.
func (g Ground) square(middle Cell, distance int) (cells []Cell) {
	for y := middle.Y - distance; y <= middle.Y+distance; y++ {
		for x := middle.X - distance; x <= middle.X+distance; x++ {
			if c := (Cell{x, y}); g.onMap(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// with returns the same squares, with so many AP on each.
func (w whereabouts) with(ap int) whereabouts {
	fresh := slices.Clone(w)
	for i := range fresh {
		if fresh[i] != nowhere {
			fresh[i] = int8(ap)
		}
	}
	return fresh
}

func (w whereabouts) or(other whereabouts) whereabouts {
	either := slices.Clone(w)
	for i := range either {
		either[i] = max(either[i], other[i])
	}
	return either
}

func (w whereabouts) count() (squares int) {
	for _, ap := range w {
		if ap != nowhere {
			squares++
		}
	}
	return squares
}

func (w whereabouts) appendTo(key []byte) []byte {
	for _, ap := range w {
		key = append(key, byte(ap))
	}
	return key
}
