package dayone

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"dayone/rules/scene"
)

func TestAWaitForTheNightThatBeginsAtDuskEndsBeforeTheCenterpiece(t *testing.T) {
	for _, night := range []scene.Moment{anyNight, homeNight} {
		shelf, err := scene.Read(fstest.MapFS{"candle.txt": {Data: []byte(`storyline candle
			mode dayone
			begins at dusk
			=== lit
			-> later out
			-> later low
			=== low
			~ comes at ` + night + `
			=== out
			~ comes at centerpiece`)}})
		if err != nil {
			t.Fatal(err)
		}
		tb := sit(t)
		tb.shelf = shelf
		var shown []string
		for _, event := range tb.do(lastAct{barredDoor}).last {
			if event.Kind == scene.EventKind {
				shown = append(shown, fmt.Sprint(event.Facts.Get("scene")))
			}
		}
		if expected := []string{"lit", "low", "out"}; !slices.Equal(shown, expected) {
			t.Errorf("waiting for %s: got %v, want %v", night, shown, expected)
		}
	}
}
