package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/rules/sim"
	"dayone/story"
)

func simulate(ctx context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("dayone simulate", flag.ContinueOnError)
	mode := flags.String("mode", string(story.DayOne), "the `mode` to play: dayone, story, classic, mall, gunshop, clinic, marina, race, or the name of one of --scenarios")
	scenarios := flags.String("scenarios", "", "a `folder` of more scenarios")
	stories := flags.String("stories", "", "a `folder` of more storylines")
	storyline := flags.String("storyline", "", "play only games in which the storyline of this `name` comes up, and report on it")
	policy := flags.String("policy", string(sim.Careful), "the `bot`: random, careful, reckless or heedless")
	runs := flags.Int("runs", 1000, "how many games to play (20 with --storyline, 1 with --transcript)")
	seed := flags.String("seed", "1", "any `text`; the same seed gives the same games")
	answers := flags.String("answers", "", "a JSON `file` that fixes the survivor, who otherwise varies")
	start := flags.String("start", "", "`how` a campaign begins: dayone or afresh (by default, Classic with no --answers begins afresh)")
	firstDay := flags.String("first-day", string(sim.Careful), "the `bot` that plays the Day One before a campaign")
	length := flags.String("length", string(campaign.Apocalypse), "a Story campaign's `length`: apocalypse or outbreak")
	archetype := flags.String("archetype", "", "the `archetype` for a Story campaign, which the bot otherwise picks")
	asJSON := flags.Bool("json", false, "print the summary as JSON")
	events := flags.Bool("events", false, "print every event, one JSON object a line")
	transcript := flags.Bool("transcript", false, "print the prose as a player reads it")
	friends := flags.Int("friends", 0, "how many others, up to 3, play each Day One first, for the survivor to cross paths with")
	withFirstDay := flags.Bool("with-first-day", false, "begin a campaign's transcript with the Day One that it follows")
	if err := parse(flags, c, args); err != nil {
		return err
	}
	switch {
	case given(flags, "runs"):
	case *transcript:
		*runs = 1
	case *storyline != "":
		*runs = showingsByDefault
	}
	s := simulation{Trial: sim.Trial{Policy: sim.Policy(*policy), Runs: *runs, Seed: *seed, Friends: *friends, FirstDay: sim.Policy(*firstDay), Length: campaign.Length(*length), Archetype: campaign.Archetype(*archetype)}}
	var err error
	if s.library, err = openLibrary(*scenarios, *stories); err != nil {
		return err
	}
	s.Storylines = s.library.Storylines()
	if err := s.chooseStoryline(*storyline, flags); err != nil {
		return misuse{err}
	}
	s.Afresh = *start == "afresh" || *start == "" && *mode == string(story.Classic) && *answers == ""
	if err := cmp.Or(rules.OneOf("--start", []string{"dayone", "afresh"}, cmp.Or(*start, "dayone")), s.check(*mode)); err != nil {
		return misuse{err}
	}
	if *asJSON && *events || *transcript && (*asJSON || *events) {
		return misuse{errors.New("give only one of --json, --events and --transcript")}
	}
	s.withFirstDay = *withFirstDay
	followsFirstDay := s.Campaign != "" && !s.Afresh
	if s.withFirstDay && (!*transcript || !followsFirstDay || s.storyline != nil) {
		return misuse{errors.New("--with-first-day is for the whole --transcript of a campaign that follows a Day One")}
	}
	if err := s.fixSurvivor(*answers); err != nil {
		return err
	}

	// A trial makes a great deal of garbage and keeps little, so a few more megabytes save it most of its collections.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	out := bufio.NewWriter(c.out)
	printEvents, printTranscripts, printSummary := s.printEvents, s.printTranscripts, s.printSummary
	if s.storyline != nil {
		printEvents, printTranscripts, printSummary = s.printStorylineEvents, s.printStorylineTranscripts, s.printStorylineSummary
	}
	switch {
	case *events:
		err = printEvents(ctx, out)
	case *transcript:
		err = printTranscripts(ctx, out)
	default:
		err = printSummary(ctx, out, progress(c.err, *runs), *asJSON)
	}
	return errors.Join(err, out.Flush())
}

type simulation struct {
	sim.Trial
	mode    story.Mode
	cast    story.Cast
	library *story.Library
	// storyline is set when only one is to be reported on.
	storyline *scene.Storyline
	// withFirstDay is set when a campaign's transcript is to begin with its Day One.
	withFirstDay bool
}

func (s *simulation) check(mode string) (err error) {
	if s.mode, err = s.library.ParseMode(mode); err != nil {
		return err
	}
	if scenario := s.library.Scenario(mode); scenario != nil {
		s.Scenario = scenario.Rules
	} else if s.mode.IsCampaign() {
		s.Campaign = campaign.RuleSet(s.mode)
	}
	if err := cmp.Or(rules.OneOf("--length", []campaign.Length{campaign.Apocalypse, campaign.Outbreak}, s.Length),
		rules.OneOf("--archetype", campaign.Archetypes, cmp.Or(s.Archetype, campaign.Archetypes[0]))); err != nil {
		return err
	}
	if s.Friends < 0 || s.Friends > dayone.MostVisitors {
		return fmt.Errorf("--friends must be from 0 to %d, not %d", dayone.MostVisitors, s.Friends)
	}
	if s.Runs < 1 {
		return fmt.Errorf("--runs must be at least 1, not %d", s.Runs)
	}
	_, err = s.Setup(1)
	return err
}

func (s *simulation) fixSurvivor(path string) error {
	if path == "" {
		return nil
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	survivor, err := story.ReadSurvivor(raw)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	s.Answers, s.cast = &survivor.Answers, survivor.Cast
	return nil
}

func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// progress draws a bar on a terminal, and nothing anywhere else.
func progress(w io.Writer, runs int) (step func()) {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	bar := progressbar.NewOptions(runs, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(progressEvery))
	return func() { _ = bar.Add(1) } // a bar that cannot be drawn is no reason to stop
}
