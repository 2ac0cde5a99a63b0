package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"dayone/story"
)

func check(_ context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("dayone check", flag.ContinueOnError)
	runs := flags.Int("runs", 1000, "how many games to play while looking")
	folder := flags.String("text", "", "check the prose in this `folder` instead of the built-in prose")
	unseen := flags.Bool("unseen", false, "list the passages that no game showed")
	if err := parse(flags, c, args); err != nil {
		return err
	}
	library, err := story.Builtin()
	if *folder != "" {
		library, err = story.Read(os.DirFS(*folder))
	}
	if err != nil {
		return err
	}
	report, err := library.Check(*runs)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(c.out, describe(report, *runs, *unseen)); err != nil || len(report.Problems) == 0 {
		return err
	}
	return fmt.Errorf("problems in the prose: %d", len(report.Problems))
}

func describe(r story.Report, runs int, unseen bool) string {
	var text strings.Builder
	list := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&text, "%s:\n  %s\n\n", title, strings.Join(lines, "\n  "))
		}
	}
	if unseen {
		list("Never shown", r.Unseen)
	}
	list("Most often shown", r.MostShown)
	list("Told twice in one run", r.Repeats)
	list("Problems", r.Problems)
	fmt.Fprintf(&text, "The story has %d words in %d passages. In %d runs:\n", r.Words, r.Passages, runs)
	fmt.Fprintf(&text, "  %d passages were never shown, and %d runs repeated one\n", len(r.Unseen), r.RunsWithRepeats)
	fmt.Fprintf(&text, "  survivors read at least %d words, and from %d to %d if they made four stops\n", r.FewestWords, r.FourStops[0], r.FourStops[1])
	return text.String()
}
