//go:build long

package sim

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/scene"
)

var campaignsToShape = flag.Int("campaigns", 250, "how many campaigns of each length the test of their shape plays")

// A shape counts what makes some campaigns a story.
type shape struct {
	wins, winsThatRecallDayOne, winsWithTwoCompanions, winsWithAFinale, winsAfterMovingOn int
	decisions, aboutPeople, introducedAgain                                               int
	winsWithAFamilyStory                                                                  int
	decisionsToWin                                                                        []int
}

func (s *shape) add(events []rules.Event) {
	returned, introduced := map[rules.Value]bool{}, map[string]bool{}
	companionScenes, finale, familyScenes := map[rules.Value]int{}, 0, 0
	var camp *campaign.Camp
	for _, e := range events {
		if view, inCamp := e.View.(*campaign.Camp); inCamp {
			camp = view
		}
		switch {
		case e.Kind == scene.EventKind:
			storyline, part := e.Facts.Get("storyline"), e.Facts.Get("part")
			if e.Facts.Get("asks").Holds() && (part != nil || e.Facts.Get("who").Holds()) {
				s.aboutPeople++
			}
			if number(e.Facts, "began") == 1 {
				returned[storyline] = true
			}
			switch part {
			case rules.Word(scene.Companion):
				companionScenes[storyline]++
			case rules.Word(scene.Finale):
				finale++
			case rules.Word(scene.Family):
				familyScenes++
			}
			who, _ := e.Facts.Get("who").(rules.People)
			for _, id := range who {
				introduced[fmt.Sprint(rules.People{id})] = true
			}
		case e.Topic() == "person/first":
			who := fmt.Sprint(e.Facts.Get("who"))
			if introduced[who] {
				s.introducedAgain++
			}
			introduced[who] = true
		}
	}
	s.decisions += camp.Decisions
	if camp.Ending != campaign.Won {
		return
	}
	s.wins++
	s.decisionsToWin = append(s.decisionsToWin, camp.Decisions)
	wellKnown := 0
	for _, scenes := range companionScenes {
		if scenes >= 4 {
			wellKnown++
		}
	}
	for counter, counts := range map[*int]bool{
		&s.winsThatRecallDayOne: len(returned) >= 2, &s.winsWithTwoCompanions: wellKnown >= 2,
		&s.winsWithAFinale: finale >= 3, &s.winsAfterMovingOn: camp.Area.Number > 1,
		&s.winsWithAFamilyStory: familyScenes >= 4,
	} {
		if counts {
			*counter++
		}
	}
}

func TestLongACampaignHasTheShapeOfAStory(t *testing.T) {
	t.Parallel()
	for _, length := range []campaign.Length{campaign.Outbreak, campaign.Apocalypse} {
		t.Run(string(length), func(t *testing.T) {
			answers := readAnswers(t, "testdata/benchmark.json")
			hold(t, *campaignsToShape, func(sample sample) []target {
				var s shape
				trial := Trial{Policy: Careful, Runs: sample.runs, Seed: sample.seed, Answers: &answers, Campaign: campaign.Story, Length: length}
				err := trial.Each(t.Context(), func(_ int, events []rules.Event) error {
					s.add(events)
					return nil
				})
				if err != nil {
					t.Fatal(err)
				}
				return s.targets(length, sample.runs)
			})
		})
	}
}

func (s *shape) targets(length campaign.Length, runs int) []target {
	targets := []target{
		atMost("people introduced again", float64(s.introducedAgain), 0),
		atLeast("wins in which two storylines of Day One return", ratio(s.winsThatRecallDayOne, s.wins), 0.85),
		atLeast("wins in which two companions reach a fourth scene", ratio(s.winsWithTwoCompanions, s.wins), 0.75),
		atLeast("wins with a finale of three scenes", ratio(s.winsWithAFinale, s.wins), 1),
		atLeast("wins with four scenes of the family's", ratio(s.winsWithAFamilyStory, s.wins), 0.85),
		atLeast("decisions about people", ratio(s.aboutPeople, s.decisions), 0.40),
	}
	if length == campaign.Apocalypse {
		return append(targets, atLeast("wins after moving on", ratio(s.winsAfterMovingOn, s.wins), 0.5))
	}
	return append(targets,
		between("flown out", ratio(s.wins, runs), 0.50, 0.75),
		atMost("median decisions to fly out", float64(spreadOf(slices.Clone(s.decisionsToWin)).Median), 90))
}
