package sim

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"golang.org/x/sync/errgroup"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// A Trial is many runs of one mode under one policy.
type Trial struct {
	Policy Policy
	Runs   int
	Seed   string
	// Cores, when set, is the most runs that are played at once.
	Cores int
	// Answers fixes the survivor; when nil, each run has a different one.
	Answers *dayone.Answers
	// Skim is for when only the last event of a Day One needs its View.
	Skim bool
	// Friends is how many others play each Day One's outbreak first, for the survivor to cross paths with.
	Friends int
	// Follow, when set, is a day whose plan the bot copies, in place of a policy.
	Follow *dayone.Day

	// Campaign, when set, is played in place of Day One.
	// Unless it begins Afresh, it follows one played under FirstDay, by default with care.
	Campaign campaign.RuleSet
	Afresh   bool
	FirstDay Policy
	// Storylines, when set, are played in place of the game's own.
	Storylines *scene.Shelf
	// Scenario, when set, is played on the board.
	Scenario *board.Scenario
	// Length and Archetype, when set, are chosen for the bot.
	Length    campaign.Length
	Archetype campaign.Archetype
}

// A Setup is everything that one run of a trial starts from.
type Setup struct {
	Answers dayone.Answers
	Seed    dice.Seed
	Bot     Bot
	// Visitors has the trail of each of the trial's Friends.
	Visitors [][]dayone.Sighting
	// Legacy is set for a campaign that follows a Day One.
	Legacy *campaign.Legacy
}

// Setup prepares a run, counting from 1. It is the same whatever other runs are played.
func (t Trial) Setup(run int) (Setup, error) {
	root := t.root(run)
	setup := Setup{Answers: t.answers(run), Seed: root.Derive("dice")}
	var err error
	if t.Follow != nil {
		setup.Bot = newFollower(t.Follow, root.Derive("bot"))
	} else {
		setup.Bot, err = NewBot(t.Policy, root.Derive("bot"))
	}
	if t.Length != "" {
		setup.Bot = insistent{setup.Bot, []string{"length:" + string(t.Length)}}
	}
	if t.Archetype != "" {
		setup.Bot = insistent{setup.Bot, []string{"archetype:" + string(t.Archetype), "archetype:another"}}
	}
	switch {
	case err != nil:
	case t.Campaign == "":
		setup.Visitors, err = t.visitors(setup.Seed)
	case !t.Afresh:
		setup.Legacy, err = t.legacy(run)
	}
	return setup, err
}

// FirstDaySetup prepares the Day One that a run's campaign follows.
func (t Trial) FirstDaySetup(run int) (Setup, error) {
	seed := t.root(run).Derive("first day")
	bot, err := NewBot(cmp.Or(t.FirstDay, Careful), seed.Derive("bot"))
	if err != nil {
		return Setup{}, err
	}
	visitors, err := t.visitors(seed)
	return Setup{Answers: t.answers(run), Seed: seed, Bot: bot, Visitors: visitors}, err
}

// visitors has each of the trial's Friends play an outbreak, and returns their trails.
func (t Trial) visitors(outbreak dice.Seed) (trails [][]dayone.Sighting, err error) {
	for friend := range t.Friends {
		seed := outbreak.Derive(fmt.Sprint("friend ", friend))
		bot, err := NewBot([]Policy{Careful, Reckless, Random}[friend%dayone.MostVisitors], seed)
		if err != nil {
			return nil, err
		}
		day, err := t.playUnread(Setup{Answers: dayone.RandomAnswers(seed.Derive("survivor").Rand()), Seed: outbreak, Bot: bot})
		if err != nil {
			return nil, err
		}
		trails = append(trails, day.Sightings())
	}
	return trails, nil
}

// startFirstDay begins the Day One that a setup describes.
func (t Trial) startFirstDay(setup Setup) (*dayone.Game, []rules.Event, error) {
	game, events, err := dayone.NewWith(t.Storylines, setup.Answers, setup.Seed)
	if err == nil {
		game.Expect(setup.Visitors...)
	}
	return game, events, err
}

// playUnread plays a Day One of which only the end is wanted.
func (t Trial) playUnread(setup Setup) (*dayone.Day, error) {
	game, _, err := t.startFirstDay(setup)
	if err != nil {
		return nil, err
	}
	game.Skim()
	return &game.Day, Play(game, setup.Bot, func(rules.Choice, []rules.Event) {})
}

// root is the seed that everything in a run comes from.
func (t Trial) root(run int) dice.Seed { return dice.NewSeed(fmt.Sprintf("%s/%d", t.Seed, run)) }

func (t Trial) answers(run int) dayone.Answers {
	if t.Answers != nil {
		return *t.Answers
	}
	return dayone.RandomAnswers(t.root(run).Derive("survivor").Rand())
}

// legacy plays the Day One before a run's campaign, and returns what it leaves.
func (t Trial) legacy(run int) (*campaign.Legacy, error) {
	setup, err := t.FirstDaySetup(run)
	if err != nil {
		return nil, err
	}
	day, err := t.playUnread(setup)
	if err != nil {
		return nil, err
	}
	return campaign.Inherit(day)
}

// Each plays every run, by default on all cores, and hands each one's events to done, in order.
func (t Trial) Each(ctx context.Context, done func(run int, events []rules.Event) error) error {
	batchSize := t.mode().batchSize()
	for start := 0; start < t.Runs; start += batchSize {
		batch := make([][]rules.Event, min(batchSize, t.Runs-start))
		var group errgroup.Group
		group.SetLimit(cmp.Or(t.Cores, runtime.GOMAXPROCS(0)))
		for i := range batch {
			group.Go(func() (err error) {
				// A server looks back through this, and nothing else could catch a panic here.
				defer func() {
					if cause := recover(); cause != nil {
						err = fmt.Errorf("run %d: panic: %v\n%s", start+i+1, cause, debug.Stack())
					}
				}()
				if batch[i], err = t.play(start + i + 1); err != nil {
					return fmt.Errorf("run %d: %w", start+i+1, err)
				}
				return ctx.Err()
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i, events := range batch {
			if err := done(start+i+1, events); err != nil {
				return err
			}
		}
	}
	return nil
}

// Summarize plays every run and counts what happened. It calls progress after each.
func (t Trial) Summarize(ctx context.Context, progress func()) (Summary, error) {
	var summary Summary
	t.Skim = true
	err := t.Each(ctx, func(_ int, events []rules.Event) error {
		summary.add(events)
		progress()
		return nil
	})
	summary.close()
	return summary, err
}

// eventsInADay is room for most of them.
const eventsInADay = 100

func (t Trial) play(run int) ([]rules.Event, error) {
	setup, err := t.Setup(run)
	if err != nil {
		return nil, err
	}
	game, events, err := t.mode().start(t, setup)
	if err != nil {
		return nil, err
	}
	events = slices.Grow(events, eventsInADay)
	err = Play(game, setup.Bot, func(_ rules.Choice, more []rules.Event) { events = append(events, more...) })
	return events, err
}
