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
	clear := func() Cell {
		at := squares[0]
		squares = squares[1:]
		g.set(at, Street)
		return at
	}
	s := &Scenario{ID: "maze", Settings: Settings{Kind: Shambler, Ammo: Plenty, Limit: 2 + r.IntN(2)}, Least: 1 + r.IntN(figures)}
	for i := range figures {
		s.Parts = append(s.Parts, Part{ID: fmt.Sprint("f", i), At: clear(), Quality: Qualities[r.IntN(len(Qualities))]})
	}
	if vehicle || figures > 1 {
		s.Limit = 1 + r.IntN(2)
	}
	if vehicle {
		s.Vehicles = []Vehicle{{ID: "van", At: clear(), Seats: 2, Running: true}}
	}
	if r.IntN(4) > 0 {
		s.Exit = []Cell{clear()}
	}
	s.Fires = []Blaze{{clear(), 1 + r.IntN(2)}}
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

// compareWithPlay counts the mazes that play wins and loses, and the lost ones that the checker accepts.
func compareWithPlay(t *testing.T, mazes, figures int, vehicle bool) (won, lost, acceptedButLost int) {
	t.Helper()
	r := rand.New(rand.NewPCG(16, uint64(figures)))
	for range mazes {
		s := maze(r, figures, vehicle)
		is(t, "mistakes", len(s.mistakes()), 0)
		found := s.winnableIn(s.Limit)
		is(t, "settled", found != unsettled, true)
		accepted := len(s.obstacles()) == 0 && found == aWay
		switch canBeWon := playedOut(s); {
		case canBeWon && !accepted:
			t.Errorf("refused, and can be won: %+v", s)
		case canBeWon:
			won++
		case accepted:
			acceptedButLost++
			t.Logf("accepted, and cannot be won: %+v", s)
		default:
			lost++
		}
	}
	t.Logf("%d won, %d lost and refused, %d lost and accepted", won, lost, acceptedButLost)
	return won, lost, acceptedButLost
}

func TestLongBH6TheCheckerAgreesWithEveryWayOfPlaying(t *testing.T) {
	for _, c := range []struct {
		mazes, figures int
		vehicle        bool
	}{{80, 1, false}, {60, 2, false}, {40, 1, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			t.Parallel()
			won, lost, acceptedButLost := compareWithPlay(t, c.mazes, c.figures, c.vehicle)
			is(t, "both kinds were tried", won > 5 && lost > 5, true)
			is(t, "accepted, and cannot be won", acceptedButLost, 0)
		})
	}
}
