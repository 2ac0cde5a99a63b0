package board

import (
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

// A stage is a game set out by hand, at the owner's first turn.
type stage struct {
	*Game
	t *testing.T
}

// set reads a map on which 1 and 2 are Average figures with pistols, and Z is a fresh zombie.
func set(t *testing.T, kind ZombieKind, rows ...string) stage {
	t.Helper()
	s := stage{t: t, Game: &Game{cup: dice.Cup{Seed: dice.NewSeed(t.Name())}, Board: Board{
		Scenario: &Scenario{ID: "test", Win: []Needed{"never"}, Least: 1}, Settings: Settings{Kind: kind, Ammo: Clips, Limit: mostTurns},
		Ground: Ground{len(rows[0]), strings.NewReplacer("1", ".", "2", ".", "Z", ".").Replace(strings.Join(rows, ""))},
		Phase:  Playing, Turn: 1, Teams: []Team{{Player: true}, {}, {}, {}, {}}, Order: []int{0},
	}}}
	for _, mark := range "12Z" {
		for _, at := range s.where(func(c Cell) bool { return rune(rows[c.Y][c.X]) == mark }) {
			if mark == 'Z' {
				s.Risen++
				s.Zombies = append(s.Zombies, &Zombie{Number: s.Risen, At: at, From: at, Fresh: true})
			} else {
				f := s.newFigure(at, Average, Arms{Weapon: Pistol, Rounds: 10})
				f.AP = f.freshAP()
			}
		}
	}
	return s
}

// racing makes it a race, in which the next card turned over is of this kind.
func (s stage) racing(next cardKind, cards ...Cell) stage {
	s.Scenario, s.Race.Cards = &Scenario{ID: RaceID, Race: true}, cards
	for i, c := range deck {
		if c.kind != next {
			s.Race.Drawn = append(s.Race.Drawn, i)
		}
	}
	return s
}

func (s stage) dice(purpose string, faces ...int) stage {
	s.cup.Script(purpose, faces...)
	return s
}

func (s stage) choose(id rules.ChoiceID) []rules.Event {
	s.t.Helper()
	events, err := s.Choose(s.Acting(), id)
	if err != nil {
		s.t.Fatalf("%s: %v", id, err)
	}
	return events
}

func (s stage) offers(id rules.ChoiceID) bool {
	_, offered := s.find(s.Acting(), id)
	return offered
}

func told(events []rules.Event, topic string) int {
	return len(slices.DeleteFunc(slices.Clone(events), func(e rules.Event) bool { return e.Topic() != topic }))
}

func is[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func begun(t testing.TB, id, seed string, settings ...rules.ChoiceID) *Game {
	t.Helper()
	s, err := Builtin(id)
	if err != nil {
		t.Fatal(err)
	}
	g, _ := New(s, dice.NewSeed(seed))
	for _, id := range append(settings, "game:begin") {
		if _, err := g.Choose(rules.Owner, id); err != nil {
			t.Fatalf("%s: %v", id, err)
		}
	}
	return g
}

func (g *Game) first() *Figure { return g.Figures[0] }

// one counts something as 1 if it is so, which keeps a table of expectations short.
func one(so bool) int {
	if so {
		return 1
	}
	return 0
}
