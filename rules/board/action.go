package board

import (
	"slices"
	"strings"

	"dayone/rules"
)

// An action is one thing that a seat or one of its figures can do. Its choice's id is "verb:actor:object", or "verb:object" for the seat's own.
type action struct {
	verb, actor, object string
	at                  Cell
	ap                  int
}

func (a action) id() rules.ChoiceID {
	if a.actor == "" {
		return rules.ChoiceID(a.verb + ":" + a.object)
	}
	return rules.ChoiceID(a.verb + ":" + a.actor + ":" + a.object)
}

// BH1, B8, B9 and B10.
const (
	apToShoot     = 2
	apToFight     = 2
	apForADoor    = 1
	apToBarricade = 3
	apToGetFree   = 2
	apToStrip     = 2
	apToPickUp    = 1
)

func (b *Board) deciding(seat rules.Seat) bool {
	return b.Ending == "" && b.Acting() == seat && b.Teams[seat].Player
}

// Actors lists the figures and vehicles that a seat can give orders to now.
func (b *Board) Actors(seat rules.Seat) (ids []string) {
	if !b.deciding(seat) || b.Phase != Playing {
		return nil
	}
	for _, f := range b.Squad(int(seat)) {
		ids = append(ids, f.ID)
	}
	for _, v := range b.Vehicles {
		if b.driver(v) != nil {
			ids = append(ids, v.ID)
		}
	}
	return ids
}

// actions are an actor's, or with none the seat's own.
func (b *Board) actions(seat rules.Seat, actor string) []action {
	switch f := b.Figure(actor); {
	case b.Ending != "" || actor != "" && !slices.Contains(b.Actors(seat), actor):
		return nil
	case f != nil:
		return append(b.deeds(f), b.moves(f)...)
	case actor != "":
		return b.drives(*b.vehicle(actor))
	case !b.deciding(seat):
		return b.seatActions(seat)
	case b.Phase == Lobby:
		return b.lobbyActions()
	case b.Phase == Seating:
		return b.seatingActions()
	}
	return b.teamActions()
}

func (b *Board) find(seat rules.Seat, id rules.ChoiceID) (action, bool) {
	actor := ""
	if parts := strings.Split(string(id), ":"); len(parts) == 3 {
		actor = parts[1]
	}
	for _, a := range b.actions(seat, actor) {
		if a.id() == id {
			return a, true
		}
	}
	return action{}, false
}

func (b *Board) teamActions() (actions []action) {
	add := func(so bool, verb, object string) {
		if so {
			actions = append(actions, action{verb: verb, object: object})
		}
	}
	squad, leader := b.Squad(b.acting()), b.Figure(b.Leader)
	add(leader != nil && leader.alive() && leader.Team == b.acting() && slices.ContainsFunc(squad, func(f *Figure) bool { return f != leader && f.AP > 0 }), "end", "follow")
	add(slices.ContainsFunc(squad, func(f *Figure) bool { return len(b.targets(f)) > 0 }), "end", "fire")
	add(true, "end", "wait")
	add(b.Race.Holder == b.acting()+1, "game", "lift-off")
	add(!b.Scenario.Race && slices.ContainsFunc(b.Figures, func(f *Figure) bool { return f.Is == Out }), "game", "leave")
	add(b.Undo != nil, "game", "undo")
	return actions
}

func (b *Board) moves(f *Figure) (actions []action) {
	if f.Caught {
		return nil
	}
	r := b.walk(f, f.AP)
	for _, c := range r.cells[1:] {
		actions = append(actions, action{"move", f.ID, c.String(), c, r.cost(c)})
	}
	return actions
}

// deeds are everything that a figure can do from where it stands.
func (b *Board) deeds(f *Figure) (actions []action) {
	add := func(so bool, verb, object string, at Cell, ap int) {
		if so && ap <= f.AP {
			actions = append(actions, action{verb, f.ID, object, at, ap})
		}
	}
	add(f.Caught, "free", "wire", f.At, apToGetFree)
	for _, o := range b.Scenario.Objectives {
		add(b.canDo(f, o), "use", o.ID, o.At, o.AP)
	}
	for _, loot := range b.Loot {
		first := !slices.ContainsFunc(actions, func(a action) bool { return a.verb == "take" && a.at == loot.At })
		add(first && loot.At.Distance(f.At) <= 1, "take", loot.At.String(), loot.At, apToPickUp+(apToStrip-apToPickUp)*one(loot.OnTheDead))
	}
	for _, v := range b.Vehicles {
		add(!v.Running && b.touching(f.At, v.At), "start", v.ID, v.At, apToStart)
	}
	for _, t := range b.targets(f) {
		add(true, "shoot", t.id(), t.at(), apToShoot)
	}
	for _, t := range b.enemies(f) {
		add(b.touching(f.At, t.at()), "melee", t.id(), t.at(), apToFight)
	}
	for _, z := range b.smokeTargets(f) {
		add(true, "smoke", z.id(), z.At, apToShoot)
	}
	for _, other := range b.Figures {
		add(b.Scenario.Race && other.Is == Waiting && other.At.Distance(f.At) <= earshot && b.sees(f.At, other.At), "greet", other.ID, other.At, 1)
		add(f.Weapon != "" && other.Weapon == "" && other.commanded() && b.allied(f.Team, other.Team) && b.touching(f.At, other.At), "give", other.ID, other.At, 1)
	}
	on := b.crowd()
	for _, d := range directions {
		c := f.At.plus(d)
		t := b.At(c)
		add((t == OpenDoor || t == OpenGate) && on[b.index(c)] == nobody, "shut", c.String(), c, apForADoor)
		add(t.shut(), "open", c.String(), c, apForADoor+one(t == Barricade))
		add(t == Door, "barricade", c.String(), c, apToBarricade)
	}
	return actions
}

// take is a player's choice.
func (g *Game) take(a action, seat rules.Seat) {
	switch {
	case a.verb == "seat":
		g.changeSeat(a, seat)
	case g.Phase == Lobby && a.verb != "game":
		g.changeSetting(a)
	case g.Phase == Seating:
		g.giveSeat(a.object)
	case a.verb == "end":
		g.endTurn(squadOrder(a.object))
	case a.object == "begin" && a.actor == "":
		g.begin(nil)
	case a.object == "lift-off" && a.actor == "":
		g.liftOff()
	case a.object == "leave" && a.actor == "":
		g.finish()
	case a.actor == "":
		*g.Figure(g.Undo.Figure.ID), g.Squares, g.Leader = g.Undo.Figure, g.Undo.Squares, g.Undo.Leader
		f := g.Figure(g.Undo.Figure.ID)
		g.Undo = nil
		g.emit("undo", "", who(f))
	default:
		g.order(a)
	}
}

func (g *Game) order(a action) {
	var undo *Undo
	if f := g.Figure(a.actor); a.verb == "move" {
		undo, g.Leader = &Undo{*f, g.Squares, g.Leader}, f.ID
	}
	g.rolled, g.Undo, g.Last = false, nil, a.actor
	if g.perform(a); !g.rolled {
		g.Undo = undo
	}
	g.teachAfter(a)
	if g.judge(); !g.Over() && len(g.Squad(g.acting())) == 0 && g.Race.Holder != g.acting()+1 {
		g.endTurn(standBy)
	}
}

// perform is an action by a player's figure or a bot's.
func (g *Game) perform(a action) {
	if a.verb == "drive" {
		g.drive(g.vehicle(a.actor), a.at)
		return
	}
	f := g.Figure(a.actor)
	if a.verb == "move" {
		g.move(f, a.at)
		return
	}
	f.AP -= a.ap
	switch a.verb {
	case "shoot":
		g.shoot(f, g.target(a.object))
	case "melee":
		g.charge(f, g.target(a.object))
	case "smoke":
		f.Smoke--
		g.Smoke = append(g.Smoke, Cloud{step(f.At, a.at, 1, 2), turnsOfSmoke})
		g.emit("smoke", "", who(f))
	case "use":
		g.attempt(f, g.Scenario.objective(a.object))
	case "take":
		g.pickUp(f, a.at)
	case "give":
		other := g.Figure(a.object)
		other.Weapon, other.Rounds, f.Weapon, f.Rounds = f.Weapon, other.Rounds+f.Rounds, "", 0
		g.emit("give", "", who(f), rules.Who("other", other.Who), rules.Is("item", other.Weapon))
	case "start":
		g.start(f, g.vehicle(a.object))
	case "greet":
		g.greet(f, g.Figure(a.object))
	case "free":
		f.Caught = !g.on(getsFreeOn, "free")
		g.settle("free", worked(!f.Caught), who(f))
	default:
		verb := doorVerb(a.verb)
		g.workDoor(verb, a.at)
		g.emit("door", string(verb), who(f))
		g.lookAround(f)
	}
}
