//go:build long

package main

import (
	"encoding/json"
	"strings"
	"testing"

	"dayone/rules/storylines"
)

func TestLongSimulateFindsEveryStoryline(t *testing.T) {
	shelf, err := storylines.Builtin()
	must(t, err)
	for _, storyline := range shelf.All() {
		t.Run(string(storyline.ID), func(t *testing.T) {
			t.Parallel()
			var summary storylineSummary
			must(t, json.Unmarshal([]byte(output(t, "simulate", "--storyline", string(storyline.ID), "--runs", "1", "--json")), &summary))
			if len(summary.Scenes) == 0 {
				t.Errorf("none of its scenes was shown: %+v", summary)
			}
		})
	}
}

func TestLongCheckPassesOnAVerySmallSample(t *testing.T) {
	if out := output(t, "check", "--runs", "3"); strings.Contains(out, "Problems:") || !strings.Contains(out, "In 3 runs") {
		t.Error(out)
	}
}
