package board

import (
	"slices"
	"strconv"

	"dayone/rules"
)

// SitDown is how a friend takes a seat, or comes back to one that a bot has been keeping.
const SitDown rules.ChoiceID = "seat:take"

// HandOver is how the host has a bot play for the friend whose turn it is.
const HandOver rules.ChoiceID = "seat:hand-over"

// StandUp is recorded for the turn on which a friend leaves. It is never on offer: see [Game.Leave].
const StandUp rules.ChoiceID = "seat:leave"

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
		return []action{{verb: verbSeat, object: "take"}}
	}
	if seat == rules.Owner && b.Acting() != seat {
		actions = append(actions, action{verb: verbSeat, object: "hand-over"})
	}
	return actions
}

func (b *Board) lobbyActions() []action {
	actions := []action{{verb: verbGame, object: "begin"}}
	if b.Scenario.Race {
		if !b.Teams[MostSeats-1].Player {
			actions = append(actions, action{verb: verbTeams, object: strconv.Itoa(b.otherNumberOfTeams())})
		}
		if b.Limit == 0 {
			return append(actions, action{verb: verbLimit, object: "on"})
		}
		return append(actions, action{verb: verbLimit, object: "off"})
	}
	for _, kind := range slices.DeleteFunc(slices.Clone(zombieKinds), func(k ZombieKind) bool { return k == b.Kind }) {
		actions = append(actions, action{verb: verbZombies, object: string(kind)})
	}
	for _, ammo := range slices.DeleteFunc(slices.Clone(ammoSettings), func(a Ammo) bool { return a == b.Ammo }) {
		actions = append(actions, action{verb: verbAmmo, object: string(ammo)})
	}
	return actions
}

// otherNumberOfTeams returns whichever size of race has not been chosen.
func (b *Board) otherNumberOfTeams() int {
	if b.Racing == fewestTeams {
		return fewestTeams + 1
	}
	return fewestTeams
}

func (g *Game) changeSetting(a action) {
	switch a.verb {
	case verbZombies:
		g.Kind = ZombieKind(a.object)
	case verbAmmo:
		g.Ammo = Ammo(a.object)
	case verbTeams:
		g.Racing = g.otherNumberOfTeams()
	case verbLimit:
		if g.Limit == 0 {
			g.Limit = turnsOfFuel
		} else {
			g.Limit = 0
		}
	default:
		// No other verb is a setting.
	}
	g.emit("settings", "")
}

func (g *Game) changeSeat(a action, seat rules.Seat) {
	if a.object == "take" {
		g.Teams[seat].Player = true
		g.emit("seat", "taken", rules.Who("who", PlayerAt(seat)))
		return
	}
	g.Teams[g.Acting()].Player = false
	g.Undo = nil
	g.emit("seat", "handed-over", rules.Who("who", PlayerAt(g.Acting())))
	g.advance()
}

// Leave gives up a friend's seat, whoever's turn it is. A bot plays their figures until somebody sits down there.
// It counts as a decision, but is no choice in a prompt, where it could be made by a slip.
func (g *Game) Leave(seat rules.Seat) ([]rules.Event, error) {
	if g.Over() || seat <= rules.Owner || int(seat) >= len(g.Teams) {
		return nil, rules.ErrNotOffered
	}
	g.Decisions++
	g.Teams[seat].Player = false
	g.emit("seat", "left", rules.If("figures", g.Phase != Lobby && len(g.Squad(int(seat))) > 0))
	if g.Acting() == seat {
		g.Undo = nil
		g.advance()
	}
	return g.flush(), nil
}
