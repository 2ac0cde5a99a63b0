package story

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// A releasedPause is a save that the first release made, with what that release said of it.
// The file has one for each kind of step that was seen waiting. Like every released save, it is never edited.
type releasedPause struct {
	Name     string
	Snapshot json.RawMessage
	Tally    []rules.Amount
	// Next is one of the choices that were on offer. There is none in a game that was over.
	Next rules.ChoiceID
}

func releasedPauses(t *testing.T) []releasedPause {
	t.Helper()
	file, err := os.Open("testdata/release-1-pauses.json.gz")
	must(t, err)
	defer func() { must(t, file.Close()) }()
	unzipped, err := gzip.NewReader(file)
	must(t, err)
	var pauses []releasedPause
	must(t, json.NewDecoder(unzipped).Decode(&pauses))
	return pauses
}

// playOn takes up to so many turns with care, each from a fresh load. It wants a page and a sound game after each.
func playOn(t *testing.T, run *Run, turns int) *Run {
	t.Helper()
	bot, err := sim.NewBot(sim.Careful, dice.Seed{})
	must(t, err)
	for ; turns > 0 && !run.Game.Over(); turns-- {
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		run = chooseAndReload(t, run, choice.ID)
	}
	return run
}

func chooseAndReload(t *testing.T, run *Run, choice rules.ChoiceID) *Run {
	t.Helper()
	page, err := run.Choose(choice)
	if err != nil {
		t.Fatalf("%s: %v", choice, err)
	}
	if len(page.Paragraphs) == 0 {
		t.Errorf("%s led to an empty page", choice)
	}
	saved, err := run.Snapshot()
	must(t, err)
	run, err = run.library.Resume(saved, run.Cast)
	must(t, err)
	must(t, run.Game.Check())
	return run
}

func TestTheFirstReleasesSavesPlayOnFromEveryKindOfPause(t *testing.T) { playReleasedPauses(t, 2) }

func playReleasedPauses(t *testing.T, turns int) {
	t.Parallel()
	for _, pause := range releasedPauses(t) {
		t.Run(pause.Name, func(t *testing.T) {
			run, err := builtin(t).Resume(pause.Snapshot, nil)
			must(t, err)
			must(t, run.Game.Check())
			tally := run.view().Tally()
			for _, amount := range pause.Tally {
				if !slices.Contains(tally, amount) {
					t.Errorf("it had %v, and now has %v", amount, tally)
				}
			}
			if wasOver := pause.Next == ""; wasOver != run.Game.Over() {
				t.Fatalf("it was over: %t, and now it is: %t", wasOver, run.Game.Over())
			}
			if run.Game.Over() {
				return
			}
			next := pause.Next
			// A scene that has since been cut has one option in its place.
			if open := run.Game.Prompt(rules.Owner).Open(); open[0].ID == "scene:go-on" {
				next = open[0].ID
			}
			playOn(t, chooseAndReload(t, run, next), turns)
		})
	}
}
