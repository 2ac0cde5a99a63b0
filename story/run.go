package story

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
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
	library  *Library
	// scenario is set for a run that is on a board throughout.
	scenario *Scenario
	now      moment
}

// Start begins a run, and tells its first page. A campaign begins afresh, and takes only the survivor's own name.
func (l *Library) Start(mode Mode, survivor Survivor, outbreak Outbreak) (*Run, Page, error) {
	if s := l.Scenario(string(mode)); s != nil {
		mode, outbreak.scenario = s.Mode, cmp.Or(outbreak.scenario, s)
	}
	if mode != DayOne {
		survivor.Cast = Cast{dayone.You: survivor.Cast[dayone.You]}
	}
	return l.start(mode, survivor, nil, outbreak, nil)
}

// Continue begins the campaign that follows a finished Day One, in the same town and with new dice.
func (l *Library) Continue(first *Run, mode Mode, seed dice.Seed) (*Run, Page, error) {
	day, isDayOne := first.view().(*dayone.Day)
	if !isDayOne || !mode.IsCampaign() {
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
	return l.rehearse(trial, setup, cast, nil)
}

func (l *Library) rehearse(trial sim.Trial, setup sim.Setup, cast Cast, audit *auditor) (*Run, Page, error) {
	mode, outbreak := cmp.Or(Mode(trial.Campaign), DayOne), NewOutbreak(setup.Seed)
	if trial.Scenario != nil {
		outbreak.scenario = l.Scenario(trial.Scenario.ID)
		mode = outbreak.scenario.Mode
	}
	return l.start(mode, Survivor{setup.Answers, cast}, setup.Legacy, outbreak, audit)
}

func (l *Library) start(mode Mode, survivor Survivor, legacy *campaign.Legacy, outbreak Outbreak, audit *auditor) (*Run, Page, error) {
	run := &Run{Mode: mode, Cast: Cast{}, library: l}
	maps.Copy(run.Cast, survivor.Cast)
	run.narrator = narrator{memory: memory{Seed: outbreak.town}, script: l.books[modes[mode].book], cast: run.Cast, audit: audit}
	var events []rules.Event
	var err error
	switch {
	case mode == DayOne:
		run.Game, events, err = dayone.New(survivor.Answers, outbreak.dice)
	case mode.OnABoard():
		if run.scenario = outbreak.scenario; run.scenario == nil {
			return nil, Page{}, errors.New("no scenario was named")
		}
		run.narrator.Words = run.scenario.words
		run.Game, events = board.New(run.scenario.Rules, outbreak.dice)
	default:
		run.Game, events, err = campaign.New(campaign.RuleSet(mode), legacy, outbreak.dice)
	}
	if err != nil {
		return nil, Page{}, err
	}
	if legacy != nil && legacy.Heir != "" {
		run.narrator.passOn(legacy.Heir)
	}
	return run, run.tell(events, run.view(), run.title(run.view())), nil
}

// Choose is ChooseAs for the owner.
func (r *Run) Choose(id rules.ChoiceID) (Page, error) { return r.ChooseAs(rules.Owner, id) }

// ChooseAs takes a seat's turn and tells it. After any error but rules.ErrNotOffered the run must be thrown away.
func (r *Run) ChooseAs(seat rules.Seat, id rules.ChoiceID) (Page, error) {
	before := r.view()
	choices := r.Game.Prompt(seat).Open()
	i := slices.IndexFunc(choices, func(c rules.Choice) bool { return c.ID == id })
	if i < 0 {
		return Page{}, rules.ErrNotOffered
	}
	n, _, shown := r.telling(before)
	chosen := n.chosen(choices[i], n.standing(shown))
	under := r.title(before)
	events, err := r.Game.Choose(seat, id)
	r.now = moment{}
	if err != nil {
		return Page{}, errors.Join(fmt.Errorf("choosing %s", id), err)
	}
	page := r.tell(events, before, under)
	page.Chosen, page.Seat = chosen, seat
	return page, nil
}

// telling turns the narrator to the book for a view, and says which mode and view it is then speaking of: a board's, if the view has one.
func (r *Run) telling(view rules.View) (*narrator, mode, rules.View) {
	b, m := campaign.BoardIn(view), modes[r.Mode]
	if b == nil {
		r.narrator.script = r.library.books[m.book]
		return &r.narrator, m, view
	}
	r.narrator.script = cmp.Or(r.scenario, r.library.Scenario(b.Scenario.ID), &Scenario{script: r.library.books[boardBook]}).script
	return &r.narrator, boardMode, b
}

func (r *Run) title(view rules.View) Text {
	n, _, shown := r.telling(view)
	return n.label("title", n.standing(shown)).capitalized()
}

func (r *Run) scene() Scene {
	n, m, shown := r.telling(r.view())
	return m.scene(n, shown)
}

// tell takes the view before the events, and the title that it was under.
func (r *Run) tell(events []rules.Event, before rules.View, under Text) Page {
	after := r.view()
	_, _, named := modes[r.Mode].identify(after)
	for _, id := range named {
		r.narrator.introduce(id)
	}
	var page Page
	// The outcome of a dilemma, or of anything in a campaign, stays under the name of the place where it was chosen.
	lingering := len(events) > 0 && (events[0].Kind == "dilemma" || r.Mode != DayOne)
	for _, event := range events {
		n, _, _ := r.telling(event.View)
		facts := event.Facts.Over(n.standing(event.View))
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
			under = page.moveTo(under, n.label("title", n.standing(event.View)).capitalized())
		}
		if facts.Get("routine") != rules.Flag(true) { // what figures do by themselves is told in sum
			n.tell(&page, event.Topic(), facts)
		}
		for _, roll := range event.Rolls {
			page.Rolls = append(page.Rolls, Roll{Label: n.word("roll/"+roll.For, facts), Roll: roll})
		}
	}
	page.trim()
	if page.Title == nil {
		page.Title = r.title(after)
	}
	r.narrator.script = r.library.books[modes[r.Mode].book]
	page.Changes = r.narrator.changes(difference(before.Tally(), after.Tally()))
	page.Scene = r.scene()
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
