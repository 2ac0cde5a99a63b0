//go:build long

package board_test

import (
	"testing"

	"dayone/rules/board"
	"dayone/rules/rulestest"
)

func TestLongSuiteOfEveryMode(t *testing.T) {
	for _, id := range append([]string{board.RaceID}, board.SetPieces...) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			rulestest.Run(t, mode(t, id))
		})
	}
}
