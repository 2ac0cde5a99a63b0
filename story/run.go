package story

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
)

// A Run is a game together with its telling.
type Run struct {
	Mode Mode
	Game rules.Game
	// Cast grows as strangers are met, so it is stored after every turn.
	Cast     Cast
	narrator narrator
}

// Start begins Day One, and tells its first page.
func (l *Library) Start(survivor Survivor, outbreak Outbreak) (*Run, Page, error) {
	return l.start(survivor, outbreak, narrator{})
}

func (l *Library) start(survivor Survivor, outbreak Outbreak, n narrator) (*Run, Page, error) {
	game, events, err := dayone.New(survivor.Answers, outbreak.dice)
	if err != nil {
		return nil, Page{}, err
	}
	n.script, n.cast, n.Seed = l.script, Cast{}, outbreak.town
	maps.Copy(n.cast, survivor.Cast)
	run := &Run{Mode: DayOne, Game: game, Cast: n.cast, narrator: n}
	run.narrator.introduce(dayone.You)
	for _, person := range game.People {
		run.narrator.introduce(person.ID)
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
	var page Page
	// The outcome of a dilemma stays under the name of the place where it was posed.
	lingering := len(events) > 0 && events[0].Kind == "dilemma"
	posedAt := n.label("title", before.Facts()).capitalized()
	for _, event := range events {
		facts := slices.Concat(event.Facts, event.View.Facts())
		if lingering {
			if title := n.label("title", event.View.Facts()).capitalized(); !slices.Equal(title, posedAt) {
				page.Title, lingering = posedAt, false
				page.head(title)
			}
		}
		n.tell(&page, event.Topic(), facts)
		for _, roll := range event.Rolls {
			page.Rolls = append(page.Rolls, Roll{Label: n.word("roll/"+roll.For, facts), Roll: roll})
		}
	}
	facts := after.Facts()
	if page.Title == nil {
		page.Title = n.label("title", facts).capitalized()
	}
	page.Changes = n.changes(difference(before.Tally(), after.Tally()))
	page.Scene = modes[r.Mode].scene(n, after)
	r.Menus() // names anyone whom only an option mentions, before the cast is stored
	return page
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
