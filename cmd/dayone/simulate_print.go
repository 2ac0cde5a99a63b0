package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"dayone/rules"
	"dayone/rules/sim"
	"dayone/story"
)

const progressEvery = 100 * time.Millisecond

func (s *simulation) printSummary(ctx context.Context, out io.Writer, step func(), asJSON bool) error {
	summary, err := s.Summarize(ctx, step)
	if err != nil {
		return err
	}
	if asJSON {
		return json.NewEncoder(out).Encode(struct {
			Mode   story.Mode `json:"mode"`
			Policy sim.Policy `json:"policy"`
			Seed   string     `json:"seed"`
			sim.Summary
		}{s.mode, s.Policy, s.Seed, summary})
	}
	var text strings.Builder
	share := func(label string, n int) {
		fmt.Fprintf(&text, "%-18s %5.1f%%  %d\n", label, 100*float64(n)/float64(summary.Runs), n)
	}
	fmt.Fprintf(&text, "%d runs of %s, %s bot, seed %q\n\n", summary.Runs, s.mode, s.Policy, s.Seed)
	for _, ending := range slices.Sorted(maps.Keys(summary.Endings)) {
		share("ending: "+ending, summary.Endings[ending])
	}
	d := summary.Decisions
	if c := summary.Campaign; c != nil {
		for _, cause := range slices.Sorted(maps.Keys(c.Defeats)) {
			share("died of "+string(cause), c.Defeats[cause])
		}
		share("dead on first day", c.DeadOnFirstDay)
		share("dead within 3 days", c.DeadInThreeDays)
		share("new ally by day 7", c.AllyByDaySeven)
		fmt.Fprintf(&text, "\nday of winning: median %d, from %d to %d; %.1f decisions a day",
			c.DaysToWin.Median, c.DaysToWin.Min, c.DaysToWin.Max, d.Mean*float64(summary.Runs)/float64(c.Days))
	} else if b := summary.Board; b != nil {
		if len(b.WinsByStart) > 0 {
			share("someone flew out", b.FlewOut)
		}
		for i, wins := range b.WinsByStart {
			share(fmt.Sprint("won from start ", i+1), wins)
		}
		fmt.Fprintf(&text, "\nturns: median %d, at most %d; clicks: median %d, at most %d", b.Turns.Median, b.Turns.Max, b.Clicks.Median, b.Clicks.Max)
	} else {
		share("bitten", summary.Bitten)
		share("knocked out", summary.KnockedOut)
		share("saw a zombie", summary.SawZombie)
		share("nobody missing", summary.NobodyMissing)
	}
	fmt.Fprintf(&text, "\ndecisions: median %d, mean %.1f, from %d to %d; at least %d for survivors\n",
		d.Median, d.Mean, d.Min, d.Max, summary.FewestSurvived)
	_, err = io.WriteString(out, text.String())
	return err
}

func (s *simulation) printEvents(ctx context.Context, out io.Writer) error {
	return s.Each(ctx, func(run int, events []rules.Event) error { return writeEvents(out, run, events) })
}

// writeEvents writes each as a line of JSON, with the number of its run.
func writeEvents(out io.Writer, run int, events []rules.Event) error {
	encoder := json.NewEncoder(out)
	for _, event := range events {
		event.Facts = append(rules.Facts{rules.Num("run", run)}, event.Facts...)
		if err := encoder.Encode(event); err != nil {
			return err
		}
	}
	return nil
}
