package board

import (
	"fmt"
	"testing"
)

func TestAChoiceThatEndsTheGameSaysHow(t *testing.T) {
	s := errands(t, "mall", "truck", "power")
	s.first().Is = Out
	is(t, "going with too few", s.fact("game:leave", "ends"), "lost")
	guard, clerk := s.Figure("guard"), s.Figure("clerk")
	guard.At, clerk.At, clerk.Infected = Cell{7, 1}, Cell{8, 1}, true
	is(t, "stepping out before the last", s.fact("move:guard:H1", "ends"), "<nil>")
	is(t, "shooting one who can be spared", s.fact("shoot:guard:clerk", "ends"), "<nil>")
	s.choose("move:guard:H1")
	is(t, "going with enough", s.fact("game:leave", "ends")+" "+s.fact("game:leave", "behind"), "won 1")
	is(t, "stepping out last", s.fact("move:clerk:I1", "ends"), "won")

	s = set(t, Shambler, "12")
	s.Scenario.Least, s.Figures[1].Infected = 2, true
	is(t, "shooting one who is needed", s.fact("shoot:f1:f2", "ends"), "lost")
	is(t, "an early turn", s.fact("end:wait", "ends"), "")
	s.Limit = s.Turn
	is(t, "the last turn", s.fact("end:wait", "ends"), "lost")
	s.Scenario.Objectives = []Objective{{ID: "never", AP: 1}}
	is(t, "the last objective", s.fact("use:f1:never", "ends"), "won")
}

func TestErrandsLeaveOutWhatIsNoLongerNeeded(t *testing.T) {
	ids := func(s stage) (ids []string) {
		for _, o := range s.Errands(s.Figure("guard")) {
			ids = append(ids, o.ID)
		}
		return ids
	}
	is(t, "at first", fmt.Sprint(ids(stage{begun(t, "mall", "errands"), t})), "[truck power fuel]")
	is(t, "with the power on", len(ids(errands(t, "mall", "truck", "power"))), 0)
	is(t, "with the gate open", len(ids(errands(t, "mall", "truck", "fuel", "motor"))), 0)
}

func TestASaveWhoseZombiesAreMisnumberedIsRefused(t *testing.T) {
	for _, number := range []int{-1, 2} {
		g := begun(t, "mall", "numbers")
		is(t, "as it was saved", g.Check(), nil)
		g.Zombies[0].Number = number
		is(t, "refused", g.Check() != nil, true)
	}
}
