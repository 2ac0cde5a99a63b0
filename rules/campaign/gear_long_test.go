//go:build long

package campaign_test

import (
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/sim"
)

func TestLongEveryItemAndVehicleIsUsed(t *testing.T) {
	t.Parallel()
	const runs, fewest = 1000, 30
	campaigns := map[string]int{}
	trial := sim.Trial{Policy: sim.Careful, Runs: runs, Seed: "gear", Campaign: campaign.Story, Length: campaign.Apocalypse}
	err := trial.Each(t.Context(), func(_ int, events []rules.Event) error {
		used := map[string]bool{}
		for _, e := range events {
			campaign.Uses(e, used)
		}
		for thing := range used {
			campaigns[thing]++
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, thing := range campaign.Gear() {
		t.Logf("%s: %d", thing, campaigns[thing])
		if campaigns[thing] < fewest {
			t.Errorf("%s was used in %d of %d campaigns", thing, campaigns[thing], runs)
		}
	}
}
