package board

import "dayone/rules"

// take carries out a player's choice.
func (g *Game) take(a action, seat rules.Seat) {
	switch {
	case a.verb == verbSeat:
		g.changeSeat(a, seat)
	case g.Phase == Lobby && a.verb != verbGame:
		g.changeSetting(a)
	case g.Phase == Seating:
		g.giveSeat(a.object)
	case a.verb == verbEnd:
		g.endTurn(squadOrder(a.object))
	case a.object == "begin" && a.actor == "":
		g.begin(nil)
	case a.object == "lift-off" && a.actor == "":
		g.liftOff()
	case a.object == "leave" && a.actor == "":
		g.finish()
	case a.actor == "":
		g.undo()
	default:
		g.order(a)
	}
}

// undo takes back the last move.
func (g *Game) undo() {
	f := g.Figure(g.Undo.Figure.ID)
	*f = g.Undo.Figure
	g.Squares = g.Undo.Squares
	g.Leader = g.Undo.Leader
	g.Undo = nil
	g.emit("undo", "", who(f))
}

// order has a figure or a vehicle do as the player says. A move can be taken back, unless it rolled a die.
func (g *Game) order(a action) {
	var undo *Undo
	if a.verb == verbMove {
		f := g.Figure(a.actor)
		undo = &Undo{*f, g.Squares, g.Leader}
		g.Leader = f.ID
	}
	g.rolled = false
	g.Undo = nil
	g.Last = a.actor
	g.perform(a)
	if !g.rolled {
		g.Undo = undo
	}
	g.teachAfter(a)
	g.judge()
	if !g.Over() && len(g.Squad(g.acting())) == 0 && !g.hasHelicopter(g.acting()) {
		g.endTurn(standBy)
	}
}

// perform carries out an action by a player's figure or a bot's.
func (g *Game) perform(a action) {
	if a.verb == verbDrive {
		g.drive(g.vehicle(a.actor), a.at)
		return
	}
	f := g.Figure(a.actor)
	if a.verb == verbMove {
		g.move(f, a.at)
		return
	}
	f.AP -= a.ap
	switch a.verb {
	case verbShoot:
		g.shoot(f, g.target(a.object))
	case verbMelee:
		g.charge(f, g.target(a.object))
	case verbSmoke, verbGas:
		g.launch(f, Cloud{At: a.at, Turns: turnsOfCloud, Gas: a.verb == verbGas})
	case verbUse:
		g.attempt(f, g.Scenario.objective(a.object))
	case verbTake:
		g.pickUp(f, g.lootIndex(a.object))
	case verbPocket:
		g.pocket(f, g.lootIndex(a.object))
	case verbGive:
		other := g.Figure(a.object)
		other.Weapon = f.Weapon
		other.Rounds += f.Rounds
		f.Weapon, f.Rounds = "", 0
		g.emit("give", "", who(f), rules.Who("other", other.Who), rules.Is("item", other.Weapon))
	case verbStart:
		g.start(f, g.vehicle(a.object))
	case verbGreet:
		g.greet(f, g.Figure(a.object))
	case verbFree:
		f.Caught = !g.rollAtLeast(getsFreeOn, "free")
		g.settle("free", worksOrFails(!f.Caught), who(f))
	default:
		verb := doorVerb(a.verb)
		g.workDoor(verb, a.at)
		g.emit("door", string(verb), who(f))
		g.lookAround(f)
	}
}
