//go:build long

package main

import (
	"encoding/json"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/rules/sim"
	"dayone/rules/storylines"
)

// Most storylines come up in any large sample of first days, and only the rest are searched for one by one.
func TestLongSimulateFindsEveryStoryline(t *testing.T) {
	shelf, err := storylines.Builtin()
	must(t, err)
	seen := map[rules.Value]bool{}
	for _, policy := range []sim.Policy{sim.Careful, sim.Reckless, sim.Random} {
		must(t, sim.Trial{Policy: policy, Runs: 1500, Seed: "storylines"}.Each(t.Context(), func(_ int, events []rules.Event) error {
			for _, event := range events {
				if event.Kind == scene.EventKind {
					seen[event.Facts.Get("storyline")] = true
				}
			}
			return nil
		}))
	}
	for _, storyline := range shelf.All() {
		if seen[rules.Word(storyline.ID)] {
			continue
		}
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
