package views

import (
	"fmt"
	"testing"

	"dayone/rules/board"
)

func TestABlockOfWrecksIsDrawnAsOneVehicle(t *testing.T) {
	for squares, want := range map[string]string{"oooo.oooo.": "[bus]", "oo...oo...": "[truck]", "oo......oo": "[car car]"} {
		var symbols []string
		for _, p := range props(board.Ground{Width: 5, Squares: squares}) {
			symbols = append(symbols, p.symbol)
		}
		if got := fmt.Sprint(symbols); got != want {
			t.Errorf("%s: got %s, want %s", squares, got, want)
		}
	}
}
