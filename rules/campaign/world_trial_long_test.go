//go:build long

package campaign_test

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules/campaign"
	"dayone/rules/sim"
)

// The rarest things occur only three or four times in a thousand campaigns, so one thousand can miss them by chance.
// Another thousand is played for as long as anything is unseen, up to a limit.
func TestLongCampaignsShowEverythingAndPlayFair(t *testing.T) {
	t.Parallel()
	const mostThousands = 6
	unseen, seen := campaign.Everything(), map[string]bool{}
	for thousand := 1; thousand <= mostThousands && len(unseen) > 0; thousand++ {
		crises := 0
		for policy, runs := range map[sim.Policy]int{sim.Careful: 100, sim.Heedless: 150, sim.Reckless: 350, sim.Random: 400} {
			crises += playFairly(t, policy, runs, fmt.Sprint("everything ", thousand), seen)
		}
		if crises < 500 {
			t.Errorf("only %d crises were looked at", crises)
		}
		for _, block := range campaign.StatBlocks() {
			if !seen[block] {
				t.Fatalf("%s was not met in the first thousand", block)
			}
		}
		unseen = slices.DeleteFunc(unseen, func(thing string) bool { return seen[thing] })
	}
	if len(unseen) > 0 {
		t.Errorf("these never occurred: %v", unseen)
	}
}
