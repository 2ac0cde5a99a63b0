package story

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// playDayAndSequel plays a day in an outbreak, and then its campaign until the plot has begun.
func playDayAndSequel(t *testing.T, outbreak Outbreak) (day, sequel *Run) {
	t.Helper()
	day, _, err := builtin(t).Start(DayOne, Survivor{Answers: dayone.DefaultAnswers()}, outbreak)
	must(t, err)
	(&player{t: t, run: day}).playUntil(day.Game.Over)
	sequel, _, err = builtin(t).Continue(day, Story, day.Game.Seed().Derive("campaign"))
	must(t, err)
	(&player{t: t, run: sequel}).playUntil(func() bool { return campOf(sequel).Day > 3 })
	return day, sequel
}

func campOf(run *Run) *campaign.Camp {
	camp, _ := run.view().(*campaign.Camp)
	return camp
}

// landmarks lists the first opening, thread, plot and companion that a campaign and its Day One have had.
func landmarks(t *testing.T, sequel *Run) (found []scene.ID) {
	t.Helper()
	var kinds []scene.Part
	for _, id := range campOf(sequel).Story.Begun {
		s := builtin(t).shelf.Storyline(id)
		isALandmark := s.BeginsAt("before") || s.Part == scene.Thread || s.Part == scene.Plot || s.Part == scene.Companion
		if isALandmark && !slices.Contains(kinds, s.Part) {
			found, kinds = append(found, id), append(kinds, s.Part)
		}
	}
	return found
}

func TestAPlayerWhoComesBackHasAnotherOpeningThreadPlotAndCompanion(t *testing.T) {
	t.Parallel()
	for number := range 5 {
		// The dice are the same both times, so only what was seen can make the difference.
		outbreak := NewOutbreak(dice.NewSeed(fmt.Sprint("again/", number)))
		day, sequel := playDayAndSequel(t, outbreak)
		_, second := playDayAndSequel(t, outbreak.After(day, sequel))
		if had := landmarks(t, second); len(had) < 2 || slices.ContainsFunc(had, campOf(sequel).Story.HasBegun) {
			t.Errorf("outbreak %d had %v, after %v", number, had, campOf(sequel).Story.Begun)
		}
	}
}
