package story

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
)

func TestStandInsAreNobodysRealNameAndNeverEachOthers(t *testing.T) {
	library := builtin(t)
	n := narrator.New(library.presenterOf(DayOne).Book())
	// The worst case: a full house, all named from the list that their stand-ins come from.
	names := n.List("stand-ins/they")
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
		for _, name := range n.List("stand-ins/" + kind) {
			if slices.Contains(slices.Concat(n.List("names/she"), n.List("names/he"), n.List("names/they"), n.List("names/pet")), name) {
				t.Errorf("a stranger could be called %s too", name)
			}
		}
	}
}
