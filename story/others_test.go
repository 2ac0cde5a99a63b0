package story

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules/dayone"
)

func TestStandInsAreNobodysRealNameAndNeverEachOthers(t *testing.T) {
	library := builtin(t)
	n := library.narrator(firstDayBook)
	// The worst case: a full house, all named from the list that their stand-ins come from.
	names := n.list("stand-ins/they")
	cast := Cast{dayone.You: {Name: names[0]}, dayone.Partner: {Name: names[1] + " Smith"}, dayone.Other: {Name: names[2]}, "neighbor": {Name: "Deb"}}
	for i := 1; i <= dayone.MaxChildren; i++ {
		cast[dayone.Child(i)] = Person{Name: names[2+i]}
	}
	for key := range 50 {
		shown := library.Disguised(cast, Disguise{Nickname: names[11]}, fmt.Sprint(key))
		used := slices.Clone(names[:11])
		for id, person := range shown {
			if slices.Contains(used, person.Name) {
				t.Fatalf("%s is %s in %v", id, person.Name, shown)
			}
			used = append(used, person.Name)
		}
		if shown["neighbor"] != cast["neighbor"] || cast[dayone.You].Name != names[0] {
			t.Fatal("a stranger was renamed, or the real cast was")
		}
	}
	for _, kind := range []string{"she", "he", "they", "pet"} {
		for _, name := range n.list("stand-ins/" + kind) {
			if slices.Contains(slices.Concat(n.list("names/she"), n.list("names/he"), n.list("names/they"), n.list("names/pet")), name) {
				t.Errorf("a stranger could be called %s too", name)
			}
		}
	}
}

func TestWhereTwoDaysPart(t *testing.T) {
	leg := func(kind dayone.SiteKind, arrival int) dayone.Leg {
		return dayone.Leg{To: dayone.Site{Kind: kind}, Arrival: arrival}
	}
	mine := []dayone.Leg{leg("bank", 1), leg("gas", 3)}
	for want, theirs := range map[string][]dayone.Leg{
		"never 2 -1": mine, "place 0 1": {leg("gas", 2)}, "place 1 3": {mine[0], leg("home", 4)},
		"hour 1 2": {mine[0], leg("gas", 2)}, "stopped 1 3": mine[:1], "stopped 0 1": nil,
	} {
		for _, pair := range [][2][]dayone.Leg{{mine, theirs}, {theirs, mine}} {
			if how, shared, clock := parting(pair[0], pair[1]); fmt.Sprint(how, " ", shared, clock) != want {
				t.Errorf("got %s %d %d, want %s", how, shared, clock, want)
			}
		}
	}
}
