//go:build long

package sim

import (
	"math"
	"slices"
	"testing"

	"dayone/rules/board"
)

// The targets are those of docs/balance.md. At the rates measured there, each sample is large enough
// that new dice alone fail its test less than once in 1,000 times.

func TestLongTheFirstDayMeetsItsTargets(t *testing.T) {
	t.Parallel()
	hold(t, 2000, func(s sample) []target {
		careful := firstDays(t, s, Careful, "day")
		reckless := firstDays(t, s, Reckless, "day")
		byNight := firstDays(t, s, Careful, "night")
		dead := careful.Endings["dead"]
		return append(carefulDayTargets(careful),
			atLeast("dead when reckless, over dead when careful", ratio(reckless.Endings["dead"], dead), 1.5),
			atLeast("dead by night, over dead by day", ratio(byNight.Endings["dead"], dead), 1.1),
		)
	})
}

// Classic has exact figures in place of ranges, and must come within three standard errors of each.
func TestLongClassicMatchesItsCheckFigures(t *testing.T) {
	t.Parallel()
	hold(t, 1200, func(s sample) []target {
		near := func(figure string, got, want, deviationOfOneRun float64) target {
			margin := 3 * deviationOfOneRun / math.Sqrt(float64(s.runs))
			return between(figure, got, want-margin, want+margin)
		}
		nearRate := func(figure string, count int, want float64) target {
			return near(figure, ratio(count, s.runs), want, math.Sqrt(want*(1-want)))
		}
		classic := classicCampaigns(t, s)
		return []target{
			nearRate("wins", classic.Endings["won"], 0.194),
			nearRate("dead on the first day", classic.Campaign.DeadOnFirstDay, 0.087),
			// In 1,200 runs, the median day has a standard error of about 14.
			near("median day of winning", float64(classic.Campaign.DaysToWin.Median), 403, 14*math.Sqrt(1200)),
		}
	})
}

func TestLongStoryMeetsItsTargets(t *testing.T) {
	t.Parallel()
	hold(t, 600, func(s sample) []target {
		careful, heedless := storyCampaigns(t, s, Careful), storyCampaigns(t, s, Heedless)
		badStart := storyTrial(t, s, Careful)
		badStart.FirstDay = Random
		afterABadDay := summarize(t, badStart)
		c, wins, defeats := careful.Campaign, careful.Endings["won"], careful.Endings["dead"]
		return []target{
			between("wins", ratio(wins, s.runs), 0.45, 0.70),
			atLeast("what heeding signs is worth", ratio(wins-heedless.Endings["won"], s.runs), 0.05),
			atLeast("what a good Day One is worth", ratio(wins-afterABadDay.Endings["won"], s.runs), 0.10),
			between("median day of winning", float64(c.DaysToWin.Median), 22, 40),
			atLeast("a new Ally by day 7", ratio(c.AllyByDaySeven, s.runs), 0.70),
			atMost("dead within three days", ratio(c.DeadInThreeDays, s.runs), 0.04),
			between("decisions a day", careful.Decisions.Mean/ratio(c.Days, s.runs), 4, 9),
			between("defeats by wounds", ratio(c.Defeats["wounds"], defeats), 0.001, 0.8),
			between("defeats by infection", ratio(c.Defeats["infection"], defeats), 0.001, 0.8),
			between("defeats by hunger", ratio(c.Defeats["hunger"], defeats), 0.001, 0.8),
		}
	})
	hold(t, 200, func(s sample) []target {
		random := storyCampaigns(t, s, Random)
		return []target{atMost("wins at random", ratio(random.Endings["won"], s.runs), 0.10)}
	})
}

func TestLongNoHouseholdIsFarBetterOrWorseOffThanALoner(t *testing.T) {
	t.Parallel()
	hold(t, 400, func(s sample) (targets []target) {
		wins := func(file string) float64 {
			answers, trial := readAnswers(t, file), storyTrial(t, s, Careful)
			trial.Answers = &answers
			return ratio(summarize(t, trial).Endings["won"], s.runs)
		}
		loner := wins("testdata/loner.json")
		for _, file := range []string{"testdata/benchmark.json", "../../story/testdata/lives/twelve.json", "../../story/testdata/lives/baby-in-daycare.json"} {
			targets = append(targets, between("wins of "+file+", less a loner's", wins(file)-loner, -0.10, 0.10))
		}
		return targets
	})
}

func TestLongEachSetPieceMeetsItsTargets(t *testing.T) {
	t.Parallel()
	for _, id := range board.SetPieces {
		t.Run(id, func(t *testing.T) {
			hold(t, 150, func(s sample) []target {
				careful := boardGames(t, s, Careful, id)
				return []target{
					between("won with care", ratio(careful.Endings["won"], s.runs), 0.35, 0.70),
					between("most clicks", float64(careful.Board.Clicks.Max), 10, 120),
				}
			})
			hold(t, 20, func(s sample) []target {
				random := boardGames(t, s, Random, id)
				return []target{atMost("won at random", ratio(random.Endings["won"], s.runs), 0.09)}
			})
		})
	}
}

func TestLongTheRaceMeetsItsTargets(t *testing.T) {
	t.Parallel()
	hold(t, 300, func(s sample) []target {
		races := boardGames(t, s, Careful, board.RaceID).Board
		return []target{
			atLeast("races that someone flew out of", ratio(races.FlewOut, s.runs), 0.70),
			atMost("the best start's share of the wins", ratio(slices.Max(races.WinsByStart), races.FlewOut), 0.33),
		}
	})
}
