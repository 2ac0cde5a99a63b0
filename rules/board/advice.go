package board

import (
	"slices"

	"dayone/rules"
)

// Advise is how the bots would play the seat whose turn it is: one figure leads, and the rest follow.
func (b *Board) Advise() rules.ChoiceID {
	switch {
	case b.Phase != Playing:
		return b.actions(b.Acting(), "")[0].id()
	case b.readyToLift(b.acting()):
		return "game:lift-off"
	}
	if a, ok := b.lead(); ok {
		return a.id()
	}
	return b.teamActions()[0].id()
}

// lead finds what is to be done next and who is to do it, and gives that figure's next action.
func (b *Board) lead() (action, bool) {
	goal, deed, fit := b.aim()
	squad := slices.DeleteFunc(b.Squad(b.acting()), func(f *Figure) bool { return !fit(f) })
	for _, f := range squad {
		for _, a := range b.actionsInPlace(f) {
			if string(a.verb)+":"+a.object == deed || a.verb == verbPocket && "take:"+a.object == deed {
				return a, true
			}
		}
	}
	f := b.Figure(b.Leader)
	leaderJustLeft := f != nil && f.Is == Out && f.AP < f.freshAP() && f.From != f.At
	if leaderJustLeft && len(squad) > 0 && b.teamActions()[0].object == string(followLeader) {
		return action{}, false
	}
	enough := onTheGoal
	if deed != "" {
		enough = besideTheGoal
	}
	p := b.planFor(goal, enough)
	if a, ok := b.ride(squad, p); ok {
		return a, true
	}
	anyHasActed := slices.ContainsFunc(squad, func(o *Figure) bool { return o.AP < o.freshAP() })
	if !slices.Contains(squad, f) || f.AP == f.freshAP() && !anyHasActed {
		f = b.pathfinder(squad, p)
	}
	if f == nil {
		return action{}, false
	}
	return b.nextAction(f, p)
}

// pathfinder is whoever is nearest the goal.
func (b *Board) pathfinder(squad []*Figure, p *plan) *Figure {
	squad = slices.DeleteFunc(slices.Clone(squad), func(f *Figure) bool { return !p.goal.has(f.At) })
	if len(squad) == 0 {
		return nil
	}
	return slices.MinFunc(squad, func(x, y *Figure) int { return p.goal.cost(x.At) - p.goal.cost(y.At) })
}

// aim is the first objective that is needed, or whatever it needs that has been dropped, and at last the way out.
func (b *Board) aim() (goal Cell, deed string, fit func(*Figure) bool) {
	anyone := func(*Figure) bool { return true }
	for _, o := range b.Scenario.Objectives {
		if o.Optional || !b.Open(o) {
			continue
		}
		for i, loot := range b.Loot {
			if slices.ContainsFunc(b.carried(o), func(thing string) bool { return slices.Contains(loot.Holds, thing) }) {
				return loot.At, "take:" + b.lootID(i), anyone
			}
		}
		return o.At, "use:" + o.ID, func(f *Figure) bool { return b.fitFor(f, o) && (!o.Carry || f == b.Squad(b.acting())[0]) }
	}
	if exit := b.Scenario.Exit; len(exit) > 0 {
		return exit[len(exit)/2], "", anyone
	}
	return b.Pad(), "", anyone
}
