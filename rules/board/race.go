package board

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/dice"
)

// Race is what only the helicopter race has.
type Race struct {
	// Cards are where the face-down ones lie. Drawn lists the places in the deck of those that have been turned over.
	Cards []Cell `json:"cards,omitempty"`
	Drawn []int  `json:"drawn,omitempty"`
	// Sprung are hostile cards that act as soon as the team that found them has finished (B19).
	Sprung []Sprung `json:"sprung,omitempty"`
	// Traps are those that have been seen, and are still set.
	Traps []Trap `json:"traps,omitempty"`
	// Holder is 1 more than the team that was first aboard, on the turn Boarded.
	Holder  int `json:"holder,omitempty"`
	Boarded int `json:"boarded,omitempty"`
}

// These are the sizes of things in the race (B15 to B17).
const (
	// Seats is the helicopter's.
	Seats         = 4
	figuresInTeam = 3
	cardsATeam    = 8
	// Those this near the helicopter can be given a seat.
	boardingRange = 3
)

// lineUp sets out the teams and the cards (B15 to B17). Which team gets which start is drawn by lot.
func (g *Game) lineUp() {
	starts := g.startingPlaces()
	var free []int
	for i := range starts {
		free = append(free, i)
	}
	for team := range g.Racing {
		start := pick(g, "start", free)
		free = slices.DeleteFunc(free, func(i int) bool { return i == start })
		g.Teams[team].Start = start + 1
		g.raiseTeam(team, starts[start])
	}
	spots := g.where(func(c Cell) bool { return (g.outdoors(c) || g.At(c) == Floor) && c.Y < g.Height()-headStart })
	for range cardsATeam * g.Racing {
		at := pick(g, "card", spots)
		spots = slices.DeleteFunc(spots, func(c Cell) bool { return c == at })
		g.Race.Cards = append(g.Race.Cards, at)
	}
}

// raiseTeam makes a team's figures, with no two arms alike except pistols, and one Veteran (B16).
func (g *Game) raiseTeam(team int, start Cell) {
	arms := []Weapon{Pistol, SMG, Rifle, Shotgun}
	for i := range figuresInTeam {
		weapon := pick(g, "arms", arms)
		arms = slices.DeleteFunc(arms, func(w Weapon) bool { return w == weapon && w != Pistol })
		f := g.newFigure(start, Average, Arms{Weapon: weapon, Rounds: dice.Sum(g.rollUnseen("rounds", handful{2, 10}))})
		f.Team = team
		if i == 0 {
			f.Who, f.Quality = PlayerAt(rules.Seat(team)), Veteran
		}
	}
}

func (g *Game) newFigure(near Cell, quality Quality, arms Arms) *Figure {
	at := g.roomNear(near, g.occupants())
	id := "f" + strconv.Itoa(len(g.Figures)+1)
	f := &Figure{ID: id, Who: rules.PersonID("racer-" + id), Is: Active, At: at, From: at, Quality: quality, Arms: arms}
	g.Figures = append(g.Figures, f)
	return f
}

// Pad is where the helicopter stands.
func (b *Board) Pad() Cell { return Cell{b.Width / 2, padRow} }

func (b *Board) aboard() []*Figure { return b.figures(func(f *Figure) bool { return f.Is == Out }) }

// hasHelicopter reports whether a team was the first aboard.
func (b *Board) hasHelicopter(team int) bool { return b.Race.Holder == team+1 }

// mayBoard reports whether a figure can climb in. The first team aboard keeps the others out (BH7).
func (b *Board) mayBoard(f *Figure) bool {
	return !f.Refugee && (b.Race.Holder == 0 || b.hasHelicopter(f.Team) && len(b.aboard()) < Seats)
}

func (g *Game) climbAboard(f *Figure) {
	first := g.Race.Holder == 0
	f.Is = Out
	g.rolled = true
	if first {
		g.Race.Holder, g.Race.Boarded = f.Team+1, g.Turn
	}
	g.emit("aboard", "", who(f), rules.If("first", first))
}

// hopefuls lists those who could be given a seat: the winners' own first, then refugees, then rivals.
func (b *Board) hopefuls() []*Figure {
	near := b.figures(func(f *Figure) bool { return f.Is == Active && f.At.Distance(b.Pad()) <= boardingRange })
	rank := func(f *Figure) int {
		switch {
		case f.Refugee:
			return 1
		case b.hasHelicopter(f.Team):
			return 0
		}
		return 2
	}
	slices.SortStableFunc(near, func(x, y *Figure) int { return rank(x) - rank(y) })
	return near
}

const nobodyElse = "off"

func (b *Board) seatingActions() (actions []action) {
	for _, f := range b.hopefuls() {
		actions = append(actions, action{verb: verbLift, object: f.ID})
	}
	return append(actions, action{verb: verbLift, object: nobodyElse})
}

// liftOff asks about the spare seats.
func (g *Game) liftOff() {
	g.Undo = nil
	if len(g.aboard()) == Seats || len(g.hopefuls()) == 0 {
		g.finish()
		return
	}
	g.Phase = Seating
	g.emit("seats", "", rules.Num("count", Seats-len(g.aboard())), rules.Who("hopefuls", people(g.hopefuls())...))
}

func (g *Game) giveSeat(id string) {
	if f := g.Figure(id); f != nil {
		f.Is = Out
		g.emit("seated", "", who(f), rules.If("refugee", f.Refugee), rules.If("rival", f.Team != g.acting()))
	}
	if id == nobodyElse || len(g.aboard()) == Seats || len(g.hopefuls()) == 0 {
		g.finish()
	}
}

func (b *Board) refugeesOf(team int) []*Figure {
	return b.figures(func(f *Figure) bool { return f.Refugee && f.Is == Active && f.Team == team })
}

// refugeesKeepUp moves a team's refugees after it. They cannot be shed, however fast it goes (B22).
func (g *Game) refugeesKeepUp(team int) {
	for _, r := range g.refugeesOf(team) {
		to := g.Pad()
		if f := nearest(g.Squad(team), r.At); f != nil {
			to = f.At
		} else if !g.hasHelicopter(team) {
			continue
		}
		r.From = r.At
		if r.At.Distance(to) > 1 {
			r.At = g.roomNear(to, g.occupants())
		}
	}
}

const refugeeOn = 5

// orARefugee returns whom one attacker who is nobody's goes for: the figure, or on a die one of its refugees who is in reach (B22).
func (g *Game) orARefugee(f *Figure, inReach func(refugee *Figure) bool) *Figure {
	if !f.commanded() {
		return f
	}
	exposed := slices.DeleteFunc(g.refugeesOf(f.Team), func(r *Figure) bool { return !inReach(r) })
	if len(exposed) > 0 && g.rollAtLeast(refugeeOn, "refugee") {
		return nearest(exposed, f.At)
	}
	return f
}
