package board

import (
	"slices"
	"strings"

	"dayone/rules"
)

// An action is one thing that a seat or one of its figures can do.
// Its choice's id is "verb:actor:object", or "verb:object" for the seat's own.
type action struct {
	verb          verb
	actor, object string
	at            Cell
	ap            int
}

func (a action) id() rules.ChoiceID {
	if a.actor == "" {
		return rules.ChoiceID(string(a.verb) + ":" + a.object)
	}
	return rules.ChoiceID(string(a.verb) + ":" + a.actor + ":" + a.object)
}

// These are the costs of actions, in AP (BH1, B8, B9, B10).
const (
	apToShoot     = 2
	apToFight     = 2
	apForADoor    = 1
	apToBarricade = 3
	apToGetFree   = 2
	apToStrip     = 2
	apToPickUp    = 1
)

func apToOpen(t Terrain) int {
	if t == Barricade {
		return apForADoor + 1
	}
	return apForADoor
}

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
		return slices.Concat(b.actionsInPlace(f), b.moves(f), b.launches(f))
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
	add := func(so bool, verb verb, object string) {
		if so {
			actions = append(actions, action{verb: verb, object: object})
		}
	}
	squad, leader := b.Squad(b.acting()), b.Figure(b.Leader)
	hasLeader := leader != nil && leader.alive() && leader.Team == b.acting()
	othersCanMove := slices.ContainsFunc(squad, func(f *Figure) bool { return f != leader && f.AP > 0 })
	add(hasLeader && othersCanMove, verbEnd, string(followLeader))
	add(slices.ContainsFunc(squad, b.wouldFire), verbEnd, string(fireAtWill))
	add(true, verbEnd, string(standBy))
	add(b.hasHelicopter(b.acting()), verbGame, "lift-off")
	add(!b.Scenario.Race && slices.ContainsFunc(b.Figures, func(f *Figure) bool { return f.Is == Out }), verbGame, "leave")
	add(b.Undo != nil, verbGame, "undo")
	return actions
}

func (b *Board) moves(f *Figure) (actions []action) {
	if f.Caught {
		return nil
	}
	r := b.walk(f, f.AP)
	for _, c := range r.cells[1:] {
		actions = append(actions, action{verbMove, f.ID, c.String(), c, r.cost(c)})
	}
	return actions
}

// actionsInPlace lists everything that a figure can do from where it stands.
func (b *Board) actionsInPlace(f *Figure) (actions []action) {
	add := func(so bool, verb verb, object string, at Cell, ap int) {
		if so && ap <= f.AP {
			actions = append(actions, action{verb, f.ID, object, at, ap})
		}
	}
	add(f.Caught, verbFree, "wire", f.At, apToGetFree)
	for _, o := range b.Scenario.Objectives {
		add(b.canDo(f, o), verbUse, o.ID, o.At, o.AP)
	}
	actions = append(actions, b.takings(f)...)
	for _, v := range b.Vehicles {
		add(!v.Running && b.touching(f.At, v.At), verbStart, v.ID, v.At, apToStart)
	}
	for _, t := range b.targets(f) {
		add(true, verbShoot, t.id(), t.at(), apToShoot)
	}
	for _, t := range b.enemies(f) {
		add(b.touching(f.At, t.at()), verbMelee, t.id(), t.at(), apToFight)
	}
	for _, other := range b.Figures {
		stranger := b.Scenario.Race && other.Is == Waiting
		add(stranger && other.At.Distance(f.At) <= earshot && b.sees(f.At, other.At), verbGreet, other.ID, other.At, 1)
		unarmedFriend := other.Weapon == "" && other.commanded() && b.allied(f.Team, other.Team)
		add(f.Weapon != "" && unarmedFriend && b.touching(f.At, other.At), verbGive, other.ID, other.At, 1)
	}
	on := b.occupants()
	for _, d := range directions {
		c := f.At.plus(d)
		t := b.At(c)
		add((t == OpenDoor || t == OpenGate) && on[b.index(c)] == nobody, verbShut, c.String(), c, apForADoor)
		add(t.shut(), verbOpen, c.String(), c, apToOpen(t))
		add(t == Door, verbBarricade, c.String(), c, apToBarricade)
	}
	return actions
}
