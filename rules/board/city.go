package board

import (
	"slices"
	"strings"
)

// The city is blocks between streets, with the pad in a park at the top (BH7).
const (
	cityWidth  = 25
	cityHeight = 38
	blockSize  = 6
	parkRows   = 7
	padRow     = 3
)

// The blocks' left edges, in two patterns by turns, so that no street runs the whole way.
var avenues = [2][]int{{2, 10, 18}, {-2, 6, 14, 22}}

func (g *Game) buildCity() {
	park := strings.Repeat(string(Grass), cityWidth*parkRows)
	streets := strings.Repeat(string(Street), cityWidth*(cityHeight-parkRows))
	g.Ground = Ground{Width: cityWidth, Squares: park + streets}
	for row, top := 0, parkRows+1; top+blockSize < cityHeight; row, top = row+1, top+blockSize+1 {
		for _, left := range avenues[row%2] {
			g.buildBlock(Cell{max(left, 0), top}, Cell{min(left+blockSize-2, cityWidth-1), top + blockSize - 2})
		}
	}
	g.stringWire()
	bare := func(t Terrain) []Cell {
		return g.where(func(c Cell) bool {
			return g.At(c) == t && c.Y != parkRows-1 && !g.beside(c, Door) && !g.beside(c, Wreck) && c.Distance(g.Pad()) > boardingRange && c.Y < cityHeight-2
		})
	}
	for _, clutter := range []struct {
		on, what Terrain
		count    int
	}{{Street, Wreck, 12}, {Street, Rough, 12}, {Grass, Tree, 10}, {Grass, Barrier, 8}} {
		for range clutter.count {
			g.set(pick(g, "clutter", bare(clutter.on)), clutter.what)
		}
	}
	g.set(g.Pad(), Helicopter)
	for _, id := range cityVehicles {
		at := pick(g, "parking", slices.DeleteFunc(bare(Street), func(c Cell) bool {
			return c.Y < cityHeight/2 || slices.ContainsFunc(g.Vehicles, func(v Vehicle) bool { return v.At.Distance(c) < blockSize })
		}))
		g.Vehicles = append(g.Vehicles, Vehicle{ID: id, At: at, Seats: Seats, Starts: cityVehicleStartsOn})
	}
}

// cityVehicles are left in the half of the city where the teams start (B10).
var cityVehicles = []string{"taxi", "pickup", "mail-van"}

const (
	cityVehicleStartsOn = 3
	gapInTheWire        = 2
)

// stringWire fences off the park, all but one gap (B8).
func (g *Game) stringWire() {
	gap := g.rollUnseen("gap", handful{1, cityWidth - gapInTheWire + 1})[0] - 1
	for x := range cityWidth {
		if x < gap || x >= gap+gapInTheWire {
			g.set(Cell{x, parkRows - 1}, Wire)
		}
	}
}

// buildBlock is a building with a door at the front and the back, or sometimes a vacant lot.
func (g *Game) buildBlock(from, to Cell) {
	vacant := g.rollUnseen("block", d6)[0] == 1
	for _, c := range g.where(func(c Cell) bool { return c.X >= from.X && c.X <= to.X && c.Y >= from.Y && c.Y <= to.Y }) {
		switch {
		case vacant:
			g.set(c, Grass)
		case c.X == from.X || c.X == to.X || c.Y == from.Y || c.Y == to.Y:
			g.set(c, Wall)
		default:
			g.set(c, Floor)
		}
	}
	if vacant {
		return
	}
	for _, y := range []int{from.Y, to.Y} {
		g.set(Cell{from.X + g.rollUnseen("door", handful{1, to.X - from.X - 1})[0], y}, Door)
	}
}

// startingPlaces are spread along the bottom edge. A diagonal is one step, so each is as far from the pad as the next.
func (g *Game) startingPlaces() (starts []Cell) {
	for i := range g.Racing {
		starts = append(starts, Cell{(2*i + 1) * cityWidth / (2 * g.Racing), cityHeight - 1})
	}
	return starts
}
