// Package dayone is the first day of the outbreak. Rule numbers in comments
// (D7, DH5) are those of docs/rules.md.
package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// A Game is one Day One. It implements rules.Game.
type Game struct {
	Day
	cup    dice.Cup
	agenda rules.Agenda[*Game]

	log rules.EventLog
	// shown is the last view, whose lists the next can share.
	shown    Day
	skimming bool
}

type (
	step   = rules.Step[*Game]
	option = rules.Option[*Game]
)

var offer = rules.Offer[*Game]

// New begins the day with the game's own storylines, and runs it as far as the first question.
func New(answers Answers, seed dice.Seed) (*Game, []rules.Event, error) {
	return NewWith(nil, answers, seed)
}

// NewWith is New with a shelf of storylines. A nil shelf stands for the game's own.
// Those that the player has seen in earlier runs, as scene.SeenIn lists them, are drawn last.
func NewWith(shelf *scene.Shelf, answers Answers, seed dice.Seed, seen ...scene.ID) (*Game, []rules.Event, error) {
	shelf, err := storylines.OrBuiltin(shelf)
	if err != nil {
		return nil, nil, err
	}
	if err := answers.Check(); err != nil {
		return nil, nil, err
	}
	g := &Game{cup: dice.Cup{Seed: seed}, Day: Day{
		Answers:  &answers,
		Rep:      answers.rep(),
		Reaction: reactions[answers.Experience],
		People:   household(answers),
		Vehicle:  newVehicle(answers),
		Story:    scene.State{Seen: seen},
		shelf:    shelf,
	}}
	g.stockUp()
	g.agenda.Push(opening{})
	events, err := g.run()
	return g, events, err
}

// Prompt implements rules.Game.
func (g *Game) Prompt(seat rules.Seat) rules.Prompt {
	if seat != rules.Owner {
		return rules.Prompt{}
	}
	return g.agenda.Prompt(g)
}

// Choose implements rules.Game.
func (g *Game) Choose(seat rules.Seat, id rules.ChoiceID) ([]rules.Event, error) {
	if seat != rules.Owner {
		return nil, rules.ErrNotOffered
	}
	if err := g.agenda.Answer(g, id); err != nil {
		return nil, err
	}
	g.Decisions++
	g.Story.Gravity = rules.Ordinary
	return g.run()
}

// View implements rules.Game. The view is a *Day.
func (g *Game) View(rules.Seat) rules.View { return g.view() }

// Skim leaves the view out of every event from now until the ending. Copying it is a good part of the work of a game that nobody will read.
func (g *Game) Skim() { g.skimming = true }

// Over implements rules.Game.
func (g *Game) Over() bool { return g.Ending != "" }

// Seed implements rules.Game.
func (g *Game) Seed() dice.Seed { return g.cup.Seed }

// Reseed implements rules.Game.
func (g *Game) Reseed(seed dice.Seed) { g.cup.Seed = seed }

func (g *Game) run() ([]rules.Event, error) {
	err := g.agenda.Run(g)
	return g.log.Take(), err
}

func (g *Game) then(steps ...step) { g.agenda.Push(steps...) }

// emit records an event, with every die rolled since the one before.
func (g *Game) emit(kind, detail string, facts ...rules.Fact) {
	event := rules.Event{Kind: kind, Detail: detail, Facts: facts}
	if !g.skimming || g.Over() {
		event.View = g.view()
	}
	g.log.Add(event)
}

// weigh says how much the last event matters.
func (g *Game) weigh(gravity rules.Gravity) { g.Story.Weigh(g.log.Last(), gravity) }

// settle emits the event that answers the odds which the player was shown.
func (g *Game) settle(kind, detail, outcome string, facts ...rules.Fact) {
	if detail != "" {
		detail += "/"
	}
	g.emit(kind, detail+outcome, facts...)
	g.log.Last().Outcome = outcome
}
