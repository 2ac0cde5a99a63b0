package board

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

type cardKind string

// These are what a card can turn out to be (B21 to B26).
const (
	fewZombies cardKind = "zombies"
	horde      cardKind = "horde"
	refugees   cardKind = "refugees"
	munitions  cardKind = "munitions"
	equipment  cardKind = "equipment"
	trap       cardKind = "trap"
	ambush     cardKind = "ambush"
	ally       cardKind = "ally"
	nothing    cardKind = "nothing"
)

// A card's dice are a trap's strength.
type card struct {
	kind cardKind
	dice handful
}

// deck lists the race's face-down cards (BH7).
var deck = slices.Concat(
	cardsOf(fewZombies, 15),
	cardsOf(horde, 2),
	cardsOf(refugees, 5),
	cardsOf(munitions, 6),
	cardsOf(equipment, 5),
	cardsOf(ambush, 3),
	cardsOf(ally, 4),
	cardsOf(nothing, 7),
	[]card{{trap, twoD6}, {trap, twoD6}, {trap, twoD8}, {trap, threeD6}, {trap, threeD8}},
)

func cardsOf(kind cardKind, count int) []card { return slices.Repeat([]card{{kind: kind}}, count) }

// finds gives what a card of munitions or equipment holds, for a die less one (B23).
var finds = map[cardKind][6]Arms{
	munitions: {
		{Rounds: 5},
		{Rounds: 10},
		{Weapon: Pistol, Rounds: 8},
		{Weapon: SMG, Rounds: 12},
		{Weapon: Rifle, Rounds: 6},
		{Weapon: Shotgun, Rounds: 5},
	},
	equipment: {{Armor: 1}, {Armor: 1}, {Armor: 2}, {Blade: true}, {Blade: true}, {Smoke: 2}},
}

// A Sprung card is an ambush, or the zombies numbered First to Last.
type Sprung struct {
	At    Cell `json:"at"`
	First int  `json:"first,omitempty"`
	Last  int  `json:"last,omitempty"`
}

// sprung reports whether a zombie is still to act for having just been found, besides acting with the rest.
func (b *Board) sprung(z *Zombie) bool {
	return slices.ContainsFunc(b.Race.Sprung, func(s Sprung) bool { return z.Number >= s.First && z.Number <= s.Last })
}

const (
	// These are in squares: six inches, and ten.
	stirsIndoors = 3
	actsAtOnce   = 5
	earshot      = 4
	boltsOn      = 5
)

// moveCards lets the face-down cards wander outdoors, and creep toward a team that is near indoors (B18).
func (g *Game) moveCards() {
	squads := g.figures((*Figure).commanded)
	if len(squads) == 0 {
		return
	}
	for i, at := range g.Race.Cards {
		var path []Cell
		if team := nearest(squads, at).At; g.At(at) != Floor {
			if g.rollUnseen("card-stays", d6)[0] > 2 {
				path = g.wander(at, g.outdoors)
			}
		} else if team.Distance(at) <= stirsIndoors && g.rollUnseen("card-stirs", d6)[0] > 3 {
			r := g.spread(at, inchesToSquares(g.rollUnseen("inches", d6)[0]), anyStepOnto(g.indoors), true)
			path = r.path(slices.MinFunc(r.cells, func(a, b Cell) int { return a.squaredDistance(team) - b.squaredDistance(team) }))
		}
		if len(path) > 0 {
			g.Race.Cards[i] = path[len(path)-1]
		}
	}
	for _, f := range squads {
		g.lookAround(f)
	}
	// The zombies are about to act anyway.
	g.Race.Sprung = slices.DeleteFunc(slices.Clone(g.Race.Sprung), func(s Sprung) bool { return s.First > 0 })
	g.springCards()
}

// lookAround turns over the cards that a figure can see, and reports whether something hostile has turned up close by (B19).
func (g *Game) lookAround(f *Figure) (alarming bool) {
	for i := 0; i < len(g.Race.Cards) && f.commanded(); i++ {
		at := g.Race.Cards[i]
		if g.turnsOver(f.At, at) {
			g.Race.Cards = slices.Delete(g.Race.Cards, i, i+1)
			i--
			alarming = g.reveal(f, at) || alarming
		}
	}
	return alarming
}

// turnsOver reports whether a card is turned over from a square: indoors by being in its room, and outdoors by sight.
func (b *Board) turnsOver(from, card Cell) bool {
	if b.indoors(card) {
		return b.sameRoom(from, card)
	}
	return b.sees(from, card)
}

func (b *Board) sameRoom(from, to Cell) bool {
	if !b.indoors(from) || from.Distance(to) > blockSize {
		return false
	}
	return b.spread(from, farAway, anyStepOnto(b.indoors), true).has(to)
}

// draw gives a card its face only as it is turned over.
func (g *Game) draw() card {
	var left []int
	for i := range deck {
		if !slices.Contains(g.Race.Drawn, i) {
			left = append(left, i)
		}
	}
	i := pick(g, "draw", left)
	g.Race.Drawn = append(slices.Clip(g.Race.Drawn), i)
	return deck[i]
}

func (g *Game) reveal(f *Figure, at Cell) (alarming bool) {
	c := g.draw()
	near := f.At.Distance(at) <= actsAtOnce
	springs := c.kind == trap && near
	count := 0
	facts := rules.Facts{
		who(f),
		rules.If("near", near),
		rules.Is("bearing", Bearing(f.At, at)),
		rules.If("routine", !g.watched(f) && !springs),
	}
	switch c.kind {
	case fewZombies, horde:
		count = inchesToSquares(g.rollUnseen("how-many", d6)[0])
		if c.kind == horde {
			count = 2 + dice.Sum(g.rollUnseen("how-many", twoD6))
		}
		first := g.Risen + 1
		for range count {
			g.raise(at, 0)
		}
		if near {
			g.Race.Sprung = append(slices.Clip(g.Race.Sprung), Sprung{at, first, g.Risen})
		}
	case ambush:
		g.Race.Sprung = append(slices.Clip(g.Race.Sprung), Sprung{At: at})
	case refugees:
		count = 1
		if g.rollUnseen("how-many", d6)[0] > 4 {
			count = 2
		}
		for range count {
			r := g.newFigure(at, Green, Arms{})
			r.Team, r.Refugee = f.Team, true
		}
	case munitions, equipment:
		loot := Loot{At: at, Arms: finds[c.kind][g.roll("find", d6, rules.Roll{Minor: true})[0]-1]}
		g.Loot = append(g.Loot, loot)
		facts = append(facts, loot.Facts()...)
	case ally:
		stranger := g.newFigure(at, Average, Arms{})
		stranger.Is = Waiting
		facts = append(facts, rules.Who("other", stranger.Who))
	case trap, nothing:
	}
	g.emit("card", string(c.kind), append(facts, rules.Num("count", count))...)
	hostile := c.kind == fewZombies || c.kind == horde || c.kind == ambush
	if hostile {
		g.scatterRefugees(f.Team)
	}
	if c.kind == trap {
		g.findTrap(f, Trap{at, c.dice.n, c.dice.sides}, near)
	}
	return hostile && near
}

func (g *Game) scatterRefugees(team int) {
	for _, r := range g.refugeesOf(team) {
		if g.rollQuietly(boltsOn, "bolting") {
			r.Is = Fled
			g.emit("bolts", "", who(r), rules.If("routine", !g.Teams[team].Player))
		}
	}
}

func (g *Game) springCards() {
	sprung := g.Race.Sprung
	g.Race.Sprung = nil
	for _, s := range sprung {
		if s.First == 0 {
			g.ambush(s.At)
			continue
		}
		pack := slices.DeleteFunc(slices.Clone(g.Zombies), func(z *Zombie) bool { return z.Number < s.First || z.Number > s.Last })
		if len(pack) > 0 {
			g.moveZombies(pack)
		}
	}
}

// ambush has a few hidden gunmen each fire once on the nearest team (B25).
func (g *Game) ambush(at Cell) {
	closest := nearest(g.figures((*Figure).commanded), at)
	if closest == nil {
		return
	}
	gunmen := inchesToSquares(g.roll("gunmen", d6, rules.Roll{Minor: true})[0])
	g.emit("ambush", "", who(closest), rules.Num("count", gunmen), rules.If("routine", !g.watched(closest)))
	for range gunmen {
		if f := nearest(g.Squad(closest.Team), at); f != nil {
			g.fireOn(f, at)
		}
	}
}

// fireOn is one pistol shot by somebody who then vanishes.
func (g *Game) fireOn(f *Figure, from Cell) {
	inSights := func(r *Figure) bool {
		return r.At.Distance(from) <= max(guns[Pistol].reach, f.At.Distance(from)) && g.sees(from, r.At)
	}
	t := target{figure: g.orARefugee(f, inSights)}
	result := g.volley(t, Pistol, 1, g.toHit(0, Pistol, from, t.at()))
	g.emit("fired-on", "", who(t.figure), rules.If("killed", result == killed), rules.If("routine", !g.watched(f) && result != killed))
	g.suffer(t, result, nil)
}

const strangerTurnsOn = 5

// greet has a stranger either join the team, or fire on it and flee (B26).
func (g *Game) greet(f, stranger *Figure) {
	if g.roll("greeting", d6, rules.Roll{AtMost: strangerTurnsOn - 1})[0] >= strangerTurnsOn {
		stranger.Is = Fled
		g.settle("greet", "fires", who(f), rules.Who("other", stranger.Who))
		g.fireOn(f, stranger.At)
		return
	}
	stranger.Is, stranger.Team = Active, f.Team
	stranger.Weapon = pick(g, "arms", weapons)
	stranger.Rounds = g.roll("rounds", d6, rules.Roll{Minor: true})[0]
	g.settle("greet", "joins", who(f), rules.Who("other", stranger.Who), rules.Is("item", stranger.Weapon))
}

// provoked has a stranger who has been shot at flee, and perhaps fire back first (B26).
func (g *Game) provoked(stranger, by *Figure) {
	stranger.Is = Fled
	answers := g.roll("answer", d6, rules.Roll{AtMost: strangerTurnsOn - 1})[0] < strangerTurnsOn
	g.emit("provoked", "", rules.Who("other", stranger.Who), rules.If("answers", answers))
	if answers {
		g.fireOn(by, stranger.At)
	}
}
