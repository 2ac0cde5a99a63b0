//go:build long

package campaign_test

import (
	"testing"

	"dayone/rules/campaign"
	"dayone/rules/sim"
)

func TestLongAThousandCampaignsShowEverythingAndPlayFair(t *testing.T) {
	t.Parallel()
	seen, crises := map[string]bool{}, 0
	for policy, runs := range map[sim.Policy]int{sim.Careful: 100, sim.Heedless: 150, sim.Reckless: 350, sim.Random: 400} {
		crises += playFairly(t, policy, runs, seen)
	}
	for _, thing := range campaign.Everything() {
		if !seen[thing] {
			t.Errorf("%s never occurred", thing)
		}
	}
	if crises < 500 {
		t.Errorf("only %d crises were looked at", crises)
	}
}
