package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
)

// classic is the C rules alone.
type classic struct{}

func (c classic) begin(g *Game, legacy *Legacy) {
	c.enlist(g, g.you())
	if legacy != nil {
		g.inherit(legacy)
		if slices.ContainsFunc(legacy.People, func(p Person) bool { return p.ID == dayone.Partner && p.ally() }) {
			g.People = append(g.People, Person{ID: dayone.Partner, Is: isAlly})
			c.enlist(g, g.person(dayone.Partner))
		}
	}
	g.emit("opening", "classic")
	g.then(dawn{})
}

// enlist rolls a new PC's Health (C1).
func (classic) enlist(g *Game, p *Person) {
	p.MostHealth = g.rollTwoDice("health", shown)
	p.Health = p.MostHealth
}

func (classic) outing(g *Game) {
	if o := &g.Orders; o.Playing {
		o.Halt = g.whyHalt()
		if o.Halt == "" {
			o.Played++
			g.then(scavenge{})
			return
		}
		g.stopPlayingOn()
	}
	g.emit("dawn", "")
	g.then(classicMorning{})
}

type classicMorning struct{}

func (classicMorning) Run(*Game) {}

func (classicMorning) Options(*Game) []option {
	return []option{
		offer("day", "play", func(g *Game) { g.then(scavenge{}) }),
		offer("day", "play-on", (*Game).playOn, rules.Num("most", mostDaysAClick)),
		offer("day", "orders", func(g *Game) {
			g.emit("orders", "open")
			g.then(standingOrders{})
		}),
	}
}

type scavenge struct{}

func (scavenge) Run(g *Game) {
	g.visit(g.rollLocation())
	g.Today.Left = discoveriesADay
	g.then(nextDiscovery{})
}

type nextDiscovery struct{}

func (nextDiscovery) Run(g *Game) {
	g.Today.Foes = Foes{}
	if g.Today.Left == 0 {
		return
	}
	g.Today.Left--
	g.then(nextDiscovery{})
	switch find := g.discover(); find.Kind {
	case friendly:
		g.meetRow(find.Row)
	case zombies, hostile:
		g.encounter(find)
	default:
		g.Stock = g.Stock.plus(find.stock(find.Count))
	}
}

// meetRow meets a friendly from the chart. Each row means the same person until they join (C7).
func (g *Game) meetRow(row Row) {
	known := g.ids(func(p Person) bool { return p.acquainted() && p.Row == row })
	switch {
	case len(known) == 0:
		g.emit("person", "first", who(g.stranger(row))...)
	case g.Orders.Playing:
		g.befriend(known[0], false)
	default:
		g.then(greeting{known[0]})
	}
}

type greeting struct{ Who rules.PersonID }

func (s greeting) Run(g *Game) { g.emit("person", "again", who(g.person(s.Who))...) }

func (s greeting) Options(g *Game) []option {
	p := g.person(s.Who)
	return []option{
		offer("meet", "talk", func(g *Game) { g.befriend(s.Who, false) }, who(p)...).WithOdds(g.regardOdds(p.Is, false)),
		offer("meet", "leave", func(g *Game) { g.emit("person", "passed", who(p)...) }, who(p)...),
	}
}

// evening spends Resources on Health, one for one.
func (classic) evening(g *Game) {
	spent := 0
	for ; g.Stock.Resources > 0; spent++ {
		patient := g.patient()
		if patient == nil {
			break
		}
		patient.Health++
		g.Stock.Resources--
	}
	if spent > 0 {
		g.emit("mend", "", rules.Num("count", spent))
	}
}

func (classic) dusk(g *Game) bool {
	if len(g.Area.open()) == 0 && g.Orders.Playing {
		g.Orders.Halt = "picked-clean"
		g.stopPlayingOn()
	}
	return true
}

func (classic) journey(g *Game) {
	g.each(Person.pc, func(p *Person) {
		p.Health++
		p.MostHealth++
	})
	g.emit("journey", "")
}

func (classic) arrive(*Game, Area) {}
