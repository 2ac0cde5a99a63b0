package board

import (
	"slices"

	"dayone/rules"
)

// newTurn moves the cards and the zombies, and then settles the order of play (BH5).
func (g *Game) newTurn() {
	g.Turn++
	g.moveCards()
	g.zombiesAct()
	g.judge()
	if g.Over() {
		return
	}
	g.complain()
	for _, f := range g.Figures {
		f.AP = 0
		if f.Is == Active {
			f.AP = f.freshAP()
		}
	}
	g.Order = g.teamsInPlay()
	if g.Scenario.Race {
		g.Order = g.rollForOrder(g.Order)
	}
}

func (b *Board) teamsInPlay() (teams []int) {
	for team := range b.Teams {
		if len(b.Squad(team)) > 0 || b.hasHelicopter(team) {
			teams = append(teams, team)
		}
	}
	return teams
}

// rollForOrder has each team roll a die, and act from highest to lowest. Ties roll again among themselves (B20).
func (g *Game) rollForOrder(teams []int) (order []int) {
	if len(teams) < 2 {
		return teams
	}
	faces := g.rollUnseen("order", handful{len(teams), 6})
	for face := 6; face > 0; face-- {
		var tied []int
		for i, team := range teams {
			if faces[i] == face {
				tied = append(tied, team)
			}
		}
		order = append(order, g.rollForOrder(tied)...)
	}
	return order
}

// advance plays on until it is a player's turn.
func (g *Game) advance() {
	for !g.Over() {
		switch team := g.acting(); {
		case len(g.Order) == 0:
			g.compulsory()
			if !g.Over() && g.Phase == Playing {
				g.newTurn()
			}
		case !slices.Contains(g.teamsInPlay(), team):
			g.Order = g.Order[1:]
		case g.Teams[team].Player:
			if len(g.players()) > 1 {
				g.emit("your-turn", "", rules.Who("who", PlayerAt(g.Acting())))
			}
			return
		case g.Phase == Seating:
			g.giveSeat(g.seatingActions()[0].object)
		default:
			g.playBot(team)
		}
	}
}

// A squadOrder is what the rest of a team does when its turn is ended.
type squadOrder string

const (
	followLeader squadOrder = "follow"
	fireAtWill   squadOrder = "fire"
	standBy      squadOrder = "wait"
)

// endTurn has the rest of a team follow its leader, or fire from where they stand, or do nothing.
func (g *Game) endTurn(how squadOrder) {
	g.tellInSum("squad", string(how), func() {
		switch squad := g.Squad(g.acting()); how {
		case followLeader:
			g.follow(squad, g.Figure(g.Leader))
		case fireAtWill:
			for _, f := range squad {
				g.improvise(f, nil)
			}
		case standBy:
		}
	})
	g.closeTeamsTurn()
	g.advance()
}

func (g *Game) closeTeamsTurn() {
	team := g.acting()
	g.Undo, g.Last = nil, ""
	g.judge()
	if g.Over() {
		return
	}
	g.refugeesKeepUp(team)
	g.tripTraps()
	g.springCards()
	g.judge()
	if !g.Over() {
		g.Order = g.Order[1:]
	}
}

// tellInSum tells what a team does by itself as one event, ahead of anything that it turned up.
func (g *Game) tellInSum(kind, detail string, act func()) {
	tally := func() (fired, kills, out int) {
		for _, f := range g.Figures {
			fired += f.Fired
			kills += f.Kills
			if f.Is == Out {
				out++
			}
		}
		return fired, kills, out
	}
	fired, kills, out := tally()
	mark, leader := len(g.log.Events), PlayerAt(g.Acting())
	if f := g.Figure(g.Leader); f != nil && detail == string(followLeader) {
		leader = f.Who
	} else if squad := g.Squad(g.acting()); len(squad) > 0 {
		leader = squad[0].Who
	}
	g.routine = true
	act()
	g.routine = false
	firedNow, killsNow, outNow := tally()
	g.emit(kind, detail,
		rules.Who("who", leader),
		rules.Num("shots", firedNow-fired),
		rules.Num("killed", killsNow-kills),
		rules.Num("count", outNow-out))
	g.tellFirst(mark)
}

// tellFirst moves the latest event back to a mark.
func (g *Game) tellFirst(mark int) {
	last := len(g.log.Events) - 1
	g.log.Events = slices.Insert(g.log.Events[:last], mark, g.log.Events[last])
}
