package board

import (
	"slices"

	"dayone/rules"
)

func (b *Board) met(needs []Needed) bool {
	return !slices.ContainsFunc(needs, func(n Needed) bool { return !slices.ContainsFunc(n.either(), b.done) })
}

func (b *Board) done(id string) bool { return slices.Contains(b.Done, id) }

// Open is true of an objective that can be done now. One of several that would each do is closed once another is.
func (b *Board) Open(o Objective) bool {
	settled := slices.ContainsFunc(b.Scenario.Win, func(n Needed) bool {
		return slices.Contains(n.either(), o.ID) && b.met([]Needed{n})
	})
	return !b.done(o.ID) && b.met(o.Needs) && (!settled || len(o.Opens) > 0)
}

// Errands lists the open objectives that a figure could do, less those that only lead to something that is no longer needed.
func (b *Board) Errands(f *Figure) (errands []Objective) {
	for _, o := range b.Scenario.Objectives {
		if b.Open(o) && b.fitFor(f, o) && b.worthDoing(f, o) {
			errands = append(errands, o)
		}
	}
	return errands
}

// worthDoing reports whether an objective helps to win, brings something or someone, or leads to one that does.
// One that is neither a way to win nor a step toward anything is there for its own sake.
func (b *Board) worthDoing(f *Figure, o Objective) bool {
	names := func(n Needed) bool { return slices.Contains(n.either(), o.ID) }
	helps := slices.ContainsFunc(b.Scenario.Win, func(n Needed) bool { return names(n) && !b.met([]Needed{n}) })
	alone := !slices.ContainsFunc(b.Scenario.Win, names)
	for _, next := range b.Scenario.Objectives {
		if slices.ContainsFunc(next.Needs, names) {
			alone = false
			helps = helps || !b.done(next.ID) && b.worthDoing(f, next)
		}
	}
	opensTheOnlyWay := len(o.Opens) > 0 && len(b.Scenario.Exit) > 0 && !b.distancesTo(b.Scenario.Exit[0]).has(f.At)
	return helps || alone || opensTheOnlyWay || len(o.Joins) > 0 || o.Gives != Arms{}
}

// carried is whatever has to be in the hands of whoever does an objective.
func (b *Board) carried(o Objective) (things []string) {
	for _, n := range o.Needs {
		if b.Scenario.objective(string(n)).Carry {
			things = append(things, string(n))
		}
	}
	return things
}

func (b *Board) fitFor(f *Figure, o Objective) bool {
	lacksSomething := slices.ContainsFunc(b.carried(o), func(thing string) bool { return !slices.Contains(f.Holds, thing) })
	return (o.By == "" || o.By == f.ID) && !lacksSomething
}

func (b *Board) canDo(f *Figure, o Objective) bool {
	return f.At.Distance(o.At) <= 1 && b.level(f.At, o.At) && b.Open(o) && b.fitFor(f, o)
}

// attempt rolls for an objective, and if it works gives whatever follows from it (B10).
func (g *Game) attempt(f *Figure, o Objective) {
	works := o.Roll <= 1 || g.rollAtLeast(o.Roll, "objective")
	g.settle("attempt", worksOrFails(works), who(f), rules.Is("objective", o.ID))
	if !works {
		return
	}
	g.accomplish(f, o)
	g.equip(f, o.Gives)
	//vocabulary:data
	g.emit("done", o.ID, who(f))
	if len(g.Scenario.Exit) > 0 && g.Ready() {
		g.teach("leaving")
	}
}

// accomplish marks an objective done by a figure, and changes hands, ground and company to suit.
func (b *Board) accomplish(f *Figure, o Objective) {
	b.Done = append(slices.Clip(b.Done), o.ID)
	f.Holds = slices.DeleteFunc(slices.Clone(f.Holds), func(thing string) bool { return slices.Contains(b.carried(o), thing) })
	if o.Carry {
		f.Holds = append(f.Holds, o.ID)
	}
	for _, at := range o.Opens {
		b.set(at, Floor)
	}
	for _, id := range o.Joins {
		if other := b.Figure(id); other.Is == Waiting {
			other.Is, other.Team = Active, f.Team
			other.AP = other.freshAP()
		}
	}
}

// Ready reports whether all has been done that must be before leaving.
func (b *Board) Ready() bool { return b.met(b.Scenario.Win) }

func (b *Board) isWayOut(c Cell) bool {
	return b.At(c) == Helicopter || slices.Contains(b.Scenario.Exit, c) && b.Ready()
}

// wanted is those who count toward Least: everyone, unless the scenario names some.
func (b *Board) wanted(match func(*Figure) bool) int {
	named := slices.ContainsFunc(b.Figures, func(f *Figure) bool { return f.Wanted })
	return len(b.figures(func(f *Figure) bool { return (f.Wanted || !named) && match(f) }))
}

// judge ends a game that has been won, or can no longer be.
func (g *Game) judge() {
	if !g.Over() && g.Phase == Playing && g.decided() {
		g.finish()
	}
}

// decided reports whether there is nothing left to play for.
func (b *Board) decided() bool {
	s := b.Scenario
	inPlay := slices.ContainsFunc(b.Figures, (*Figure).commanded)
	if s.Race {
		return !inPlay && b.Race.Holder == 0
	}
	tooFewAlive := b.wanted((*Figure).alive) < s.Least
	wonOnTheSpot := len(s.Exit) == 0 && b.Ready()
	return !inPlay || tooFewAlive || wonOnTheSpot
}

// safe reports whether a figure would count as saved, if the game ended now.
func (b *Board) safe(f *Figure) bool {
	if len(b.Scenario.Exit) > 0 || b.Scenario.Race {
		return f.Is == Out
	}
	return f.alive()
}

// ours reports whether a figure is on the owner's side.
func (b *Board) ours(f *Figure) bool {
	return b.allied(f.Team, int(rules.Owner)) && !f.Refugee && f.Is != Waiting
}

// verdict is how the game would end, if it ended now.
func (b *Board) verdict() Ending {
	switch s := b.Scenario; {
	case s.Race && b.hasHelicopter(int(rules.Owner)), !s.Race && b.Ready() && b.wanted(b.safe) >= s.Least:
		return Won
	case slices.ContainsFunc(b.Figures, func(f *Figure) bool { return b.ours(f) && f.alive() }):
		return Failed
	}
	return Killed
}

func (g *Game) finish() {
	s, safe, ours := g.Scenario, g.safe, g.ours
	late := g.Limit > 0 && g.Turn >= g.Limit && !g.decided()
	g.Ending = g.verdict()
	g.Order, g.Undo = nil, nil
	g.emit("finale", string(g.Ending), rules.Who("saved", people(g.figures(safe))...), rules.If("late", late),
		rules.Who("left", people(g.figures(func(f *Figure) bool { return f.Standing() && !safe(f) && (ours(f) || !s.Race) }))...),
		rules.Who("carriers", people(g.figures(func(f *Figure) bool { return safe(f) && f.Infected }))...))
	g.honor(g.figures(func(f *Figure) bool { return safe(f) && !f.Infected && f.Kills > 0 && g.Ending == Won && !s.Race }))
	if !g.Hosted {
		g.emit("end", string(g.Ending),
			rules.Is("ending", g.Ending),
			rules.Num("decisions", g.Decisions),
			rules.Num("day", 1),
			rules.Num("turns", g.Turn))
	}
}

// honor goes to the first kill and the most kills, among those who leave unbitten.
func (g *Game) honor(eligible []*Figure) {
	if first := g.Figure(g.FirstKill); slices.Contains(eligible, first) {
		g.emit("honor", "first", who(first))
	}
	if len(eligible) > 0 {
		most := slices.MaxFunc(eligible, func(a, b *Figure) int { return a.Kills - b.Kills })
		g.emit("honor", "most", who(most), rules.Num("count", most.Kills))
	}
}
