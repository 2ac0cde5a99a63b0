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
	// shutBehind is the ground as followers found it. They do not stop in a doorway that they mean to shut again.
	shutBehind *Ground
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
	shot, armed := b.bestAttack(f, p == nil)
	if f.Caught && (p != nil || !armed) {
		return action{verbFree, f.ID, "wire", f.At, apToGetFree}, f.AP >= apToGetFree
	}
	if p == nil || f.AP == 0 {
		return shot, armed
	}
	// With AP to spare it attacks first, which may clear the way.
	if move := b.bestMove(f, p, b.forecastFor(f.ID)); move.at != f.At && (!armed || f.AP-move.ap < shot.ap) {
		return move, true
	}
	return shot, armed
}

// wouldFire reports whether a figure would shoot, if its team were told to.
func (b *Board) wouldFire(f *Figure) bool {
	a, ok := b.nextAction(f, nil)
	return ok && a.verb == verbShoot
}

// bestMove may be to stay put.
func (b *Board) bestMove(f *Figure, p *plan, fc *forecast) action {
	r := b.walk(f, f.AP)
	worth := func(c Cell) int {
		if b.isWayOut(c) {
			return farAway
		}
		if !p.goal.has(c) || p.onward && p.goal.cost(c) >= p.goal.cost(f.At) {
			return -farAway
		}
		if p.shutBehind != nil && p.shutBehind.At(c).shut() {
			return -2 * farAway
		}
		peril := fc.ofMove(r, c)
		risk := peril.risk()
		if peril.dead > 0 && b.shots(f) == 0 {
			risk++
		}
		return -8*max(p.goal.cost(c), p.enough) - 4*p.cautious*risk - r.cost(c)
	}
	best, most := f.At, worth(f.At)
	for _, c := range r.cells[1:] {
		if w := worth(c); w > most {
			best, most = c, w
		}
	}
	return action{verbMove, f.ID, best.String(), best, r.cost(best)}
}

// risk weighs a peril in zombies. Wire is left out, since the way to the goal has allowed for it.
func (p peril) risk() int {
	risk := min(p.dead, mostOnOne)
	if p.trap {
		risk += 3
	}
	if p.fire || p.gas {
		risk++
	}
	return risk
}

// bestDrive returns the best of the drives that get nearer to a goal, and how much nearer it gets.
func (b *Board) bestDrive(v Vehicle, p *plan) (best action, gain int) {
	fc, trip := b.forecastFor(v.ID), b.trip(v)
	most := -farAway
	from := trip.riders[0].At
	for _, a := range b.drives(v) {
		nearer := p.goal.cost(from) - p.goal.cost(a.at)
		if !p.goal.has(a.at) || nearer <= 0 {
			continue
		}
		if worth := 2*nearer - p.cautious*fc.ofDrive(b.landings(trip, a.at)).risk(); worth > most {
			best, gain, most = a, nearer, worth
		}
	}
	return best, gain
}

// ride has a racing team drive if all of it can and that beats walking, or else try once to start a vehicle that is at hand.
func (b *Board) ride(squad []*Figure, p *plan) (action, bool) {
	if !b.Scenario.Race {
		return action{}, false
	}
	for _, v := range b.Vehicles {
		if len(b.riders(v)) < len(squad) {
			continue
		}
		if b.driver(v) != nil {
			a, gain := b.bestDrive(v, p)
			return a, gain >= profiles[Average].ap
		}
		for _, f := range squad {
			if !v.Running && f.AP == f.freshAP() && b.touching(f.At, v.At) {
				return action{verbStart, f.ID, v.ID, v.At, apToStart}, true
			}
		}
	}
	return action{}, false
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
	p.shutBehind = new(g.Ground)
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

// hasRounds reports whether an action would pick up some rounds.
func (b *Board) hasRounds(a action) bool {
	return (a.verb == verbTake || a.verb == verbPocket) && b.Loot[b.lootIndex(a.object)].Rounds > 0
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
		for a, ok := g.ride(squad, p); ok; a, ok = g.ride(g.Squad(team), p) {
			g.perform(a)
		}
		for _, f := range squad {
			deeds := g.actionsInPlace(f)
			i := slices.IndexFunc(deeds, func(a action) bool { return a.verb == verbGreet || f.Rounds < 5 && g.hasRounds(a) })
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
