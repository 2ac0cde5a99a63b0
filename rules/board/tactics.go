package board

import (
	"slices"

	"dayone/rules"
)

// A plan is where a figure is making for, and how near is near enough. It is made only from what is on the board.
type plan struct {
	goal     reach
	enough   int
	cautious int
	// onward rules out any square that is no nearer.
	onward bool
}

// How many half squares of progress are given up to stay out of one zombie's reach. In a scenario it falls as time runs out.
const (
	mostCaution  = 8
	leastCaution = 4
)

func (b *Board) planFor(goal Cell, enough int) *plan {
	if b.Scenario.Race {
		return &plan{goal: b.bearings(goal), enough: enough, cautious: leastCaution}
	}
	return &plan{goal: b.bearings(goal), enough: enough, cautious: mostCaution - (mostCaution-leastCaution)*b.Turn/b.Limit}
}

// next is a figure's best action. With no plan it stays where it is.
func (b *Board) next(f *Figure, p *plan) (action, bool) {
	if f.Caught {
		return action{"free", f.ID, "wire", f.At, apToGetFree}, f.AP >= apToGetFree
	}
	shot, armed := b.bestAttack(f, p == nil)
	if p == nil || f.AP == 0 {
		return shot, armed
	}
	// With AP to spare it attacks first, which may clear the way.
	if move := b.bestMove(f, p); move.at != f.At && (!armed || f.AP-move.ap < shot.ap) {
		return move, true
	}
	return shot, armed
}

// bestMove may be to stay put.
func (b *Board) bestMove(f *Figure, p *plan) action {
	danger, r := b.danger(f.At, f.AP), b.walk(f, f.AP)
	worth := func(c Cell) int {
		if b.isWayOut(c) {
			return farAway
		}
		if !p.goal.has(c) || p.onward && p.goal.cost(c) >= p.goal.cost(f.At) {
			return -farAway
		}
		risk := int(min(danger[b.index(c)], mostOnOne)) + one(danger[b.index(c)] > 0 && b.shots(f) == 0) + 2*one(b.At(c) == Wire) + one(b.beside(c, Fire))
		return -8*max(p.goal.cost(c), p.enough) - 4*p.cautious*risk - r.cost(c)
	}
	best := slices.MaxFunc(r.cells, func(x, y Cell) int { return worth(x) - worth(y) })
	return action{"move", f.ID, best.String(), best, r.cost(best)}
}

// bestAttack is at the nearest threat. Unless it has been told to fire, it saves its rounds for those that are close.
func (b *Board) bestAttack(f *Figure, freely bool) (action, bool) {
	worthIt := b.Kind.ap(&Zombie{Fresh: true}) + 2*one(b.Ammo == Plenty || f.Rounds > 10)
	var best *target
	for _, t := range b.targets(f) {
		switch {
		case t.figure != nil && (b.allied(f.Team, t.figure.Team) || t.figure.Is == Waiting || !b.inTheWay(t.figure, f)):
		case t.zombie != nil && t.at().Distance(f.At) > worthIt && !freely:
		case best == nil || best.zombie != nil && best.zombie.Down && (t.zombie == nil || !t.zombie.Down):
			best = &t
		}
	}
	if best == nil {
		return b.bestBlow(f)
	}
	return action{"shoot", f.ID, best.id(), best.at(), apToShoot}, true
}

// bestBlow is at one who is in contact, if the odds are well on the figure's side.
func (b *Board) bestBlow(f *Figure) (action, bool) {
	for _, z := range b.Zombies {
		if f.AP >= apToFight && b.touching(f.At, z.At) {
			if odds := b.meleeOdds(f, target{zombie: z}); odds.Of(rules.Good) > 6*(odds.Of(rules.Fatal)+odds.Of(rules.Bad)) && !f.Wanted {
				return action{"melee", f.ID, z.id(), z.At, apToFight}, true
			}
		}
	}
	return action{}, false
}

// inTheWay is true of a rival who is no farther from the helicopter, once it is in sight of being won.
func (b *Board) inTheWay(rival, f *Figure) bool {
	return b.Race.Holder == 0 && rival.At.Distance(b.Pad()) <= min(f.At.Distance(b.Pad()), cityHeight/2)
}

func (g *Game) improvise(f *Figure, p *plan) {
	for f.commanded() && !g.Over() {
		a, ok := g.next(f, p)
		before := f.AP
		if !ok {
			return
		}
		if g.perform(a); f.AP == before {
			return
		}
	}
}

// follow brings a squad after its leader, nearest first, or to the way out that the leader took. They pull doors shut behind them.
func (g *Game) follow(squad []*Figure, leader *Figure) {
	g.doorways = nil
	p := g.planFor(leader.At, one(leader.Is == Active))
	slices.SortStableFunc(squad, func(a, b *Figure) int { return a.At.crow(leader.At) - b.At.crow(leader.At) })
	for _, f := range squad {
		if f != leader {
			g.improvise(f, p)
		} else if a, armed := g.bestAttack(f, false); armed && f.commanded() {
			g.perform(a)
		}
	}
	on := g.crowd()
	for _, door := range g.doorways {
		if on[g.index(door)] == nobody && !g.At(door).shut() {
			g.workDoor(shutDoor, door)
		}
	}
}

// turnsABotWaits is how long it holds the helicopter for its own.
const turnsABotWaits = 2

// playBot is a team with nobody in its seat. In the race it plays to win, and in a scenario it keeps with the others.
func (g *Game) playBot(team int) {
	g.inSum("bot", "", func() {
		squad := g.Squad(team)
		if !g.Scenario.Race {
			friends := g.figures(func(f *Figure) bool { return f.Team != team && (f.commanded() || f.Is == Out) })
			g.follow(squad, nearest(append(friends, squad[:one(len(friends) == 0)]...), squad[0].At))
			return
		}
		p := g.planFor(g.Pad(), 0)
		for _, f := range squad {
			if i := slices.IndexFunc(g.deeds(f), func(a action) bool { return a.verb == "greet" || a.verb == "take" && f.Rounds < 5 }); i >= 0 && f != squad[0] && f.commanded() {
				g.perform(g.deeds(f)[i])
			}
			g.improvise(f, p)
		}
	})
	if g.Race.Holder == team+1 && (len(g.Squad(team)) == 0 || g.Turn >= g.Race.Boarded+turnsABotWaits) {
		g.refugeesKeepUp(team)
		g.liftOff()
		return
	}
	g.closeTeamsTurn()
}

// Advise is how the bots would play the seat whose turn it is: one figure leads, and the rest follow.
func (b *Board) Advise() rules.ChoiceID {
	switch team := b.acting(); {
	case b.Phase != Playing:
		return b.actions(b.Acting(), "")[0].id()
	case b.Race.Holder == team+1 && (len(b.Squad(team)) == 0 || b.Turn >= b.Race.Boarded+turnsABotWaits):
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
		for _, a := range b.deeds(f) {
			if a.verb+":"+a.object == deed {
				return a, true
			}
		}
	}
	f := b.Figure(b.Leader)
	if f != nil && f.Is == Out && f.AP < f.freshAP() && f.From != f.At && len(squad) > 0 && b.teamActions()[0].object == "follow" {
		return action{}, false
	}
	p := b.planFor(goal, one(deed != ""))
	if !slices.Contains(squad, f) || f.AP == f.freshAP() && !slices.ContainsFunc(squad, func(o *Figure) bool { return o.AP < o.freshAP() }) {
		f = b.pathfinder(squad, p)
	}
	if f == nil {
		return action{}, false
	}
	return b.next(f, p)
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
		for _, loot := range b.Loot {
			if slices.ContainsFunc(b.carried(o), func(thing string) bool { return slices.Contains(loot.Holds, thing) }) {
				return loot.At, "take:" + loot.At.String(), anyone
			}
		}
		return o.At, "use:" + o.ID, func(f *Figure) bool { return b.fitFor(f, o) && (!o.Carry || f == b.Squad(b.acting())[0]) }
	}
	if exit := b.Scenario.Exit; len(exit) > 0 {
		return exit[len(exit)/2], "", anyone
	}
	return b.Pad(), "", anyone
}
