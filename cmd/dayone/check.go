package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/scene"
	"dayone/story"
)

func check(_ context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("dayone check", flag.ContinueOnError)
	runs := flags.Int("runs", 1000, "how many first days to play while looking, with a tenth as many campaigns and a few games of each scenario")
	folder := flags.String("text", "", "check the prose in this `folder` instead of the built-in prose")
	world := flags.String("world", "", "check the campaign's data files in this `folder` instead of the built-in ones, and nothing else")
	only := flags.String("only", "", "check one `book`: dayone, campaign or board")
	scenarios := flags.String("scenarios", "", "also check the scenarios in this `folder`")
	stories := flags.String("stories", "", "also check the storylines in this `folder`")
	books := []string{"dayone", "campaign", "board"}
	unseen := flags.Bool("unseen", false, "list the passages that no game showed")
	if err := parse(flags, c, args); err != nil {
		return err
	}
	if err := rules.OneOf("--only", append(books, ""), *only); err != nil {
		return misuse{err}
	}
	if *world != "" {
		return errors.Join(campaign.CheckWorld(func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(*world, name)) })...)
	}
	if faults := campaign.CheckWorld(nil); len(faults) > 0 {
		return errors.Join(faults...)
	}
	library, err := story.Builtin()
	if *folder != "" {
		library, err = story.Read(os.DirFS(*folder))
	}
	if err != nil {
		return err
	}
	if err := library.CheckStorylines(); err != nil {
		return err
	}
	own := library.Storylines()
	if library, err = addFolders(library, *scenarios, *stories); err != nil {
		return err
	}
	checks := map[string][]func() (story.Report, error){
		"dayone":   {func() (story.Report, error) { return library.Check(story.DayOne, *runs) }},
		"campaign": {func() (story.Report, error) { return library.Check(story.Story, (*runs+9)/10) }},
	}
	for _, s := range library.Scenarios() {
		checks["board"] = append(checks["board"], func() (story.Report, error) { return library.CheckScenario(s, (*runs+199)/200) })
	}
	problems := 0
	for _, book := range books {
		if *only != "" && *only != book {
			continue
		}
		for _, check := range checks[book] {
			report, err := check()
			if err != nil {
				return err
			}
			problems += len(report.Problems)
			if _, err := io.WriteString(c.out, describe(report, *unseen)); err != nil {
				return err
			}
		}
	}
	if problems > 0 {
		return fmt.Errorf("problems in the prose: %d", problems)
	}
	_, err = io.WriteString(c.out, describeAdded(own, library.Storylines())+describeUnsettled(library.Scenarios()))
	return err
}

// describeAdded has a line for each of a host's storylines, since one can take the place of the game's own unawares.
func describeAdded(own, all *scene.Shelf) string {
	var text strings.Builder
	for _, storyline := range all.All() {
		switch replaced := own.Storyline(storyline.ID); {
		case replaced == nil:
			fmt.Fprintf(&text, "%s has no mistakes.\n", storyline.At.File)
		case replaced != storyline:
			fmt.Fprintf(&text, "%s has no mistakes, and takes the place of the game's own storyline %q.\n", storyline.At.File, storyline.ID)
		}
	}
	return text.String()
}

// describeUnsettled has a line for each scenario that was let through without a way to win it being found.
func describeUnsettled(scenarios []*story.Scenario) string {
	var text strings.Builder
	for _, s := range scenarios {
		if s.Rules.Unsettled {
			fmt.Fprintf(&text, "%s may be impossible: no way was found to win it in %d turns, and there are too many to try them all. Give it more turns.\n",
				s.Rules.ID, s.Rules.Limit)
		}
	}
	return text.String()
}

func describe(r story.Report, unseen bool) string {
	var text strings.Builder
	list := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&text, "%s:\n  %s\n\n", title, strings.Join(lines, "\n  "))
		}
	}
	fmt.Fprintf(&text, "== %s\n\n", r.Book)
	if unseen {
		list("Never shown", r.Unseen)
	}
	list("Most often shown", r.MostShown)
	list("Told twice too soon", r.Repeats)
	list("Problems", r.Problems)
	fmt.Fprintf(&text, "The story has %d words in %d passages. In %d runs:\n", r.Words, r.Passages, r.Runs)
	fmt.Fprintf(&text, "  %d passages were never shown, and %d runs repeated one\n", len(r.Unseen), r.RunsWithRepeats)
	if r.Book == string(story.DayOne) {
		fmt.Fprintf(&text, "  survivors read at least %d words, and from %d to %d if they made four stops\n\n", r.FewestWords, r.FourStops[0], r.FourStops[1])
	} else if r.Book == "campaign" {
		fmt.Fprintf(&text, "  %.1f%% of the passages shown in ten days had been shown before, and %.1f%% in thirty\n", 100*r.RepeatsInTenDays, 100*r.RepeatsInThirtyDays)
	}
	return text.String()
}
