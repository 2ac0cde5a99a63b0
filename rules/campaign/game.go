// Package campaign is the days after the first: one day loop, on which Classic and Story
// state their differences. Rule numbers in comments (C3, M9) are those of docs/campaign.md.
package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// A Game is one campaign. It implements rules.Game.
type Game struct {
	Camp
	cup    dice.Cup
	agenda rules.Agenda[*Game]
	// child is a game on the board, which answers the prompts until it is over.
	child *board.Game

	log rules.EventLog
}

type (
	step   = rules.Step[*Game]
	option = rules.Option[*Game]
	act    = rules.Act[*Game]
)

// New begins a campaign, and runs it as far as the first question. With no legacy it starts afresh.
func New(set RuleSet, legacy *Legacy, seed dice.Seed) (*Game, []rules.Event, error) {
	return NewWith(nil, set, legacy, seed)
}

// NewWith is New with a shelf of storylines. A nil shelf stands for the game's own.
func NewWith(shelf *scene.Shelf, set RuleSet, legacy *Legacy, seed dice.Seed) (*Game, []rules.Event, error) {
	shelf, err := storylines.OrBuiltin(shelf)
	if err != nil {
		return nil, nil, err
	}
	if err := rules.OneOf("rules", []RuleSet{Classic, Story}, set); err != nil {
		return nil, nil, err
	}
	_, unreadable := board.Builtin(board.RaceID)
	if err := cmp.Or(builtin.Err(), unreadable); err != nil {
		return nil, nil, err
	}
	g := &Game{cup: dice.Cup{Seed: seed}, Camp: Camp{
		Rules: set, Length: Apocalypse, Area: newArea(town, 1), Haven: Haven{Kind: "offices"},
		People: []Person{{ID: You, Is: self}}, shelf: shelf,
	}}
	g.ruleSet().begin(g, legacy)
	events, err := g.run()
	return g, events, err
}

// Prompt implements rules.Game.
func (g *Game) Prompt(seat rules.Seat) rules.Prompt {
	if seat != rules.Owner {
		return rules.Prompt{}
	}
	if g.child != nil {
		return g.child.Prompt(seat)
	}
	return g.agenda.Prompt(g)
}

// Choose implements rules.Game.
func (g *Game) Choose(seat rules.Seat, id rules.ChoiceID) ([]rules.Event, error) {
	if seat != rules.Owner {
		return nil, rules.ErrNotOffered
	}
	var err error
	if g.child != nil {
		g.log.Events, err = g.child.Choose(seat, id)
	} else {
		err = g.agenda.Answer(g, id)
	}
	if err != nil {
		return nil, err
	}
	g.Decisions++
	g.Story.Gravity = rules.Ordinary
	return g.run()
}

// View implements rules.Game. The view is a *Camp.
func (g *Game) View(seat rules.Seat) rules.View {
	view := g.view()
	if g.child != nil {
		view.Board = BoardIn(g.child.View(seat))
	}
	return view
}

// Over implements rules.Game.
func (g *Game) Over() bool { return g.Ending != "" }

// Seed implements rules.Game.
func (g *Game) Seed() dice.Seed { return g.cup.Seed }

// Reseed implements rules.Game.
func (g *Game) Reseed(seed dice.Seed) {
	g.cup.Seed = seed
	if g.child != nil {
		g.child.Reseed(g.seedFor(g.child.Scenario.ID))
	}
}

func (g *Game) run() ([]rules.Event, error) {
	var err error
	if g.child == nil {
		err = g.agenda.Run(g)
	}
	if err == nil && g.child != nil && g.child.Over() {
		err = cmp.Or(g.agenda.Answer(g, leaveTheBoard), g.agenda.Run(g))
	}
	events := g.log.Take()
	// Dice that came to nothing go with whatever was told last.
	for i := len(events) - 1; i >= 0; i-- {
		if events[i].Kind != scene.EventKind {
			events[i].Rolls = append(events[i].Rolls, g.log.Rolls...)
			break
		}
	}
	g.log.Rolls = nil
	return events, err
}

// then does nothing once the game is over, so that no procedure need ask.
func (g *Game) then(steps ...step) {
	if !g.Over() {
		g.agenda.Push(steps...)
	}
}

// emit records an event, with every die rolled since the one before.
func (g *Game) emit(kind, detail string, facts ...rules.Fact) {
	if g.Over() && !slices.Contains([]string{"end", "epilogue", "finale", "afterward"}, kind) {
		return
	}
	g.log.Add(rules.Event{Kind: kind, Detail: detail, Facts: facts, View: g.view()})
}

// weigh says how much the last event matters.
func (g *Game) weigh(gravity rules.Gravity) {
	if len(g.log.Events) > 0 && !g.Over() {
		g.Story.Weigh(g.log.Last(), gravity)
	}
}

// settle emits the event that answers the odds which the player was shown.
func (g *Game) settle(kind, detail, outcome string, facts ...rules.Fact) {
	if !g.Over() {
		g.emit(kind, detail+"/"+outcome, facts...)
		g.log.Last().Outcome = outcome
	}
}

// roll throws n dice, keyed to this day and place, and keeps them for the next event.
func (g *Game) roll(purpose string, n int, how rules.Roll) []int {
	how.For = purpose
	how.Faces = g.cup.Roll(g.key(purpose), n)
	g.log.AddRoll(how)
	return how.Faces
}

var (
	shown   = rules.Roll{}
	routine = rules.Roll{Minor: true}
)

func (g *Game) d6(purpose string) int { return g.roll(purpose, 1, routine)[0] }

func (g *Game) rollTwoDice(purpose string, how rules.Roll) int {
	return dice.Sum(g.roll(purpose, 2, how))
}

// pick draws from a list by dice that nobody need see.
func pick[T any](g *Game, purpose string, list []T) T {
	return dice.Pick(list, g.cup.Roll(g.key(purpose), 6), 6)
}

func (g *Game) key(purpose string) dice.Key {
	return dice.Key{Site: string(g.Today.At), Clock: g.Day, For: purpose}
}
