package sim

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
)

// benchmark is the survivor whom the targets in docs/rules.md describe.
func benchmark(t testing.TB) dayone.Answers {
	t.Helper()
	answers := dayone.DefaultAnswers()
	raw, err := os.ReadFile("testdata/benchmark.json")
	if err == nil {
		err = json.Unmarshal(raw, &answers)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func TestTheBalanceTargetsHold(t *testing.T) {
	const runs = 5000
	measure := func(policy Policy, part dayone.DayPart) Summary {
		answers := benchmark(t)
		answers.DayPart = part
		summary, err := Trial{Policy: policy, Runs: runs, Seed: "targets", Answers: &answers}.Summarize(t.Context(), func() {})
		if err != nil {
			t.Fatal(err)
		}
		return summary
	}
	careful, reckless, byNight := measure(Careful, "day"), measure(Reckless, "day"), measure(Careful, "night")
	dead := float64(careful.Endings["dead"])
	hold(t, []target{
		{"median decisions", float64(careful.Decisions.Median), 20, 45},
		{"fewest decisions of a survivor", float64(careful.FewestSurvived), 12, 45},
		{"dead", dead / runs, 0.03, 0.10},
		{"dead when reckless, over dead when careful", float64(reckless.Endings["dead"]) / dead, 1.5, runs},
		{"dead by night, over dead by day", float64(byNight.Endings["dead"]) / dead, 1.1, runs},
		{"bitten", float64(careful.Bitten) / runs, 0, 0.30},
		{"saw a zombie", float64(careful.SawZombie) / runs, 0.70, 1},
	})
}

type target struct {
	figure           string
	got, least, most float64
}

func hold(t *testing.T, targets []target) {
	t.Helper()
	for _, target := range targets {
		t.Logf("%s: %.3f", target.figure, target.got)
		if target.got < target.least || target.got > target.most {
			t.Errorf("%s is %.3f, and should be from %v to %v", target.figure, target.got, target.least, target.most)
		}
	}
}

func TestTheBotsFollowTheBenchmarkRouteAndNeverLeaveASite(t *testing.T) {
	answers := benchmark(t)
	for _, policy := range []Policy{Careful, Reckless} {
		err := Trial{Policy: policy, Runs: 200, Seed: "route", Answers: &answers}.Each(t.Context(), func(run int, events []rules.Event) error {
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
