package story

import (
	"fmt"
	"strings"
	"testing"

	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/rules/sim"
)

func TestTheHardestAreTheBestThreeFromDifferentStorylines(t *testing.T) {
	var hardest Hardest
	for turn, m := range []struct {
		scene    string
		hardness int
	}{{"a/one", 3}, {"b/one", 2}, {"a/two", 1}, {"c/one", 0}, {"d/one", 1}, {"b/two", 5}} {
		hardest = hardest.With(Moment{Turn: turn, Poll: "scene/" + m.scene, Hardness: m.hardness})
	}
	var got []string
	for _, m := range hardest {
		got = append(got, strings.TrimPrefix(m.Poll, "scene/"))
	}
	if fmt.Sprint(got) != "[b/two a/one d/one]" {
		t.Errorf("got %v", got)
	}
}

func TestTwentyVariedDaysGiveAtLeastTwelveDifferentMoments(t *testing.T) {
	t.Parallel()
	best := map[string]bool{}
	for number := 1; number <= 20; number++ {
		setup, err := sim.Trial{Policy: sim.Careful, Seed: "moments"}.Setup(number)
		must(t, err)
		run, page, err := builtin(t).Rehearse(sim.Trial{}, setup, nil)
		must(t, err)
		var hardest Hardest
		for turn := 0; !run.Game.Over(); turn++ {
			choice, err := sim.Decide(run.Game, setup.Bot)
			must(t, err)
			asked := Entry{Page: page}
			page, err = run.Choose(choice.ID)
			must(t, err)
			if moment, found := MomentOf(turn, asked, Entry{Choice: choice.ID, Page: page}); found {
				hardest = hardest.With(moment)
			}
		}
		for _, moment := range hardest {
			if len(moment.Scene) == 0 || len(moment.Outcome) == 0 || moment.Setting == nil {
				t.Errorf("%s lacks its scene, its outcome or its setting", moment.Poll)
			}
		}
		best[hardest[0].Poll] = true
	}
	t.Logf("%d different moments", len(best))
	if len(best) < 12 {
		t.Errorf("there are only %v", best)
	}
}

func TestEveryHardChoiceFitsOnACard(t *testing.T) {
	t.Parallel()
	const longestQuestion, longestStakes = 12, 40
	library := builtin(t)
	for mode, storyMode := range map[Mode]scene.ModeName{DayOne: dayone.ModeName, Story: campaign.ModeName} {
		for _, s := range library.shelf.Scenes(storyMode) {
			for _, passage := range library.presenterOf(mode).Book().Script["choice/"+s.HardTopic()] {
				if passage.Words() > longestQuestion+longestStakes {
					t.Errorf("%s has %d words", s.Topic(), passage.Words())
				}
			}
		}
	}
}
