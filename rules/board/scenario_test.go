package board

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

func file(t testing.TB, id string) string {
	t.Helper()
	raw, err := scenarioFiles.ReadFile("scenarios/" + id + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

// errands has the owner's first figure do each objective, on a board with none of the dead and a die that always shows 6.
func errands(t *testing.T, id string, objectives ...string) stage {
	t.Helper()
	s := stage{begun(t, id, "errands"), t}
	s.Zombies, s.Reserve = nil, 0
	for _, name := range objectives {
		is(t, "ready before "+name, s.Ready(), false)
		o := s.Scenario.objective(name)
		f := s.first()
		if o.By != "" {
			f = s.Figure(o.By)
		}
		f.At, f.AP = o.At, o.AP
		s.dice("objective", 6).choose(rules.ChoiceID("use:" + f.ID + ":" + name))
	}
	is(t, "ready", s.Ready(), true)
	return s
}

// leave walks so many out, the wanted first, and goes without the rest.
func (s stage) leave(count int) Ending {
	squad := s.Squad(0)
	slices.SortStableFunc(squad, func(a, b *Figure) int { return one(b.Wanted) - one(a.Wanted) })
	for _, f := range squad[:count] {
		f.At = s.Scenario.Exit[0]
		s.arrive(f)
	}
	s.choose("game:leave")
	return s.Ending
}

func TestB11ToB14EachScenarioIsWonByItsAim(t *testing.T) {
	is(t, "the mall, by power", errands(t, "mall", "truck", "power").leave(2), Won)
	is(t, "the mall, by fuel", errands(t, "mall", "truck", "fuel", "motor").leave(2), Won)
	is(t, "the mall, alone", errands(t, "mall", "truck", "power").leave(1), Failed)
	is(t, "the gun shop, by trade", errands(t, "gunshop", "food", "trade", "kit", "birth").Ending, Won)
	is(t, "the gun shop, by rescue", errands(t, "gunshop", "kit", "birth", "coax", "rescue").Ending, Won)
	is(t, "the clinic", errands(t, "clinic", "office", "lab").leave(5), Won)
	is(t, "the clinic, short of one", errands(t, "clinic", "office", "lab").leave(4), Failed)
	is(t, "the marina", errands(t, "marina", "cruiser", "chandlery").leave(6), Won)
}

func TestB13TheFireStartsAndSpreads(t *testing.T) {
	s := stage{begun(t, "clinic", "fire"), t}.dice("fire", 5, 1)
	for _, want := range []int{0, 0, 1, 2} {
		s.spreadFire()
		is(t, fmt.Sprint("fires on turn ", s.Turn), strings.Count(s.Squares, string(Fire)), want)
		s.Turn++
	}
}

func TestB14TheOwnersCutMayBeABite(t *testing.T) {
	marina, _ := Builtin("marina")
	for d8, want := range map[int]bool{6: false, 7: true} {
		g, _ := New(marina, dice.Seed{})
		stage{g, t}.dice("bite", d8).choose("game:begin")
		is(t, "infected", g.Figure("owner").Infected, want)
	}
}

func TestHonorsGoOnlyToTheUnbitten(t *testing.T) {
	s := errands(t, "mall", "truck", "power")
	s.FirstKill, s.first().Kills, s.first().Infected, s.Figures[1].Kills = "driver", 9, true, 1
	s.first().Is, s.Figures[1].Is = Out, Out
	events := s.choose("game:leave")
	is(t, "first and most", [2]int{told(events, "honor/first"), told(events, "honor/most")}, [2]int{0, 1})
	is[rules.Value](t, "kills", events[len(events)-2].Facts.Get("count"), rules.Number(1))
}

func TestBH6AScenarioReadsAsEditorsSaveIt(t *testing.T) {
	text := file(t, "mall")
	want, _ := Builtin("mall")
	for name, saved := range map[string]string{
		"BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "trailing spaces": strings.ReplaceAll(text, "\n", "  \n"), "no last line break": strings.TrimSpace(text),
	} {
		if got, err := ReadScenario("mall", []byte(saved)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBH6AMistakeIsNamedWithItsLine(t *testing.T) {
	text := file(t, "mall")
	for _, c := range []struct{ was, now, says string }{
		{"zombies: shambler", "zombies: crawler", "crawler"}, {"turns: 18", "turns: 100", "from 1 to 99"}, {"decay: 1", "decoy: 1", "decoy"},
		{"  ..oo..............", "  ..oo.......?......", `"?" is not`}, {"  ...:..............", "  ...:.............", "17 squares"},
		{"at: C29,", "at: A29,", "nobody can stand on A29"}, {"at: B14", "at: Z14", "off the map"}, {"at: O23", "at: 23", "not a square"},
		{"weapon: rifle", "weapon: bazooka", "bazooka"}, {"id: clerk", "id: guard", "used once"}, {"needs: [fuel]", "needs: [motor]", `no objective called "motor"`},
		{"least: 2", "least: 4", "least"}, {"count: 3", "count: 41", "count"},
	} {
		before, _, _ := strings.Cut(text, c.was)
		line := 1 + strings.Count(before, "\n")
		_, err := ReadScenario("mall", []byte(strings.Replace(text, c.was, c.now, 1)))
		if got := fmt.Sprint(err); !strings.Contains(got, fmt.Sprintf("mall.yaml:%d:", line)) || !strings.Contains(got, c.says) {
			t.Errorf("%s, on line %d: %s", c.now, line, got)
		}
	}
	_, err := ReadScenario("mall", []byte(text+strings.Repeat("#", LargestScenario)))
	is(t, "too large", fmt.Sprint(err), "mall.yaml: it is larger than 32 KB")
}

// FuzzReadScenario holds that whatever is accepted can be played, saved and loaded.
func FuzzReadScenario(f *testing.F) {
	for _, id := range SetPieces {
		f.Add([]byte(file(f, id)))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		s, err := ReadScenario("fuzz", raw)
		if err != nil {
			return
		}
		g, _ := New(s, dice.Seed{})
		for turn := 0; turn < 8 && !g.Over(); turn++ {
			stage{g, t}.choose(g.Advise())
		}
		saved, _ := g.Save()
		if g, err = Load(saved); err == nil {
			err = g.Check()
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
