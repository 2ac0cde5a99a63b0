package board

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"dayone/rules"
)

// fact is what a choice that is on offer says of itself.
func (s stage) fact(id rules.ChoiceID, name string) string {
	s.t.Helper()
	for _, c := range s.Prompt(s.Acting()).Choices {
		if c.ID == id {
			return fmt.Sprint(c.Facts.Get(name))
		}
	}
	s.t.Fatalf("%s is not offered", id)
	return ""
}

func TestADangerMarkCountsTheDoorThatTheMoveOpens(t *testing.T) {
	s := set(t, Shambler, ".1+..Z")
	is(t, "in the doorway", s.fact("move:f1:C1", "danger"), "1")
	is(t, "behind the door", s.fact("move:f1:A1", "danger"), "0")
	is(t, "opening it, too far off", s.fact("open:f1:C1", "exposed"), "0")
	is(t, "opening it, in reach", set(t, Shambler, ".1+.Z").fact("open:f1:C1", "exposed"), "1")
}

func TestADangerMarkCountsWhatHappensBeforeTheDeadAct(t *testing.T) {
	is(t, "a door that may give", set(t, Walker, ".1+Z").fact("move:f1:A1", "danger"), "1")
	is(t, "a barricade that will hold", set(t, Walker, ".1bZ").fact("move:f1:A1", "danger"), "0")
	for turns, want := range map[int]string{1: "1", 2: "0"} {
		s := set(t, Runner, ".1...Z")
		s.Smoke = []Cloud{{At: Cell{3, 0}, Turns: turns}}
		is(t, fmt.Sprint("smoke with turns left: ", turns), s.fact("move:f1:A1", "danger"), want)
	}
	s := set(t, Shambler, "1__*")
	is(t, "fire", s.fact("move:f1:B1", "fire")+" "+s.fact("move:f1:C1", "fire"), "<nil> true")
	s = set(t, Walker, ".1+...").racing(nothing, Cell{5, 0})
	is(t, "a card", s.fact("move:f1:A1", "card")+" "+s.fact("move:f1:C1", "card"), "<nil> true")
}

func TestOneThatHasJustRisenDoesNotAttackAtOnce(t *testing.T) {
	s := set(t, Runner, "12")
	s.first().Armor = 20
	s.rise(s.Figures[1])
	for want := range 2 {
		s.zombiesAct()
		is(t, "attacks", len(slices.DeleteFunc(slices.Clone(s.log.Events), func(e rules.Event) bool { return e.Kind != "mauled" })), want)
	}
}

// A markCount is how many moves were made to squares marked safe, and how many to marked squares were attacked.
type markCount struct{ safe, attackedInDanger int }

// tryMarks plays a game, and at each turn tries some moves on copies of it. It fails if one marked safe is attacked before the
// figure's next turn. In the race the dead from under cards that were face down are left out, as the marks say.
func tryMarks(t *testing.T, id, seed string, turns, tries int, settings ...rules.ChoiceID) (count markCount) {
	t.Helper()
	g, r := begun(t, id, seed, settings...), rand.New(rand.NewPCG(uint64(len(seed)), uint64(seed[len(seed)-1])))
	for tried := 0; !g.Over() && g.Turn <= turns; (stage{g, t}).choose(g.Advise()) {
		actors := g.Actors(rules.Owner)
		if tried == g.Turn || len(actors) == 0 {
			continue
		}
		tried = g.Turn
		moves := slices.DeleteFunc(g.Choices(rules.Owner, actors[r.IntN(len(actors))]), func(c rules.Choice) bool { return c.Facts.Get("danger") == nil })
		r.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		safe := slices.DeleteFunc(slices.Clone(moves), isMarked)
		for _, move := range slices.Concat(moves[:min(len(moves), 1)], safe[:min(len(safe), tries)]) {
			marked := isMarked(move)
			switch attacked := attackedAfter(t, g, move, r.IntN(2) == 0); {
			case !marked && attacked:
				t.Errorf("%s %v, seed %s, turn %d: %s was marked safe, and was attacked", id, settings, seed, g.Turn, move.ID)
			case !marked:
				count.safe++
			case attacked:
				count.attackedInDanger++
			}
		}
	}
	return count
}

func isMarked(move rules.Choice) bool {
	return move.Facts.Get("danger").Holds() || move.Facts.Get("hazard") != nil
}

// attackedAfter makes a move on a copy of a game, and ends the turn. It reports whether anyone is attacked where the move put them.
func attackedAfter(t *testing.T, g *Game, move rules.Choice, follow bool) bool {
	t.Helper()
	saved, _ := g.Save()
	trial, err := Load(saved)
	if err != nil {
		t.Fatal(err)
	}
	s := stage{trial, t}
	s.choose(move.ID)
	end := rules.ChoiceID("end:wait")
	if follow && s.offers("end:follow") {
		end = "end:follow"
	}
	if !s.offers(end) || s.Turn > g.Turn {
		return false
	}
	moved := map[rules.PersonID]Cell{}
	for i, f := range g.Figures {
		if now := s.Figures[i]; now.At != f.At {
			moved[f.Who] = now.At
		}
	}
	for _, e := range s.choose(end) {
		b := e.View.(*Board)
		if b.Turn > g.Turn+1 || e.Topic() == "card/zombies" || e.Topic() == "card/horde" {
			break
		}
		if e.Kind == "mauled" || e.Kind == "burned" {
			victim := b.figures(func(f *Figure) bool { return f.Who == e.Facts.Get("who").(rules.People)[0] })[0]
			if at, ok := moved[victim.Who]; ok && at == victim.At {
				return true
			}
		}
	}
	return false
}

func TestASquareMarkedSafeIsNeverAttackedThatTurn(t *testing.T) {
	safe := 0
	for seed, kind := range []rules.ChoiceID{"ammo:plenty", "ammo:scarce", "ammo:plenty", "zombies:walker", "zombies:runner"} {
		safe += tryMarks(t, "mall", fmt.Sprint("marks-", seed), 5, 12, kind).safe
	}
	is(t, "squares marked safe were tried", safe > 30, true)
}
