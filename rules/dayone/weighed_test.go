package dayone

import (
	"testing"

	"dayone/rules"
)

func TestOnlyAGraveWrongIsHeldAgainstThePlayerByThoseWhoSawIt(t *testing.T) {
	d := Day{Weighed: []Weighed{
		{Weight: graveWrong - 1, Wrong: true, Witnesses: []rules.PersonID{"early", "late"}},
		{Weight: graveWrong, Wrong: true, Witnesses: []rules.PersonID{"late"}},
	}}
	for id, want := range map[rules.PersonID]bool{"early": false, "late": true, "absent": false} {
		if got := d.sawGraveWrong(id); got != want {
			t.Errorf("sawGraveWrong(%q) = %v, want %v", id, got, want)
		}
	}
}
