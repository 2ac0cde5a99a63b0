package story

import (
	"errors"
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
	"dayone/story/internal/presenter/tabletop"
)

// A Run is a game together with its telling.
type Run struct {
	Mode Mode
	Game rules.Game
	// Cast grows as strangers are met, so it is stored after every turn.
	Cast Cast

	library   *Library
	presenter presenter.Presenter
	narrator  narrator.Narrator
	// scenario is set for a run that is on a board throughout.
	scenario *Scenario
	cache    turnCache
}

// A turnCache is what has been worked out about a run since its last choice. A page asks for each of these several times.
type turnCache struct {
	view  rules.View
	menus []Menu
	// table is the acting seat's, with nothing selected.
	table *Table
}

// Choose is ChooseAs for the owner.
func (r *Run) Choose(id rules.ChoiceID) (Page, error) { return r.ChooseAs(rules.Owner, id) }

// ChooseAs takes a seat's turn and tells it. After any error but rules.ErrNotOffered the run must be thrown away.
func (r *Run) ChooseAs(seat rules.Seat, id rules.ChoiceID) (Page, error) {
	choice, offered := r.offered(seat, id)
	if !offered {
		return Page{}, rules.ErrNotOffered
	}
	_, n, shown := r.showing()
	chosen := n.Chosen(choice, shown)
	before, under := r.view(), r.title()

	events, err := r.Game.Choose(seat, id)
	r.cache = turnCache{}
	if err != nil {
		return Page{}, errors.Join(fmt.Errorf("choosing %s", id), err)
	}
	page := r.tell(events, before, under)
	page.Chosen = chosen
	page.Seat = seat
	if !r.noteAnswer(choice) {
		page.Answered = 0
	}
	return page, nil
}

// offered finds a choice that a seat can take now. A board has hundreds, so there only the one is worked out.
func (r *Run) offered(seat rules.Seat, id rules.ChoiceID) (rules.Choice, bool) {
	if b := r.board(); b != nil && (r.Mode.OnABoard() || seat == rules.Owner) {
		return b.Choice(seat, id)
	}
	choices := r.Game.Prompt(seat).Open()
	i := slices.IndexFunc(choices, func(c rules.Choice) bool { return c.ID == id })
	if i < 0 {
		return rules.Choice{}, false
	}
	return choices[i], true
}

// tell makes the page of a turn. It takes the view from before the events, and the title that it was under.
func (r *Run) tell(events []rules.Event, before rules.View, under Text) Page {
	after := r.view()
	r.narrator.ForgetUnits()
	for _, id := range r.presenter.Identify(after).Named {
		r.narrator.Introduce(id)
	}
	events = r.makeIntroductions(events, before)
	closings := r.closings(events, under)
	page := r.tellTo(rules.Owner, &r.narrator, events, under)
	page.Closings = closings
	if r.board() == nil {
		r.narrator.Unmet = nil
	}
	if chronicler, ok := r.presenter.(presenter.Chronicler); ok {
		page.Ledger = chronicler.Ledger(events)
		// A board has no hour, so a page that comes off one opens at the hour that it comes back to.
		for _, event := range events {
			if page.Opens = chronicler.Time(r.narratorFor(r.presenter), event.View); page.Opens != "" {
				break
			}
		}
	}
	// The last page ends on the story, and what was gained or lost no longer matters.
	if !r.Game.Over() {
		page.Changes = r.narratorFor(r.presenter).Changes(before, after)
	}
	page.Scene = r.scene()
	// This names anyone whom only an option mentions, before the cast is stored.
	if b := r.board(); b != nil {
		r.Table(b.Acting(), "")
	} else {
		r.Menus()
	}
	page.Glosses = r.narratorFor(r.presenter).Glosses()
	r.dressScene(&page)
	r.describeDilemma(&page)
	if page.Opens == page.Scene.Time {
		page.Opens = ""
	}
	return page
}

// tellTo has a narrator put a turn into words for one seat.
func (r *Run) tellTo(seat rules.Seat, n *narrator.Narrator, events []rules.Event, under Text) Page {
	page := n.TellTurn(tabletop.EndFor(seat, events), under, editor{r})
	if page.Title == nil {
		page.Title = r.title()
	}
	return page
}

// An editor puts the narrator's questions about a turn to the right presenter.
type editor struct{ run *Run }

func (e editor) Lingers(first rules.Event) bool { return e.run.presenter.Lingers(first) }

func (e editor) Treat(event rules.Event) narrator.Treatment {
	p, _ := e.run.library.shownBy(e.run.presenter, event.View)
	return p.Treat(e.run.narrator.FactsOf(event))
}

// view is what the owner knows now. The caller must not change it.
func (r *Run) view() rules.View {
	if r.cache.view == nil {
		r.cache.view = r.Game.View(rules.Owner)
	}
	return r.cache.view
}

// narratorFor turns the narrator to a presenter's book.
func (r *Run) narratorFor(p presenter.Presenter) *narrator.Narrator {
	r.narrator.Book = p.Book()
	return &r.narrator
}

// showing is the presenter of what is on screen now, which may be a guest, with the narrator and the view to hand it.
func (r *Run) showing() (presenter.Presenter, *narrator.Narrator, rules.View) {
	p, view := r.library.shownBy(r.presenter, r.view())
	return p, r.narratorFor(p), view
}

// play makes a scenario the one that the run is told from.
func (r *Run) play(scenario *Scenario) {
	r.scenario = scenario
	r.presenter = scenario.presenter
}
