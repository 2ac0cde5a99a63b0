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

// These are how near to its goal a plan needs to get.
const (
	onTheGoal     = 0
	besideTheGoal = 1
)

// These are the half squares of progress given up to stay out of one zombie's reach. In a scenario it falls as time runs out.
const (
	mostCaution  = 8
	leastCaution = 4
)

func (b *Board) planFor(goal Cell, enough int) *plan {
	if b.Scenario.Race {
		return &plan{goal: b.distancesTo(goal), enough: enough, cautious: leastCaution}
	}
	return &plan{goal: b.distancesTo(goal), enough: enough, cautious: mostCaution - (mostCaution-leastCaution)*b.Turn/b.Limit}
}

// nextAction is a figure's best action. With no plan it stays where it is.
func (b *Board) nextAction(f *Figure, p *plan) (action, bool) {
	if f.Caught {
		return action{verbFree, f.ID, "wire", f.At, apToGetFree}, f.AP >= apToGetFree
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
		threats := int(danger[b.index(c)])
		risk := min(threats, mostOnOne)
		if threats > 0 && b.shots(f) == 0 {
			risk++
		}
		if b.At(c) == Wire {
			risk += 2
		}
		if b.beside(c, Fire) {
			risk++
		}
		return -8*max(p.goal.cost(c), p.enough) - 4*p.cautious*risk - r.cost(c)
	}
	best := slices.MaxFunc(r.cells, func(x, y Cell) int { return worth(x) - worth(y) })
	return action{verbMove, f.ID, best.String(), best, r.cost(best)}
}

// bestAttack is at the nearest threat. Unless it has been told to fire, it saves its rounds for those that are close.
func (b *Board) bestAttack(f *Figure, freely bool) (action, bool) {
	worthIt := b.Kind.ap(&Zombie{Fresh: true})
	if b.Ammo == Plenty || f.Rounds > 10 {
		worthIt += 2
	}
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
	return action{verbShoot, f.ID, best.id(), best.at(), apToShoot}, true
}

// bestBlow is at one who is in contact, if the odds are well on the figure's side.
func (b *Board) bestBlow(f *Figure) (action, bool) {
	for _, z := range b.Zombies {
		if f.AP >= apToFight && b.touching(f.At, z.At) {
			odds := b.meleeOdds(f, target{zombie: z})
			if odds.Of(rules.Good) > 6*(odds.Of(rules.Fatal)+odds.Of(rules.Bad)) && !f.Wanted {
				return action{verbMelee, f.ID, z.id(), z.At, apToFight}, true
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
		a, ok := g.nextAction(f, p)
		before := f.AP
		if !ok {
			return
		}
		g.perform(a)
		if f.AP == before {
			return
		}
	}
}

// follow brings a squad after its leader, nearest first, or to the way out that the leader took. They pull doors shut behind them.
func (g *Game) follow(squad []*Figure, leader *Figure) {
	g.doorways = nil
	enough := onTheGoal
	if leader.Is == Active {
		enough = besideTheGoal
	}
	p := g.planFor(leader.At, enough)
	slices.SortStableFunc(squad, func(a, b *Figure) int { return a.At.squaredDistance(leader.At) - b.At.squaredDistance(leader.At) })
	for _, f := range squad {
		if f != leader {
			g.improvise(f, p)
		} else if a, armed := g.bestAttack(f, false); armed && f.commanded() {
			g.perform(a)
		}
	}
	on := g.occupants()
	for _, door := range g.doorways {
		if on[g.index(door)] == nobody && !g.At(door).shut() {
			g.workDoor(shutDoor, door)
		}
	}
}

// turnsABotWaits is how long it holds the helicopter for its own.
const turnsABotWaits = 2

// readyToLift reports whether a team has the helicopter, and has waited as long as a bot would.
func (b *Board) readyToLift(team int) bool {
	return b.hasHelicopter(team) && (len(b.Squad(team)) == 0 || b.Turn >= b.Race.Boarded+turnsABotWaits)
}

// playBot plays a team with nobody in its seat. In the race it plays to win, and in a scenario it keeps with the others.
func (g *Game) playBot(team int) {
	g.tellInSum("bot", "", func() {
		squad := g.Squad(team)
		if !g.Scenario.Race {
			friends := g.figures(func(f *Figure) bool { return f.Team != team && (f.commanded() || f.Is == Out) })
			if len(friends) == 0 {
				friends = []*Figure{squad[0]}
			}
			g.follow(squad, nearest(friends, squad[0].At))
			return
		}
		p := g.planFor(g.Pad(), onTheGoal)
		for _, f := range squad {
			deeds := g.actionsInPlace(f)
			i := slices.IndexFunc(deeds, func(a action) bool { return a.verb == verbGreet || a.verb == verbTake && f.Rounds < 5 })
			if i >= 0 && f != squad[0] && f.commanded() {
				g.perform(deeds[i])
			}
			g.improvise(f, p)
		}
	})
	if g.readyToLift(team) {
		g.refugeesKeepUp(team)
		g.liftOff()
		return
	}
	g.closeTeamsTurn()
}
