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
	lines := report.Problems
	if *unseen {
		lines = append(report.Unseen, lines...)
	}
	lines = append(lines, fmt.Sprintf("%d passages, %d words; %d passages not shown in %d runs\n",
		report.Passages, report.Words, len(report.Unseen), *runs))
	if _, err := io.WriteString(c.out, strings.Join(lines, "\n")); err != nil || len(report.Problems) == 0 {
		return err
	}
	return fmt.Errorf("problems in the prose: %d", len(report.Problems))
}
