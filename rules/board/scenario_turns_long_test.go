//go:build long

package board

import (
	"fmt"
	"testing"
)

func TestLongBH6TheCheckerAgreesWithEveryWayOfPlaying(t *testing.T) {
	for _, c := range []struct {
		mazes, figures int
		vehicle        bool
	}{{80, 1, false}, {60, 2, false}, {40, 1, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			t.Parallel()
			won, lost, acceptedButLost := compareWithPlay(t, c.mazes, c.figures, c.vehicle)
			is(t, "both kinds were tried", won > 5 && lost > 5, true)
			is(t, "accepted, and cannot be won", acceptedButLost, 0)
		})
	}
}
