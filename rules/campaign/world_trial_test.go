package campaign_test

import (
	"fmt"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/sim"
)

func TestTheWorldPlaysFair(t *testing.T) {
	t.Parallel()
	if crises := playFairly(t, sim.Heedless, 40, "fair", map[string]bool{}); crises == 0 {
		t.Error("no crisis was looked at")
	}
}

// playFairly plays Story campaigns, and fails the test if a crisis or a blow comes with no warning.
// It adds whatever occurred to seen, and returns the number of crises.
func playFairly(t *testing.T, policy sim.Policy, runs int, seed string, seen map[string]bool) (crises int) {
	t.Helper()
	trial := sim.Trial{Policy: policy, Runs: runs, Seed: seed, Campaign: campaign.Story, Length: campaign.Apocalypse}
	err := trial.Each(t.Context(), func(run int, events []rules.Event) error {
		for _, e := range events {
			campaign.Shows(e, seen)
		}
		n, err := crisesWereSignaled(events)
		crises += n
		if err == nil {
			err = directorPacedItself(events)
		}
		if err != nil {
			return fmt.Errorf("%s run %d: %w", policy, run, err)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return crises
}

// crisesWereSignaled wants all three signs before each, on different mornings, and none of them left over from an earlier countdown.
func crisesWereSignaled(events []rules.Event) (crises int, err error) {
	signs := map[rules.Value][]int{}
	for _, e := range events {
		camp, _ := e.View.(*campaign.Camp)
		switch threat := e.Facts.Get("threat"); {
		case e.Kind == "sign" && e.Facts.Get("signs") == rules.Number(1):
			signs[threat] = []int{camp.Day}
		case e.Kind == "sign":
			signs[threat] = append(signs[threat], camp.Day)
		case e.Kind == "situation" && e.Facts.Get("crisis").Holds():
			if days := signs[threat]; len(days) != campaign.SignsBeforeACrisis || days[0] >= days[1] || days[1] >= days[2] {
				return crises, fmt.Errorf("%s came on day %d, after signs on days %v", threat, camp.Day, days)
			}
			crises++
			fallthrough
		case e.Kind == "headed-off":
			delete(signs, threat)
		}
	}
	return crises, nil
}

// directorPacedItself wants a warning between any blow and the next one that is not in a fight.
func directorPacedItself(events []rules.Event) error {
	warned := false
	for _, e := range events {
		fighting := e.Facts.Get("scene") == rules.Word("fight") || e.Facts.Get("scene") == rules.Word("wheel")
		switch e.Facts.Get("force") {
		case rules.Word("warning"):
			warned = true
		case rules.Word("blow"):
			if !warned && !fighting {
				return fmt.Errorf("%s came with no warning", e.Detail)
			}
			warned = false
		}
	}
	return nil
}
