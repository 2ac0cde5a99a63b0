package board

import (
	"fmt"
	"strconv"
)

// A Cell is a square. It is written as on a map: a column's letter, then a row from 1 at the top.
type Cell struct{ X, Y int }

func (c Cell) String() string { return string(rune('A'+c.X)) + strconv.Itoa(c.Y+1) }

// MarshalText implements encoding.TextMarshaler.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cell) UnmarshalText(text []byte) error {
	if len(text) > 1 && text[0] >= 'A' && text[0] <= 'Z' {
		if row, err := strconv.ParseUint(string(text[1:]), 10, 8); err == nil && row > 0 {
			*c = Cell{int(text[0] - 'A'), int(row) - 1}
			return nil
		}
	}
	return fmt.Errorf("%.20q is not a square: write a capital letter and a row, such as E7", text)
}

func (c Cell) plus(d Cell) Cell { return Cell{c.X + d.X, c.Y + d.Y} }

func abs(n int) int { return max(n, -n) }

// Distance is in steps, and a diagonal is one.
func (c Cell) Distance(to Cell) int { return max(abs(c.X-to.X), abs(c.Y-to.Y)) }

// squaredDistance is the square of the distance as the crow flies. It breaks ties between squares that are as many steps away.
func (c Cell) squaredDistance(to Cell) int { return (c.X-to.X)*(c.X-to.X) + (c.Y-to.Y)*(c.Y-to.Y) }

// directions is by a d8 less one. The straight ones come first, so that paths prefer them.
var directions = [8]Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

// inchesToSquares converts a rolled distance: two inches to a square, rounded up.
func inchesToSquares(inches int) int { return (inches + 1) / 2 }

// A Terrain is one character of a map.
type Terrain byte

// The terrains.
const (
	Street     Terrain = '.'
	Grass      Terrain = ','
	Floor      Terrain = '_'
	Planks     Terrain = 'p'
	Rough      Terrain = ':'
	Barrier    Terrain = '-'
	Stairs     Terrain = '^'
	Wire       Terrain = 'x'
	Fire       Terrain = '*'
	Wall       Terrain = '#'
	Window     Terrain = '='
	Door       Terrain = '+'
	OpenDoor   Terrain = '/'
	Barricade  Terrain = 'b'
	Gate       Terrain = 'G'
	OpenGate   Terrain = 'g'
	Shutter    Terrain = 'S'
	Wreck      Terrain = 'o'
	Tree       Terrain = 'T'
	Water      Terrain = '~'
	Roof       Terrain = 'r'
	Helicopter Terrain = 'H'
)

const terrains = ".,_p:-^x*#=+/bGgSoT~rH"

func (t Terrain) opaque() bool {
	return t == Wall || t == Door || t == Barricade || t == Shutter || t == Tree
}
func (t Terrain) shut() bool   { return t == Door || t == Gate || t == Barricade }
func (t Terrain) covers() bool { return t == Barrier || t == Wreck || t == Window || t == Gate }

func (t Terrain) burns() bool { return t == Floor || t == Door || t == OpenDoor }

// solid is whatever cannot be walked into as it stands.
func (t Terrain) solid() bool {
	return t.opaque() || t == Window || t == Gate || t == Wreck || t == Water
}

// A Ground is a map as it is now.
type Ground struct {
	Width   int    `json:"width"`
	Squares string `json:"squares"`
}

// Height is its number of rows.
func (g Ground) Height() int { return len(g.Squares) / g.Width }

func (g Ground) onMap(c Cell) bool {
	return c.X >= 0 && c.Y >= 0 && c.X < g.Width && g.index(c) < len(g.Squares)
}
func (g Ground) index(c Cell) int { return c.Y*g.Width + c.X }

// At is a wall for anywhere off the map.
func (g Ground) At(c Cell) Terrain {
	if !g.onMap(c) {
		return Wall
	}
	return Terrain(g.Squares[g.index(c)])
}

func (g *Ground) set(c Cell, t Terrain) {
	g.Squares = g.Squares[:g.index(c)] + string(t) + g.Squares[g.index(c)+1:]
}

func (g Ground) where(match func(Cell) bool) (cells []Cell) {
	for i := range len(g.Squares) {
		if c := (Cell{i % g.Width, i / g.Width}); match(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (g Ground) outdoors(c Cell) bool { return g.At(c) == Street || g.At(c) == Grass }
func (g Ground) indoors(c Cell) bool  { return g.At(c) == Floor }

func (g Ground) onEdge(c Cell) bool {
	return c.X == 0 || c.Y == 0 || c.X == g.Width-1 || c.Y == g.Height()-1
}

// touching reports whether two squares are a step apart, on one level, and not across the corner where two solid things meet.
func (g Ground) touching(a, b Cell) bool {
	if a.Distance(b) != 1 || !g.level(a, b) {
		return false
	}
	return a.X == b.X || a.Y == b.Y || !g.At(Cell{a.X, b.Y}).solid() || !g.At(Cell{b.X, a.Y}).solid()
}

// level reports whether two squares are both on a roof or both off it. Stairs count as either.
func (g Ground) level(a, b Cell) bool {
	x, y := g.At(a), g.At(b)
	return (x == Roof) == (y == Roof) || x == Stairs || y == Stairs
}

func (g Ground) beside(c Cell, t Terrain) bool {
	for _, d := range directions {
		if g.At(c.plus(d)) == t {
			return true
		}
	}
	return false
}

// pointOnLine is the i-th of the n squares on the line from a to b.
func pointOnLine(a, b Cell, i, n int) Cell {
	along := func(from, to int) int { return (2*(from*(n-i)+to*i) + n) / (2 * n) }
	return Cell{along(a.X, b.X), along(a.Y, b.Y)}
}

// sees reports whether there is a line of sight. A point on the line is the same from either end, so it is symmetric.
// Between the ground and a roof there is one only at the roof's edge.
func (b *Board) sees(from, to Cell) bool {
	aloft := b.At(from) == Roof && b.At(to) == Roof
	blocks := func(c Cell) bool {
		t := b.At(c)
		return t.opaque() || t == Roof && !aloft
	}
	last := from
	for i, n := 1, from.Distance(to); i <= n; i++ {
		c := pointOnLine(from, to, i, n)
		if c.X != last.X && c.Y != last.Y && blocks(Cell{c.X, last.Y}) && blocks(Cell{last.X, c.Y}) {
			return false
		}
		if i < n && (blocks(c) || b.smoky(c)) {
			return false
		}
		last = c
	}
	return true
}

// covered reports whether a target has something low just in front of it.
func (g Ground) covered(from, target Cell) bool {
	n := from.Distance(target)
	return n > 2 && g.At(pointOnLine(from, target, n-1, n)).covers()
}
