package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"dayone/rules/sim"
	"dayone/story"
)

func (s *simulation) printTranscripts(ctx context.Context, out io.Writer) error {
	for run := 1; run <= s.Runs; run++ {
		text, err := s.transcript(run)
		if err != nil {
			return fmt.Errorf("run %d: %w", run, err)
		}
		if _, err := fmt.Fprintf(out, "# Run %d\n\n%s", run, text); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (s *simulation) transcript(number int) (string, error) {
	setup, err := s.Setup(number)
	if err != nil {
		return "", err
	}
	if s.withFirstDay {
		return s.transcriptWithFirstDay(number, setup)
	}
	run, page, err := s.library.Rehearse(s.Trial, setup, s.cast)
	if err != nil {
		return "", err
	}
	return playOut(run, page, setup.Bot)
}

// transcriptWithFirstDay tells a run's Day One, and then goes on into its campaign as a player would, with the same town and names.
func (s *simulation) transcriptWithFirstDay(number int, setup sim.Setup) (string, error) {
	firstSetup, err := s.FirstDaySetup(number)
	if err != nil {
		return "", err
	}
	first, page, err := s.library.Rehearse(sim.Trial{}, firstSetup, s.cast)
	if err != nil {
		return "", err
	}
	firstDay, err := playOut(first, page, firstSetup.Bot)
	if err != nil {
		return "", err
	}
	run, page, err := s.library.Continue(first, s.mode, setup.Seed)
	if err != nil {
		return "", err
	}
	daysAfter, err := playOut(run, page, setup.Bot)
	return firstDay + daysAfter, err
}

// playOut has a bot play a run from a page to the end, and returns what a player would have read.
func playOut(run *story.Run, page story.Page, bot sim.Bot) (string, error) {
	var text strings.Builder
	for {
		text.WriteString(run.Cast.Transcript(page))
		if run.Game.Over() {
			return text.String(), nil
		}
		text.WriteString(run.Cast.TranscriptOfMenus(run.Menus()))
		choice, err := sim.Decide(run.Game, bot)
		if err != nil {
			return "", err
		}
		if page, err = run.Choose(choice.ID); err != nil {
			return "", err
		}
	}
}
