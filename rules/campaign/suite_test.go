package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
	"dayone/rules/sim"
)

// anyCampaign describes a rule set to the suite. Most games follow a first day that was played at random.
func anyCampaign(set campaign.RuleSet) rulestest.Mode {
	return rulestest.Mode{
		New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
			trial := sim.Trial{Policy: sim.Careful, Seed: fmt.Sprint(r.Int()), Campaign: set, Afresh: r.IntN(4) == 0, FirstDay: sim.Random}
			setup, err := trial.Setup(1)
			if err != nil {
				return nil, err
			}
			game, _, err := campaign.New(set, setup.Legacy, seed)
			return game, err
		},
		Load:   func(saved []byte) (rules.Game, error) { return campaign.Load(saved) },
		Longer: 4,
	}
}

func TestTheSuiteOfEveryMode(t *testing.T) {
	for _, set := range []campaign.RuleSet{campaign.Classic, campaign.Story} {
		t.Run(string(set), func(t *testing.T) { rulestest.RunQuick(t, anyCampaign(set)) })
	}
}
