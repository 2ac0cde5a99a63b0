package sim

import (
	"math"
	"testing"

	"dayone/rules/campaign"
)

func TestClassicMatchesItsCheckFigures(t *testing.T) {
	t.Parallel()
	const runs = 1200
	s, err := Trial{Policy: Careful, Runs: runs, Seed: "check figure", Campaign: campaign.Classic, Afresh: true}.Summarize(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	for figure, c := range map[string]struct {
		count int
		want  float64
	}{"won": {s.Endings["won"], 0.194}, "dead on the first day": {s.Campaign.DeadOnFirstDay, 0.087}} {
		if got := float64(c.count) / runs; math.Abs(got-c.want) > 3*math.Sqrt(c.want*(1-c.want)/runs) {
			t.Errorf("%s: %.3f, and should be within three standard errors of %.3f", figure, got, c.want)
		}
	}
	// The median of some 230 wins has a standard error of about 14 days.
	if day := s.Campaign.DaysToWin.Median; day < 403-42 || day > 403+42 {
		t.Errorf("the median win is on day %d", day)
	}
}

func TestStoryMeetsItsTargets(t *testing.T) {
	t.Parallel()
	const runs = 600
	answers := benchmark(t)
	measure := func(policy Policy) Summary {
		s, err := Trial{Policy: policy, Runs: runs, Seed: "targets", Answers: &answers, Campaign: campaign.Story, Length: campaign.Apocalypse}.Summarize(t.Context(), func() {})
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	careful, heedless, random := measure(Careful), measure(Heedless), measure(Random)
	c, defeats := careful.Campaign, float64(careful.Endings["dead"])
	hold(t, []target{
		{"wins", float64(careful.Endings["won"]) / runs, 0.45, 0.70},
		{"what heeding signs is worth", float64(careful.Endings["won"]-heedless.Endings["won"]) / runs, 0.10, 1},
		{"median day of winning", float64(c.DaysToWin.Median), 22, 40},
		{"a new Ally by day 7", float64(c.AllyByDaySeven) / runs, 0.70, 1},
		{"dead within three days", float64(c.DeadInThreeDays) / runs, 0, 0.04},
		{"decisions a day", careful.Decisions.Mean * runs / float64(c.Days), 4, 9},
		{"random wins", float64(random.Endings["won"]) / runs, 0, 0.10},
		{"defeats by wounds", float64(c.Defeats["wounds"]) / defeats, 0.001, 0.8},
		{"defeats by infection", float64(c.Defeats["infection"]) / defeats, 0.001, 0.8},
		{"defeats by hunger", float64(c.Defeats["hunger"]) / defeats, 0.001, 0.8},
	})
}
