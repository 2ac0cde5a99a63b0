package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/dayone"
	"dayone/rules/scene"
)

type comeHome struct{}

func (comeHome) Run(g *Game) {
	t := &g.Today
	haul, out := t.Haul, t.At != ""
	g.Stock, t.Haul, t.At, t.Part = g.Stock.plus(haul), Stock{}, "", evening
	if out {
		g.Story.Guests = nil
		g.emit("home", "", rules.Num("haul", haul.Resources+haul.Supplies))
		if g.did("prize") || g.did("fought") || g.Load() > g.LoadLimit() {
			g.unpack()
		}
	}
	g.followOrders()
}

func (story) evening(g *Game) {
	g.supper()
	g.then(quietMoment{inTheEvening}, chores{}, night{})
}

const daysThatStarve = 4

// supper is M21. Children eat first, then whoever has gone longest, and among equals the player last.
func (g *Game) supper() {
	diners := slices.SortedStableFunc(slices.Values(g.ids(Person.eats)), func(a, b rules.PersonID) int {
		x, y := g.person(a), g.person(b)
		return cmp.Or(one(y.child())-one(x.child()), y.Hungry-x.Hungry, one(a == You)-one(b == You))
	})
	var unfed []rules.PersonID
	for _, id := range diners {
		switch p := g.person(id); {
		case id == You && g.knows(ironStomach) && p.Hungry == 0 && even(g.Day):
		case g.Today.Fed > 0:
			g.Today.Fed, p.Hungry = g.Today.Fed-1, 0
		case g.Stock.Resources > 0:
			g.Stock.Resources, p.Hungry = g.Stock.Resources-1, 0
		default:
			p.Hungry, unfed = p.Hungry+1, append(unfed, id)
		}
	}
	if g.knows(smokehouse) {
		g.Stock.Resources += g.Today.Fed
	}
	if len(unfed) == 0 {
		g.emit("supper", "fed")
		return
	}
	g.happen(afterHunger, unfed[0])
	g.emit("supper", "short", rules.Who("unfed", slices.DeleteFunc(unfed, func(id rules.PersonID) bool { return id == You })...))
	g.each(Person.eats, func(p *Person) {
		if g.promised(p) {
			p.Hungry = min(p.Hungry, daysThatStarve-1)
		} else if p.Hungry >= daysThatStarve {
			g.die(p, byHunger)
		}
	})
}

const (
	nightsOfFever = 2
	// noiseThatDraws brings them to the door as surely as being followed.
	noiseThatDraws = 3
)

// night is whatever happens once the work is done.
type night struct{}

func (night) Run(g *Game) {
	g.each(Person.pc, func(p *Person) {
		p.Fear = min(p.Fear, fearLimit)
		if p.Mending = max(p.Mending-1, 0); p.Mending == 0 {
			p.Injury = ""
		}
		if p.Fever > nightsOfFever {
			g.die(p, byFever)
		} else if p.Fever > 0 {
			p.Fever++
			g.emit("fever", "worsens", who(p)...)
		}
	})
	if pet := g.person(dayone.ThePet); pet.missing() && g.Day >= 4 {
		pet.Is = isPet
		g.emit("night", "pet")
	}
	if g.Haven.Flimsy && g.d6("repair") == 1 {
		g.Haven.Flimsy = false
		g.hitHaven("night", "gives-way")
	}
	for i := range g.Threats {
		g.Threats[i].Fuse += one(g.Today.Noise >= noiseThatCarries)
	}
	if g.did("followed") && g.Day > daysOfGrace && g.d6("lingering") <= 3 {
		g.provoke(horde)
	}
	switch {
	case g.comeToAHead():
	case g.Day == 2 && !g.did("introduced"): // CH4
		haunt := g.rollLocation()
		g.emit("night", "caller", rules.Is("haunt", haunt))
		g.meetStranger(pick(g, "row", rows), haunt, isFriendly)
	case g.did("followed") || g.Today.Noise >= noiseThatDraws || g.d6("night") <= 1+g.thickening():
		g.besiege()
	case g.did("kept-the-peace") && len(g.ids(Person.known)) > 0:
		g.wordGetsRound()
	case g.Area.Neighbors.owes() && !g.did("gave") && !g.recalls(string(favorReturned)) && g.d6("callers") <= 2:
		g.play(scene.Cue{Storyline: favorReturned})
	case g.stalled() && g.directIn(atHaven):
	default:
		g.sitUp()
	}
	g.Haven.Barricade = max(g.Haven.Barricade-1, 0)
}

// besiege is what M19 buys time against.
func (g *Game) besiege() {
	if g.Haven.Barricade > 0 {
		g.Haven.Barricade = max(g.Haven.Barricade-nightsAnAttackCosts, 0)
		g.emit("night", "held")
		return
	}
	g.hitHaven("night", "breached")
	g.weigh(rules.Grave)
	if !g.Over() {
		g.hurt(g.you(), fromSeveral(claws, 2, false), "quietly")
	}
}

// sitUp is a quiet night: someone says what they think of the day, or confides, or it just goes by.
func (g *Game) sitUp() {
	if g.has(world.Entertains) && g.d6("music") <= 2 {
		g.each(Person.pc, func(p *Person) { p.Fear = max(p.Fear-1, 0) })
	}
	allies := g.ids(Person.ally)
	if len(allies) == 0 || g.d6("talk") <= 2 {
		g.emit("night", "quiet")
		return
	}
	p := g.person(pick(g, "talker", allies))
	creed := roles[p.Role].creed
	facts := append(who(p), rules.Is("creed", creed))
	switch {
	case !p.Confided && (p.Ties > 0 || g.d6("secret") <= 2):
		p.Confided = true
		g.emit("person", "confides", facts...)
		g.bond(p)
	case g.did(creeds[creed][1]):
		g.emit("person", "objects", facts...)
		g.frighten(p)
	case g.did(creeds[creed][0]):
		p.Fear = max(p.Fear-1, 0)
		g.emit("person", "approves", facts...)
	default:
		g.emit("person", "night", facts...)
	}
}
