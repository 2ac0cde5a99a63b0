package dayone_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
	"dayone/rules/scene"
)

func TestEveryTypeOfStepCanBeSaved(t *testing.T) {
	must(t, rulestest.CheckSteps(".", dayone.StepKinds, dayone.StepsTakenAtOnce))
}

func TestAStorylineCanBeSavedAfterAnyEffectOrCheck(t *testing.T) { probes().RunQuick(t) }

func probes() rulestest.Probing[dayone.Host] {
	arguments := map[string][]string{
		"costs": {"cash 1", "drives 1"}, "weapon": {"ax", "shotgun"}, "vehicle": {"truck 2", "motorcycle 0"}, "hours": {"1", "4"},
		"befriend": {"who"}, "estrange": {"who"}, "lead": {"cabin"}, "errand": {"wreck"}, "overrun": {"all", "all-but-one"},
		"weighs": {"1 small"}, "wrongs": {"5 large"}, "crowd": {"push", "brace", "go-round"}, "dead": {"push", "brace", "shoot"},
		"test": {"", "knack medic edge quiet"}, "hard-nerve": {"", "edge fortified"}, "zombies": {"", "cornered"},
	}
	const counted = "wounds noise defense fear reach food water medicine first-aid barricade equipment clothes fuel cash luxuries rounds"
	for name := range strings.FieldsSeq(counted) {
		arguments[name] = []string{"+1", "+50", "-50"}
	}
	return rulestest.Probing[dayone.Host]{
		Story: dayone.StoryMode, Playing: firstDayWith, Mistakes: dayone.CheckStorylines, Arguments: arguments,
		Approach: func(_ scene.ID, _ string, at scene.Moment) string { return rulestest.WaitFor("opening", at) },
		Soonest:  []scene.Moment{"crossroads", "road", "street", "site", "too-late", "dusk", "night", "centerpiece"},
		Quiet:    []scene.Moment{"crossroads", "dawn"},
	}
}

func firstDayWith(shelf *scene.Shelf) rulestest.Mode {
	return rulestest.Mode{
		New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
			game, _, err := dayone.NewWith(shelf, dayone.RandomAnswers(r), seed)
			return game, err
		},
		Load: func(saved []byte) (rules.Game, error) { return dayone.LoadWith(shelf, saved) },
	}
}
