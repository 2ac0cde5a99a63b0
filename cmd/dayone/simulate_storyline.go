package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"strings"

	"dayone/rules/scene"
	"dayone/rules/sim"
	"dayone/story"
)

// showingsByDefault is few, because each may take many games to find.
const showingsByDefault = 20

func (s *simulation) chooseStoryline(name string, flags *flag.FlagSet) error {
	if name == "" {
		return nil
	}
	for _, other := range []string{"mode", "start", "first-day"} {
		if given(flags, other) {
			return fmt.Errorf("--storyline plays whatever its scenes need, so it takes no --%s", other)
		}
	}
	if s.storyline = s.Storylines.Storyline(scene.ID(name)); s.storyline == nil {
		return fmt.Errorf(`there is no storyline called %q: give the name on its "storyline" line, and its folder with --stories`, name)
	}
	return nil
}

// eachShowing hands over a game in which the storyline came up, for each run.
func (s *simulation) eachShowing(ctx context.Context, do func(run int, showing sim.Showing) error) error {
	for run := 1; run <= s.Runs; run++ {
		showing, err := s.Show(ctx, s.storyline, run)
		if err == nil {
			err = do(run, showing)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *simulation) printStorylineEvents(ctx context.Context, out io.Writer) error {
	return s.eachShowing(ctx, func(run int, showing sim.Showing) error {
		for _, turn := range showing.Turns() {
			if err := writeEvents(out, run, turn.Events); err != nil {
				return err
			}
		}
		return nil
	})
}

// A storylineSummary counts how often each scene was shown, and each way taken, as in "knock/open".
type storylineSummary struct {
	Storyline scene.ID           `json:"storyline"`
	Runs      int                `json:"runs"`
	Scenes    map[scene.Name]int `json:"scenes"`
	Ways      map[string]int     `json:"ways"`
}

func (s *simulation) printStorylineSummary(ctx context.Context, out io.Writer, step func(), asJSON bool) error {
	id := s.storyline.ID
	summary := storylineSummary{Storyline: id, Runs: s.Runs, Scenes: map[scene.Name]int{}, Ways: map[string]int{}}
	err := s.eachShowing(ctx, func(_ int, showing sim.Showing) error {
		for _, turn := range showing.Turns() {
			for _, name := range turn.Scenes(id) {
				summary.Scenes[name]++
			}
			if way, inStoryline := turn.Way(id); inStoryline {
				summary.Ways[way]++
			}
		}
		step()
		return nil
	})
	if err != nil {
		return err
	}
	if asJSON {
		return json.NewEncoder(out).Encode(summary)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%d runs in which %s came up, seed %q\n\n", s.Runs, id, s.Seed)
	for _, shown := range s.storyline.Scenes {
		fmt.Fprintf(&text, "%-28s %d\n", shown.Name, summary.Scenes[shown.Name])
		for _, option := range shown.Options {
			fmt.Fprintf(&text, "  * %-24s %d\n", option.Name, summary.Ways[string(shown.Name)+"/"+option.Name])
		}
	}
	_, err = io.WriteString(out, text.String())
	return err
}

func (s *simulation) printStorylineTranscripts(ctx context.Context, out io.Writer) error {
	return s.eachShowing(ctx, func(number int, showing sim.Showing) error {
		var text strings.Builder
		fmt.Fprintf(&text, "# Run %d\n\n", number)
		setup := sim.Setup{Answers: showing.Answers, Seed: showing.FirstDay.Seed, Visitors: showing.Visitors}
		run, page, err := s.library.Rehearse(sim.Trial{}, setup, s.cast)
		if err == nil {
			err = s.retell(&text, run, page, showing.FirstDay)
		}
		if err == nil && len(showing.Campaign.Turns) > 0 {
			if run, page, err = s.library.Continue(run, story.Story, showing.Campaign.Seed); err == nil {
				err = s.retell(&text, run, page, showing.Campaign)
			}
		}
		if err == nil {
			_, err = io.WriteString(out, text.String())
		}
		return err
	})
}

// retell plays a recorded game again, and writes only the pages that have something of the storyline on them.
func (s *simulation) retell(text *strings.Builder, run *story.Run, page story.Page, game sim.Record) (err error) {
	id := s.storyline.ID
	for i, turn := range game.Turns {
		_, chosenInIt := turn.Way(id)
		if chosenInIt {
			text.WriteString(run.Cast.TranscriptOfMenus(run.Menus()))
		}
		if i > 0 {
			if page, err = run.Choose(turn.Choice.ID); err != nil {
				return err
			}
		}
		if chosenInIt || len(turn.Scenes(id)) > 0 {
			text.WriteString(run.Cast.Transcript(page))
		}
	}
	return nil
}
