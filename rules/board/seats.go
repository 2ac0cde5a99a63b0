package board

import (
	"slices"
	"strconv"

	"dayone/rules"
)

// SitDown is how a friend takes a seat, or comes back to one that a bot has been keeping.
const SitDown rules.ChoiceID = "seat:take"

// PlayerAt is the person whom a seat's player names.
func PlayerAt(seat rules.Seat) rules.PersonID {
	if seat == rules.Owner {
		return You
	}
	return rules.PersonID("player-" + strconv.Itoa(int(seat)))
}

const (
	fewestTeams = 4
	// turnsOfFuel is the race's optional limit.
	turnsOfFuel = 10
)

// vacant is true of a seat with something to play in it and nobody playing.
func (b *Board) vacant(seat int) bool {
	switch {
	case seat <= 0 || seat >= len(b.Teams) || b.Teams[seat].Player || b.Hosted:
		return false
	case b.Phase != Lobby:
		return len(b.Squad(seat)) > 0
	case b.Scenario.Race:
		return seat < b.Racing
	}
	return len(b.players()) < len(b.Squad(int(rules.Owner)))
}

// seatActions are those that need not wait for a turn.
func (b *Board) seatActions(seat rules.Seat) (actions []action) {
	if b.vacant(int(seat)) {
		return []action{{verb: "seat", object: "take"}}
	}
	if seat == rules.Owner && b.Acting() != seat {
		actions = append(actions, action{verb: "seat", object: "hand-over"})
	}
	return actions
}

func (b *Board) lobbyActions() []action {
	actions := []action{{verb: "game", object: "begin"}}
	if b.Scenario.Race {
		if !b.Teams[MostSeats-1].Player {
			actions = append(actions, action{verb: "teams", object: strconv.Itoa(fewestTeams + one(b.Racing == fewestTeams))})
		}
		return append(actions, action{verb: "limit", object: map[bool]string{true: "on", false: "off"}[b.Limit == 0]})
	}
	for _, kind := range slices.DeleteFunc(slices.Clone(zombieKinds), func(k ZombieKind) bool { return k == b.Kind }) {
		actions = append(actions, action{verb: "zombies", object: string(kind)})
	}
	for _, ammo := range slices.DeleteFunc(slices.Clone(ammoSettings), func(a Ammo) bool { return a == b.Ammo }) {
		actions = append(actions, action{verb: "ammo", object: string(ammo)})
	}
	return actions
}

func (g *Game) changeSetting(a action) {
	switch a.verb {
	case "zombies":
		g.Kind = ZombieKind(a.object)
	case "ammo":
		g.Ammo = Ammo(a.object)
	case "teams":
		g.Racing = fewestTeams + one(g.Racing == fewestTeams)
	case "limit":
		g.Limit = turnsOfFuel * one(g.Limit == 0)
	}
	g.emit("settings", "")
}

func (g *Game) changeSeat(a action, seat rules.Seat) {
	if a.object == "take" {
		g.Teams[seat].Player = true
		g.emit("seat", "taken", rules.Who("who", PlayerAt(seat)))
		return
	}
	g.Teams[g.Acting()].Player, g.Undo = false, nil
	g.emit("seat", "handed-over", rules.Who("who", PlayerAt(g.Acting())))
	g.advance()
}
