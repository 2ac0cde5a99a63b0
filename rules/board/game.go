package board

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

// A Game is one scenario or race. It implements rules.Game.
type Game struct {
	Board
	cup dice.Cup

	log rules.EventLog
	// rolled is set by any die or discovery, after which a move cannot be taken back.
	rolled bool
	// routine is set while figures act by themselves, whose shots are told in sum.
	routine bool
	// doorways are those that have been gone through since followers set off.
	doorways []Cell
}

// New sets a scenario out, and waits for its settings. A campaign brings its own people, and has none to choose.
func New(s *Scenario, seed dice.Seed, visitors ...Visitor) (*Game, []rules.Event) {
	g := &Game{cup: dice.Cup{Seed: seed}, Board: Board{
		Scenario: s,
		Settings: s.Settings,
		Phase:    Lobby,
		Teams:    make([]Team, MostSeats),
		Hosted:   len(visitors) > 0,
	}}
	g.Teams[rules.Owner].Player = true
	if s.Race {
		g.buildCity()
	} else {
		g.Ground = s.ground()
		g.Vehicles = slices.Clone(s.Vehicles)
		g.Loot = slices.Clone(s.Loot)
		g.castScenario()
	}
	if g.Hosted {
		g.begin(visitors)
	} else {
		g.emit("briefing", "")
	}
	return g, g.flush()
}

// Prompt implements rules.Game. Each of a figure's choices has the figure for its Group.
func (g *Game) Prompt(seat rules.Seat) rules.Prompt {
	return rules.Prompt{Choices: g.Choices(seat, append(g.Actors(seat), "")...)}
}

// Choose implements rules.Game.
func (g *Game) Choose(seat rules.Seat, id rules.ChoiceID) ([]rules.Event, error) {
	a, offered := g.find(seat, id)
	if !offered {
		return nil, rules.ErrNotOffered
	}
	g.Decisions++
	g.take(a, seat)
	return g.flush(), nil
}

// View implements rules.Game. The view is a *Board.
func (g *Game) View(rules.Seat) rules.View { return g.clone() }

// Over implements rules.Game.
func (g *Game) Over() bool { return g.Ending != "" }

// Seed implements rules.Game.
func (g *Game) Seed() dice.Seed { return g.cup.Seed }

// Reseed implements rules.Game.
func (g *Game) Reseed(seed dice.Seed) { g.cup.Seed = seed }

// flush hands over the events since the last choice. Dice that came to nothing go with the last of them.
func (g *Game) flush() []rules.Event {
	last := g.log.Last() // every choice is told
	last.Rolls = append(last.Rolls, g.log.Rolls...)
	g.log.Rolls = nil
	return g.log.Take()
}

// emit records an event, with every die rolled since the one before.
func (g *Game) emit(kind, detail string, facts ...rules.Fact) {
	g.log.Add(rules.Event{Kind: kind, Detail: detail, Facts: facts, View: g.clone()})
}

// settle emits the event that answers the odds which the player was shown.
func (g *Game) settle(kind, outcome string, facts ...rules.Fact) {
	g.emit(kind, outcome, append(facts, rules.If("routine", g.routine))...)
	g.log.Last().Outcome = outcome
}

// tellInFull has something told in full, if it matters to a player, in the midst of what is told in sum.
func (g *Game) tellInFull(matters bool) (done func()) {
	routine := g.routine
	g.routine = routine && !matters
	return func() { g.routine = routine }
}

// rollUnseen rolls dice that nobody needs to look at, such as the way that a zombie drifts.
func (g *Game) rollUnseen(purpose string, h handful) []int {
	g.rolled = true
	return g.cup.RollSided(dice.Key{Clock: g.Turn, For: purpose}, h.n, h.sides)
}

func (g *Game) roll(purpose string, h handful, how rules.Roll) []int {
	how.For = purpose
	how.Faces = g.rollUnseen(purpose, h)
	how.Minor = how.Minor || g.routine
	if h.sides != 6 {
		how.Sides = h.sides
	}
	g.log.AddRoll(how)
	return how.Faces
}

// rollAtLeast rolls a d6 for something that happens on so much or more.
func (g *Game) rollAtLeast(least int, purpose string) bool {
	return g.roll(purpose, d6, rules.Roll{AtLeast: least})[0] >= least
}

// rollQuietly is rollAtLeast, with the die folded away.
func (g *Game) rollQuietly(least int, purpose string) bool {
	return g.roll(purpose, d6, rules.Roll{AtLeast: least, Minor: true})[0] >= least
}

// pick draws from a list by dice that nobody need see.
func pick[T any](g *Game, purpose string, list []T) T {
	h := handful{6, 10}
	return dice.Pick(list, g.rollUnseen(purpose, h), h.sides)
}

// teach explains a rule the first time that it comes up, in a scenario that is for learning.
func (g *Game) teach(lesson string) {
	if g.Scenario.Teaches && !g.Over() && !slices.Contains(g.Taught, lesson) {
		g.Taught = append(slices.Clip(g.Taught), lesson)
		g.emit("lesson", lesson)
	}
}

func who(f *Figure) rules.Fact { return rules.Who("who", f.Who) }
