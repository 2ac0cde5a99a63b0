package firstday

import (
	"fmt"
	"testing"

	"dayone/rules/dayone"
)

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
