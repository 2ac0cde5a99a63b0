package story

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// A Run is a game together with its telling.
type Run struct {
	Mode Mode
	Game rules.Game
	// Cast grows as strangers are met, so it is stored after every turn.
	Cast     Cast
	narrator narrator
}

// Start begins a run, and tells its first page. A campaign begins afresh, and takes only the survivor's own name.
func (l *Library) Start(mode Mode, survivor Survivor, outbreak Outbreak) (*Run, Page, error) {
	if mode != DayOne {
		survivor.Cast = Cast{dayone.You: survivor.Cast[dayone.You]}
	}
	return l.start(mode, survivor, nil, outbreak, nil)
}

// Continue begins the campaign that follows a finished Day One, in the same town and with new dice.
func (l *Library) Continue(first *Run, mode Mode, seed dice.Seed) (*Run, Page, error) {
	day, isDayOne := first.view().(*dayone.Day)
	if !isDayOne || mode == DayOne {
		return nil, Page{}, errors.New("only a campaign can follow, and only a Day One")
	}
	legacy, err := campaign.Inherit(day)
	if err != nil {
		return nil, Page{}, err
	}
	return l.start(mode, Survivor{Cast: first.Cast}, legacy, Outbreak{dice: seed, town: first.narrator.Seed}, nil)
}

// Rehearse begins one run of a trial.
func (l *Library) Rehearse(trial sim.Trial, setup sim.Setup, cast Cast) (*Run, Page, error) {
	return l.start(cmp.Or(Mode(trial.Campaign), DayOne), Survivor{setup.Answers, cast}, setup.Legacy, NewOutbreak(setup.Seed), nil)
}

func (l *Library) start(mode Mode, survivor Survivor, legacy *campaign.Legacy, outbreak Outbreak, audit *auditor) (*Run, Page, error) {
	run := &Run{Mode: mode, Cast: Cast{}}
	maps.Copy(run.Cast, survivor.Cast)
	run.narrator = narrator{memory: memory{Seed: outbreak.town}, script: l.books[modes[mode].book], cast: run.Cast, audit: audit}
	var events []rules.Event
	var err error
	if mode == DayOne {
		run.Game, events, err = dayone.New(survivor.Answers, outbreak.dice)
	} else {
		run.Game, events, err = campaign.New(campaign.RuleSet(mode), legacy, outbreak.dice)
	}
	if err != nil {
		return nil, Page{}, err
	}
	if legacy != nil && legacy.Heir != "" {
		run.narrator.passOn(legacy.Heir)
	}
	return run, run.tell(events, run.view()), nil
}

// Choose takes a turn and tells it. After any error but rules.ErrNotOffered the run must be thrown away.
func (r *Run) Choose(id rules.ChoiceID) (Page, error) {
	before := r.view()
	choices := r.Game.Prompt(rules.Owner).Open()
	i := slices.IndexFunc(choices, func(c rules.Choice) bool { return c.ID == id })
	if i < 0 {
		return Page{}, rules.ErrNotOffered
	}
	chosen := r.narrator.chosen(choices[i], before.Facts())
	events, err := r.Game.Choose(rules.Owner, id)
	if err != nil {
		return Page{}, errors.Join(fmt.Errorf("choosing %s", id), err)
	}
	page := r.tell(events, before)
	page.Chosen = chosen
	return page, nil
}

func (r *Run) view() rules.View { return r.Game.View(rules.Owner) }

func (r *Run) tell(events []rules.Event, before rules.View) Page {
	n, after := &r.narrator, r.view()
	_, _, named := modes[r.Mode].identify(after)
	for _, id := range named {
		n.introduce(id)
	}
	var page Page
	// The outcome of a dilemma, or of anything in a campaign, stays under the name of the place where it was chosen.
	lingering := len(events) > 0 && (events[0].Kind == "dilemma" || r.Mode != DayOne)
	under := n.label("title", before.Facts()).capitalized()
	for _, event := range events {
		facts := slices.Concat(event.Facts, event.View.Facts())
		if event.Kind == "dusk" {
			page.Ledger = append(page.Ledger, ledgerLine(event.Facts))
		}
		if rushed(facts) {
			if topic := "rushed/" + event.Topic(); n.script[topic] != nil {
				n.tell(&page, topic, facts)
			}
			continue
		}
		if lingering {
			under = page.moveTo(under, n.label("title", event.View.Facts()).capitalized())
		}
		n.tell(&page, event.Topic(), facts)
		for _, roll := range event.Rolls {
			page.Rolls = append(page.Rolls, Roll{Label: n.word("roll/"+roll.For, facts), Roll: roll})
		}
	}
	page.trim()
	facts := after.Facts()
	if page.Title == nil {
		page.Title = n.label("title", facts).capitalized()
	}
	page.Changes = n.changes(difference(before.Tally(), after.Tally()))
	page.Scene = modes[r.Mode].scene(n, after)
	r.Menus() // names anyone whom only an option mentions, before the cast is stored
	return page
}

// rushed is a day that Classic is playing through. It is told only where there is a "rushed" passage for it, and keeps no dice.
func rushed(facts rules.Facts) bool {
	return facts.Get("playing-on") == rules.Flag(true) && facts.Get("ending") == rules.Word("")
}

func difference(before, after []rules.Amount) []rules.Amount {
	var changes []rules.Amount
	for i, amount := range after {
		if amount.N -= before[i].N; amount.N != 0 {
			changes = append(changes, amount)
		}
	}
	return changes
}
