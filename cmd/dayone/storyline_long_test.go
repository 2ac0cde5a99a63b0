//go:build long

package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/rules/sim"
	"dayone/rules/storylines"
)

// Most storylines come up in any large sample of games, and only the rest are searched for one by one.
func TestLongSimulateFindsEveryStoryline(t *testing.T) {
	shelf, err := storylines.Builtin()
	must(t, err)
	seen := map[rules.Value]bool{}
	for _, trial := range []sim.Trial{
		{Policy: sim.Careful, Runs: 1000},
		{Policy: sim.Reckless, Runs: 1000},
		{Policy: sim.Random, Runs: 1000},
		{Policy: sim.Careful, Runs: 300, Friends: dayone.MostVisitors},
		{Policy: sim.Careful, Runs: 200, Campaign: campaign.Story},
		{Policy: sim.Careful, Runs: 400, Campaign: campaign.Story, Length: campaign.Outbreak},
		{Policy: sim.Heedless, Runs: 200, Campaign: campaign.Story, FirstDay: sim.Reckless},
		{Policy: sim.Random, Runs: 300, Campaign: campaign.Story, FirstDay: sim.Random},
	} {
		trial.Seed = fmt.Sprint("storylines ", trial.Policy, trial.Runs)
		must(t, trial.Each(t.Context(), func(_ int, events []rules.Event) error {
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
