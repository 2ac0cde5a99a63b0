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
	// Holder is 1 more than the team that was first aboard, on the turn Boarded.
	Holder  int `json:"holder,omitempty"`
	Boarded int `json:"boarded,omitempty"`
}

// B15 to B17.
const (
	// Seats is the helicopter's.
	Seats         = 4
	figuresInTeam = 3
	cardsATeam    = 8
	// Those this near the helicopter can be given a seat.
	atTheDoor = 3
)

// lineUp is B15 to B17. Which team gets which start is drawn by lot.
func (g *Game) lineUp() {
	starts := g.startingPlaces()
	var free []int
	for i := range starts {
		free = append(free, i)
	}
	for team := range g.Racing {
		start := pick(g, "start", free)
		free, g.Teams[team].Start = slices.DeleteFunc(free, func(i int) bool { return i == start }), start+1
		g.raiseTeam(team, starts[start])
	}
	spots := g.where(func(c Cell) bool { return (g.outdoors(c) || g.At(c) == Floor) && c.Y < g.Height()-headStart })
	for range cardsATeam * g.Racing {
		at := pick(g, "card", spots)
		spots, g.Race.Cards = slices.DeleteFunc(spots, func(c Cell) bool { return c == at }), append(g.Race.Cards, at)
	}
}

// raiseTeam is B16: no two arms alike except pistols, and one Veteran.
func (g *Game) raiseTeam(team int, start Cell) {
	arms := []Weapon{Pistol, SMG, Rifle, Shotgun}
	for i := range figuresInTeam {
		weapon := pick(g, "arms", arms)
		arms = slices.DeleteFunc(arms, func(w Weapon) bool { return w == weapon && w != Pistol })
		f := g.newFigure(start, Average, Arms{Weapon: weapon, Rounds: dice.Sum(g.unseen("rounds", handful{2, 10}))})
		if f.Team = team; i == 0 {
			f.Who, f.Quality = PlayerAt(rules.Seat(team)), Veteran
		}
	}
}

func (g *Game) newFigure(near Cell, quality Quality, arms Arms) *Figure {
	at, id := g.roomNear(near, g.crowd()), "f"+strconv.Itoa(len(g.Figures)+1)
	f := &Figure{ID: id, Who: rules.PersonID("racer-" + id), Is: Active, At: at, From: at, Quality: quality, Arms: arms}
	g.Figures = append(g.Figures, f)
	return f
}

// Pad is where the helicopter stands.
func (b *Board) Pad() Cell { return Cell{b.Width / 2, padRow} }

func (b *Board) aboard() []*Figure { return b.figures(func(f *Figure) bool { return f.Is == Out }) }

// mayBoard is BH7: the first team aboard has the helicopter.
func (b *Board) mayBoard(f *Figure) bool {
	return !f.Refugee && (b.Race.Holder == 0 || b.Race.Holder == f.Team+1 && len(b.aboard()) < Seats)
}

func (g *Game) climbAboard(f *Figure) {
	first := g.Race.Holder == 0
	if f.Is, g.rolled = Out, true; first {
		g.Race.Holder, g.Race.Boarded = f.Team+1, g.Turn
	}
	g.emit("aboard", "", who(f), rules.If("first", first))
}

// hopefuls are at the door: the winners' own first, then refugees, then rivals.
func (b *Board) hopefuls() []*Figure {
	near := b.figures(func(f *Figure) bool { return f.Is == Active && f.At.Distance(b.Pad()) <= atTheDoor })
	rank := func(f *Figure) int { return one(f.Refugee) + 2*one(!f.Refugee && f.Team+1 != b.Race.Holder) }
	slices.SortStableFunc(near, func(x, y *Figure) int { return rank(x) - rank(y) })
	return near
}

const nobodyElse = "off"

func (b *Board) seatingActions() (actions []action) {
	for _, f := range b.hopefuls() {
		actions = append(actions, action{verb: "lift", object: f.ID})
	}
	return append(actions, action{verb: "lift", object: nobodyElse})
}

// liftOff asks about the spare seats, unless a campaign is going to.
func (g *Game) liftOff() {
	if g.Undo = nil; len(g.aboard()) == Seats || len(g.hopefuls()) == 0 || g.Hosted {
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

// refugeesKeepUp is B22: they cannot be shed, however fast the team goes.
func (g *Game) refugeesKeepUp(team int) {
	for _, r := range g.refugeesOf(team) {
		to := g.Pad()
		if f := nearest(g.Squad(team), r.At); f != nil {
			to = f.At
		} else if g.Race.Holder != team+1 {
			continue
		}
		if r.From = r.At; r.At.Distance(to) > 1 {
			r.At = g.roomNear(to, g.crowd())
		}
	}
}

const refugeeOn = 5

// orARefugee is B22: an attacker who is nobody's may go for one of them instead.
func (g *Game) orARefugee(f *Figure) *Figure {
	if r := nearest(g.refugeesOf(f.Team), f.At); r != nil && f.commanded() && g.on(refugeeOn, "refugee") {
		return r
	}
	return f
}
