package sim

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
)

// benchmark is the survivor whom the targets in docs/rules.md describe.
func benchmark(t testing.TB) dayone.Answers {
	t.Helper()
	return readAnswers(t, "testdata/benchmark.json")
}

func readAnswers(t testing.TB, file string) dayone.Answers {
	t.Helper()
	answers := dayone.DefaultAnswers()
	raw, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(raw, &answers)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

// summarize plays a trial, and fails the test if any run goes wrong.
func summarize(t *testing.T, trial Trial) Summary {
	t.Helper()
	summary, err := trial.Summarize(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

// firstDays plays the benchmark survivor's first day.
func firstDays(t *testing.T, s sample, policy Policy, part dayone.DayPart) Summary {
	t.Helper()
	answers := benchmark(t)
	answers.DayPart = part
	return summarize(t, Trial{Policy: policy, Runs: s.runs, Seed: s.seed, Answers: &answers})
}

// storyCampaigns plays the benchmark survivor's Story campaign.
func storyCampaigns(t *testing.T, s sample, policy Policy) Summary {
	t.Helper()
	return summarize(t, storyTrial(t, s, policy))
}

func storyTrial(t *testing.T, s sample, policy Policy) Trial {
	t.Helper()
	answers := benchmark(t)
	return Trial{Policy: policy, Runs: s.runs, Seed: s.seed, Answers: &answers, Campaign: campaign.Story, Length: campaign.Apocalypse}
}

// classicCampaigns plays Classic afresh, with care.
func classicCampaigns(t *testing.T, s sample) Summary {
	t.Helper()
	return summarize(t, Trial{Policy: Careful, Runs: s.runs, Seed: s.seed, Campaign: campaign.Classic, Afresh: true})
}

// boardGames plays a built-in scenario with its own settings.
func boardGames(t *testing.T, s sample, policy Policy, id string) Summary {
	t.Helper()
	scenario, err := board.Builtin(id)
	if err != nil {
		t.Fatal(err)
	}
	return summarize(t, Trial{Policy: policy, Runs: s.runs, Seed: s.seed, Scenario: scenario})
}

// carefulDayTargets are the first day's targets for the careful bot by day.
func carefulDayTargets(careful Summary) []target {
	return []target{
		between("median decisions", float64(careful.Decisions.Median), 25, 35),
		atLeast("fewest decisions of a survivor", float64(careful.FewestSurvived), 12),
		between("dead", ratio(careful.Endings["dead"], careful.Runs), 0.03, 0.10),
		atMost("bitten", ratio(careful.Bitten, careful.Runs), 0.30),
		atLeast("saw a zombie", ratio(careful.SawZombie, careful.Runs), 0.70),
	}
}

func TestACarefulFirstDayMeetsItsTargets(t *testing.T) {
	t.Parallel()
	hold(t, 400, func(s sample) []target {
		return carefulDayTargets(firstDays(t, s, Careful, "day"))
	})
}

// These few runs show only that no mode has become hopeless or certain. The long tests hold each to its real targets.
func TestEveryCampaignAndSetPieceCanBeWonAndLost(t *testing.T) {
	t.Parallel()
	wonAndLost := func(name string, summary Summary) []target {
		return []target{between(name+", won with care", ratio(summary.Endings["won"], summary.Runs), 0.05, 0.95)}
	}
	hold(t, 30, func(s sample) []target { return wonAndLost("story", storyCampaigns(t, s, Careful)) })
	hold(t, 60, func(s sample) []target { return wonAndLost("classic", classicCampaigns(t, s)) })
	for _, id := range board.SetPieces {
		hold(t, 8, func(s sample) []target { return wonAndLost(id, boardGames(t, s, Careful, id)) })
	}
}

func TestSomeoneFliesOutOfMostRaces(t *testing.T) {
	t.Parallel()
	hold(t, 10, func(s sample) []target {
		races := boardGames(t, s, Careful, board.RaceID)
		return []target{atLeast("races that someone flew out of", ratio(races.Board.FlewOut, s.runs), 0.70)}
	})
}

func TestTheBotsFollowTheBenchmarkRouteAndNeverLeaveASite(t *testing.T) {
	answers := benchmark(t)
	for _, policy := range []Policy{Careful, Reckless} {
		err := Trial{Policy: policy, Runs: 60, Seed: "route", Answers: &answers}.Each(t.Context(), func(run int, events []rules.Event) error {
			var route []string
			for _, event := range events {
				if event.Kind == "arrive" || event.Kind == "give-up" {
					route = append(route, event.Topic())
				}
			}
			const plan = "arrive/school arrive/partner arrive/supermarket arrive/home"
			got, ending := strings.Join(slices.Compact(route), " "), events[len(events)-1].Detail
			if !strings.HasPrefix(plan, got) || ending == "home" && got != plan {
				t.Errorf("%s, run %d: %s", policy, run, got)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkDayOne(b *testing.B) {
	answers := benchmark(b)
	trial := Trial{Policy: Careful, Seed: "benchmark", Answers: &answers, Skim: true}
	for run := 1; b.Loop(); run++ {
		if _, err := trial.play(run); err != nil {
			b.Fatal(err)
		}
	}
}
