package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
	"dayone/rules/scene"
	"dayone/rules/sim"
)

func TestEveryTypeOfStepCanBeSaved(t *testing.T) {
	if err := rulestest.CheckSteps(".", campaign.StepKinds, nil); err != nil {
		t.Error(err)
	}
}

func TestAStorylineCanBeSavedAfterAnyEffectOrCheck(t *testing.T) { probes().RunQuick(t) }

func probes() rulestest.Probing[campaign.Host] {
	arguments := map[string][]string{
		"costs": {"resources 1"}, "item": {"ax"}, "need": {"hinges", "antibiotics", "fan-belt"}, "make-do": {"hinges"},
		"deed": {"probed"}, "dead": {"2", "", "50"},
		"hurt": {"1", "who 9", "everyone 5"}, "heal": {"1", "who 50"}, "infect": {"1", "everyone 50", "-50"}, "fear": {"1", "everyone 50", "-50"},
		"injure": {"ankle"}, "gang-recalls": {"truce", "fallen"}, "neighbors-recall": {"helped", "robbed"}, "threat": {"horde", "quarrel"}, "spread": {"herd"},
		"grit": {"", "plus who.regard<1"},
	}
	for name := range strings.FieldsSeq("resources supplies luxuries light noise wound dent hits forward") {
		arguments[name] = []string{"+1", "+50", "-50"}
	}
	for name := range strings.FieldsSeq("bond apart warm cool repay reunite rescue kill lose estrange befriend recruit") {
		arguments[name] = []string{"who"}
	}
	arguments["improve"], arguments["no-seat"], arguments["set-piece"] = []string{"roof"}, []string{"who"}, []string{"mall"}
	return rulestest.Probing[campaign.Host]{
		Story: campaign.StoryMode, Playing: storyWith, Mistakes: campaign.CheckStorylines, Arguments: arguments, Approach: approach,
		Soonest: []scene.Moment{"evening", "morning", "arrival", "meeting", "out", "haven", "fight", "threat"},
		Final:   []string{"found"},
		Quiet:   []scene.Moment{"morning", "evening"},
	}
}

// approach makes the probe a threat if it is to head one off, since only a threat's own scene can.
func approach(id scene.ID, effect string, at scene.Moment) string {
	switch {
	case at != "threat":
		return rulestest.WaitFor("morning", at)
	case effect != "head-off":
		return ""
	}
	return fmt.Sprintf(`begins at morning
		pace 3
		fronts haven
		=== start
		~ threat %s
		Text.
		=== sign-1
		Text.
		=== sign-2
		Text.
		=== sign-3
		Text.
		=== crisis
		Text.
		* bear: Bear it
		Text.
		=== head-off
		Text.
		* act: Do something
		-> act
		=== act`, id)
}

func storyWith(shelf *scene.Shelf) rulestest.Mode {
	return rulestest.Mode{
		New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
			setup, err := sim.Trial{Policy: sim.Careful, Seed: fmt.Sprint(r.Int()), Campaign: campaign.Story}.Setup(1)
			if err != nil {
				return nil, err
			}
			game, _, err := campaign.NewWith(shelf, campaign.Story, setup.Legacy, seed)
			return game, err
		},
		Load: func(saved []byte) (rules.Game, error) { return campaign.LoadWith(shelf, saved) },
	}
}
