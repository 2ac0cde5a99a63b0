//go:build long

package board

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

// maze draws a small scenario with a few errands for so many figures, among ground of every awkward kind.
func maze(r *rand.Rand, figures int, vehicle bool) *Scenario {
	const size, ground = 8, "............,_::-^x###=o+++bGS*r"
	g := Ground{Width: size}
	for range size * size {
		g.Squares += string(ground[r.IntN(len(ground))])
	}
	if figures > 1 {
		// A crowd has too many ways to stand for the rules to try on a whole map.
		g.Squares = g.Squares[:2*size] + strings.Repeat("#", size*(size-2))
	}
	squares := g.where(func(c Cell) bool { return figures == 1 || c.Y < 2 })
	r.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	clearSquare := func() Cell {
		at := squares[0]
		squares = squares[1:]
		g.set(at, Street)
		return at
	}
	s := &Scenario{ID: "maze", Settings: Settings{Kind: Shambler, Ammo: Plenty, Limit: 2 + r.IntN(2)}, Least: 1 + r.IntN(figures)}
	for i := range figures {
		s.Parts = append(s.Parts, Part{ID: fmt.Sprint("f", i), At: clearSquare(), Quality: Qualities[r.IntN(len(Qualities))]})
	}
	if vehicle || figures > 1 {
		s.Limit = 1 + r.IntN(2)
	}
	if vehicle {
		s.Vehicles = []Vehicle{{ID: "van", At: clearSquare(), Seats: 2, Running: true}}
	}
	if r.IntN(4) > 0 {
		s.Exit = []Cell{clearSquare()}
	}
	s.Fires = []Blaze{{clearSquare(), 1 + r.IntN(2)}}
	s.Objectives = []Objective{
		{ID: "lever", At: squares[0], AP: 1 + r.IntN(3), Opens: g.where(func(c Cell) bool { return g.At(c) == Shutter })},
		{ID: "key", At: squares[1], AP: 1 + r.IntN(3), Carry: figures == 1},
		{ID: "safe", At: squares[2], AP: 1 + r.IntN(3), Needs: []Needed{"key"}},
	}
	s.Win = [][]Needed{{"safe"}, {"lever", "key"}, {"lever|safe"}, {"lever", "safe"}}[r.IntN(4)]
	for row := range slices.Chunk([]byte(g.Squares), size) {
		s.Map += string(row) + "\n"
	}
	return s
}

// playedOut reports whether any play at all wins a scenario by the real rules, with no dead and with the best dice.
func playedOut(s *Scenario) bool {
	first, _ := New(s, dice.Seed{})
	first.Phase = Playing
	first.newTurn()
	seen := map[string]bool{}
	for stack := []*Board{&first.Board}; len(stack) > 0; {
		b := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if b.verdict() == Won {
			return true
		}
		for _, actor := range append(b.Actors(rules.Owner), "") {
			for _, a := range b.actions(rules.Owner, actor) {
				helps := slices.Contains([]verb{verbUse, verbOpen, verbDrive}, a.verb) || a.object == string(standBy)
				// A long move is so many short ones, unless it squeezes past a friend.
				if !helps && (a.verb != verbMove || a.at.Distance(b.Figure(actor).At) > len(b.Figures)) {
					continue
				}
				g := &Game{Board: *b.clone()}
				g.cup.Script("wire", 1)
				g.cup.Script("fire", slices.Repeat([]int{1}, 2*strings.Count(b.Squares, string(Fire)))...)
				g.cup.Script("wound", 1, 1, 1, 1)
				g.take(a, rules.Owner)
				key := fmt.Sprint(g.Turn, g.Squares, slices.Sorted(slices.Values(g.Done)), g.Vehicles)
				for _, f := range g.Figures {
					key += fmt.Sprint(f.Is, f.At, f.AP)
				}
				if !seen[key] {
					seen[key] = true
					stack = append(stack, &g.Board)
				}
			}
		}
	}
	return false
}

func TestLongBH6TheCheckerAgreesWithEveryWayOfPlaying(t *testing.T) {
	const mazes = 40
	for _, c := range []struct {
		figures int
		vehicle bool
	}{{1, false}, {2, false}, {1, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(16, uint64(c.figures)))
			findings := map[finding]int{}
			for range mazes {
				s := maze(r, c.figures, c.vehicle)
				is(t, "mistakes", len(s.mistakes()), 0)
				found := noWay
				if len(s.obstacles()) == 0 {
					found = s.winnableIn(s.Limit)
				}
				findings[found]++
				if found != unsettled && playedOut(s) != (found == aWay) {
					t.Errorf("the checker found a way: %t, and play disagrees: %+v", found == aWay, s)
				}
			}
			t.Logf("%d accepted, %d refused, %d unsettled", findings[aWay], findings[noWay], findings[unsettled])
			is(t, "both kinds were tried", findings[aWay] > 3 && findings[noWay] > 3, true)
			is(t, "nearly all were settled", findings[unsettled] <= 2, true)
		})
	}
}
