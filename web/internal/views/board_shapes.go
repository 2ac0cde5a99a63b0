package views

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"dayone/rules/board"
	"dayone/story"
)

// A square is this many units of the drawing.
const side = 10

func middle(c board.Cell) (x, y int) { return c.X*side + side/2, c.Y*side + side/2 }

func centered(c board.Cell) string {
	x, y := middle(c)
	return fmt.Sprintf("translate(%d %d)", x, y)
}

// facing turns a piece that is drawn looking east to the way that it last went. One that stood still looks wherever its number says.
func facing(from, to board.Cell, number int) string {
	degrees := number * 137 % 360
	if from != to {
		degrees = int(math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)) * 180 / math.Pi)
	}
	return fmt.Sprintf("%s rotate(%d)", centered(to), degrees)
}

func cellsOf(g board.Ground, kinds ...board.Terrain) (cells []board.Cell) {
	for i := range len(g.Squares) {
		if slices.Contains(kinds, board.Terrain(g.Squares[i])) {
			cells = append(cells, board.Cell{X: i % g.Width, Y: i / g.Width})
		}
	}
	return cells
}

// area outlines squares, which come in reading order, a row's run at a time.
func area(cells []board.Cell) string {
	var path strings.Builder
	for i := 0; i < len(cells); {
		first, run := cells[i], 0
		for ; i < len(cells) && cells[i] == (board.Cell{X: first.X + run, Y: first.Y}); i++ {
			run++
		}
		fmt.Fprintf(&path, "M%d %dh%dv%dh-%dz", first.X*side, first.Y*side, run*side, side, run*side)
	}
	return path.String()
}

func beside(c board.Cell, dx, dy int) board.Cell { return board.Cell{X: c.X + dx, Y: c.Y + dy} }

// surface is what a thing stands on: whatever most of its neighbors are.
func surface(g board.Ground, c board.Cell) board.Terrain {
	plain := []board.Terrain{board.Street, board.Grass, board.Floor, board.Planks, board.Water, board.Roof}
	if t := g.At(c); slices.Contains(plain, t) {
		return t
	} else if slices.Contains([]board.Terrain{board.Wall, board.Window, board.Door, board.OpenDoor, board.Barricade, board.Shutter}, t) {
		return board.Floor
	}
	around := map[board.Terrain]int{}
	for i := range 9 {
		around[g.At(beside(c, i%3-1, i/3-1))]++
	}
	return slices.MaxFunc(plain[:4], func(a, b board.Terrain) int { return around[a] - around[b] })
}

func surfaced(g board.Ground, with board.Terrain) string {
	var cells []board.Cell
	for i := range len(g.Squares) {
		if c := (board.Cell{X: i % g.Width, Y: i / g.Width}); surface(g, c) == with {
			cells = append(cells, c)
		}
	}
	return area(cells)
}

// A prop is one of the drawing's symbols, put somewhere.
type prop struct{ symbol, place string }

var symbols = map[board.Terrain]string{
	board.Rough: "rubble", board.Barrier: "fence", board.Stairs: "steps", board.Wire: "wire", board.Fire: "fire", board.Window: "window", board.Door: "door",
	board.OpenDoor: "ajar", board.Barricade: "barred", board.Gate: "gate", board.OpenGate: "ajar", board.Shutter: "shutter", board.Tree: "tree", board.Wreck: "hulk",
}

// props are everything on the ground that is not flat. Each lies along the wall or fence that it is part of, and two wrecks side by side are one car.
func props(g board.Ground) (all []prop) {
	joined := func(c board.Cell, dx, dy int) int {
		next := beside(c, dx, dy)
		if t := g.At(next); next.X >= 0 && next.X < g.Width && next.Y >= 0 && next.Y < g.Height() && (t == board.Wall || t == board.Window || t == board.Barrier || t == g.At(c)) {
			return 1
		}
		return 0
	}
	towed := map[board.Cell]bool{}
	for i := range len(g.Squares) {
		c := board.Cell{X: i % g.Width, Y: i / g.Width}
		p := prop{symbols[g.At(c)], centered(c)}
		upright := joined(c, 0, -1)+joined(c, 0, 1) > joined(c, -1, 0)+joined(c, 1, 0)
		if wide, tall := wreckSize(g, c); wide > 1 && tall > 1 && !towed[c] {
			all = append(all, bigWreck(c, wide, tall))
			for i := range wide * tall {
				towed[beside(c, i%wide, i/wide)] = true
			}
		}
		if g.At(c) == board.Wreck && !towed[c] {
			for _, other := range []board.Cell{beside(c, 1, 0), beside(c, 0, 1)} {
				if p.symbol != "car" && g.At(other) == board.Wreck && !towed[other] {
					p.symbol, upright, towed[other] = "car", other.X == c.X, true
				}
			}
		}
		if upright && g.At(c) != board.Fire && g.At(c) != board.Tree {
			p.place += " rotate(90)"
		}
		if p.symbol != "" && !towed[c] {
			all = append(all, p)
		}
	}
	return all
}

// wreckSize measures the block of wrecks that has its top left at a square.
func wreckSize(g board.Ground, c board.Cell) (wide, tall int) {
	run := func(row int) (n int) {
		for g.At(beside(c, n, row)) == board.Wreck {
			n++
		}
		return n
	}
	for wide = run(0); wide > 0 && run(tall) >= wide; {
		tall++
	}
	return wide, tall
}

// bigWreck is a block of wrecks as one truck, or as one bus if it is longer than it is wide. Each is drawn four squares by two.
func bigWreck(c board.Cell, wide, tall int) prop {
	symbol := "bus"
	if wide == tall {
		symbol = "truck"
	}
	if wide > tall {
		return prop{symbol, fmt.Sprintf("translate(%d %d) scale(%g %g)", c.X*side, c.Y*side, float64(wide)/4, float64(tall)/2)}
	}
	return prop{symbol, fmt.Sprintf("translate(%d %d) rotate(-90) scale(%g %g)", c.X*side, (c.Y+tall)*side, float64(tall)/4, float64(wide)/2)}
}

// parapets outline each roof, with a gap wherever stairs come up.
func parapets(g board.Ground) string {
	var path strings.Builder
	for _, c := range cellsOf(g, board.Roof) {
		for _, d := range []board.Cell{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if t := g.At(beside(c, d.X, d.Y)); t != board.Roof && t != board.Stairs {
				fmt.Fprintf(&path, "M%d %dl%d %d", (c.X+max(d.X, 0))*side, (c.Y+max(d.Y, 0))*side, d.Y*d.Y*side, d.X*d.X*side)
			}
		}
	}
	return path.String()
}

func trail(from, to board.Cell) string {
	if from == to {
		return ""
	}
	x, y := middle(from)
	return fmt.Sprintf("M%d %dl%d %d", x, y, (to.X-from.X)*side, (to.Y-from.Y)*side)
}

// trails are where the dead have just come from: those who are after someone, or the rest.
func trails(b *board.Board, chasing bool) (path string) {
	for _, z := range b.Zombies {
		if z.Chasing == chasing {
			path += trail(z.From, z.At)
		}
	}
	return path
}

func footsteps(b *board.Board) (path string) {
	for _, f := range b.Figures {
		if f.Standing() {
			path += trail(f.From, f.At)
		}
	}
	return path
}

// initials are what a figure's counter has on it: one letter, or two if someone on its team has the same one.
func initials(cast story.Cast, b *board.Board, f *board.Figure) string {
	start := func(f *board.Figure, letters int) string {
		name := []rune(cast[f.Who].Name)
		return string(name[:min(len(name), letters)])
	}
	if slices.ContainsFunc(b.Figures, func(other *board.Figure) bool {
		return other != f && other.Team == f.Team && start(other, 1) == start(f, 1)
	}) {
		return start(f, 2)
	}
	return start(f, 1)
}

// placed is the classes that put a control over its square.
func placed(c board.Cell) string { return fmt.Sprintf("x%d y%d", c.X, c.Y) }
