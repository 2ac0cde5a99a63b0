package scene

import (
	"fmt"
	"slices"
	"testing"
)

func TestWhatWasSeenIsListedOnceWithTheLatestLast(t *testing.T) {
	first := &State{Seen: []ID{"oldest", "twice"}, Begun: []ID{"lift"}}
	second := &State{Begun: []ID{"twice", "parrot"}}
	if got := SeenIn(first, second); !slices.Equal(got, []ID{"oldest", "lift", "twice", "parrot"}) {
		t.Errorf("got %v", got)
	}
}

func TestTheOldestThatWereSeenAreForgotten(t *testing.T) {
	var run State
	for i := range mostSeen + 1 {
		run.MarkBegun(ID(fmt.Sprint("storyline-", i)))
	}
	next := State{Seen: SeenIn(&run)}
	if err := next.Check(1); err != nil || next.Familiarity("storyline-0") != 0 || next.Familiarity("storyline-1") != 1 {
		t.Errorf("%d were kept, from %s on: %v", len(next.Seen), next.Seen[0], err)
	}
}

func TestTheLeastFamiliarAreTheUnseenOrElseTheOldest(t *testing.T) {
	var openings []Opening
	for _, id := range []ID{"a", "b", "c"} {
		openings = append(openings, Opening{Storyline: &Storyline{ID: id}})
	}
	for expected, seen := range map[string][]ID{"abc": nil, "ac": {"b"}, "c": {"c", "a", "b"}} {
		got := ""
		for _, opening := range (&State{Seen: seen}).LeastFamiliar(openings) {
			got += string(opening.ID)
		}
		if got != expected {
			t.Errorf("after %v: got %s, want %s", seen, got, expected)
		}
	}
}
