package board

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// You is the owner's own figure.
const You rules.PersonID = "you"

// A Visitor is someone from a campaign, who takes the place of one of the scenario's own figures.
type Visitor struct {
	Who     rules.PersonID
	Quality Quality
	Arms
}

// castScenario gives each part a person. An id that begins with "man" or "woman" tells the narrator which pronouns to use.
func (g *Game) castScenario() {
	for i, p := range g.Scenario.Parts {
		place := g.Scenario.ID[:min(len(g.Scenario.ID), 8)]
		person := rules.PersonID(cmp.Or(p.Is, "someone") + "-" + place + "-" + p.ID)
		f := &Figure{ID: p.ID, Who: person, Is: Active, At: p.At, From: p.At, Quality: p.Quality, Arms: p.Arms, Wanted: p.Wanted}
		if p.Waiting {
			f.Is = Waiting
		}
		if i == 0 {
			f.Who = You
		}
		g.Figures = append(g.Figures, f)
	}
}

// These say how many of the dead a scenario has, and how many are on the board at once (B6, BH5).
const (
	deadToOneLiving = 10
	fewestAtOnce    = 30
	mostAtOnce      = 40
	// None is scattered closer than this to the living.
	headStart = 5
)

func (g *Game) begin(visitors []Visitor) {
	g.Phase = Playing
	if g.Scenario.Race {
		g.lineUp()
	} else {
		g.shareOut()
		g.scatter()
	}
	for _, f := range g.Figures {
		if g.Ammo == Clips {
			f.Rounds = 2 * guns[f.Weapon].clip
		}
	}
	for i, f := range g.Squad(int(rules.Owner)) {
		if i < len(visitors) {
			v := visitors[i]
			f.Who, f.Quality, f.Arms = v.Who, v.Quality, v.Arms
			f.Visitor = true
		}
	}
	for i, p := range g.Scenario.Parts {
		if f := g.Figures[i]; p.Cut && !f.Visitor {
			f.Infected = g.infects()
		}
	}
	g.emit("begin", "")
	g.teach("moving")
	g.newTurn()
	g.advance()
}

// shareOut deals the figures among the friends who have sat down, in runs, so that a squad stays together. Each is their first.
func (g *Game) shareOut() {
	seats, figures := g.players(), g.Squad(int(rules.Owner))
	for i, f := range figures {
		f.Team = seats[i*len(seats)/len(figures)]
		if f.Team > 0 && f.Team != figures[i-1].Team {
			f.Who = PlayerAt(rules.Seat(f.Team))
		}
	}
}

func (b *Board) players() (seats []int) {
	for seat, team := range b.Teams {
		if team.Player {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (g *Game) scatter() {
	all := max(deadToOneLiving*len(g.Figures), fewestAtOnce)
	for _, crowd := range g.Scenario.Crowds {
		for range min(crowd.Count, mostAtOnce-len(g.Zombies)) {
			g.raise(crowd.At, 0)
		}
	}
	on := g.occupants()
	free := g.where(func(c Cell) bool {
		return g.outdoors(c) && on[g.index(c)] == nobody && nearest(g.Figures, c).At.Distance(c) >= headStart
	})
	for len(g.Zombies) < min(all, mostAtOnce) && len(free) > 0 {
		at := pick(g, "scatter", free)
		free = slices.DeleteFunc(free, func(c Cell) bool { return c == at })
		g.raise(at, 0)
	}
	g.Reserve = all - len(g.Zombies)
}
