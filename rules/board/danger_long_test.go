//go:build long

package board

import (
	"fmt"
	"testing"

	"dayone/rules"
)

func TestLongASquareMarkedSafeIsNeverAttackedThatTurn(t *testing.T) {
	for _, id := range append([]string{RaceID}, SetPieces...) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			settings := []rules.ChoiceID{"ammo:plenty", "zombies:walker", "zombies:runner"}
			if id == RaceID {
				settings = []rules.ChoiceID{"teams:5", "limit:on"}
			}
			var all markCount
			for seed := range 6 {
				count := tryMarks(t, id, fmt.Sprint("marks-", seed), 12, 10, settings[seed%len(settings)])
				all.safe += count.safe
				all.attackedInDanger += count.attackedInDanger
			}
			t.Logf("%+v", all)
			is(t, "many safe squares were tried, and some marked ones were attacked", all.safe > 200 && all.attackedInDanger > 0, true)
		})
	}
}
