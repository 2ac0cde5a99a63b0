package dayone

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// familyHome is the column of D14 in which the whole family has got home.
const familyHome = 4

// comeIndoors puts everyone and everything at home within reach (DH2), and says who was waiting.
func (d *Day) comeIndoors() []rules.PersonID {
	d.Inside = true
	d.Larder.moveTo(&d.Pack, goods...)
	for _, weapon := range d.Stored {
		d.arm(weapon)
	}
	d.Stored = nil
	waiting := d.ids(func(p Person) bool { return p.Is == atHome && p.human() })
	d.change(func(p Person) bool { return p.Is == atHome }, func(p *Person) { p.Is, p.Reunited = withYou, true })
	return waiting
}

// hearth is the question of what to do from home.
type hearth struct{}

func (hearth) Run(g *Game) {
	g.findErrands()
	g.emit("hearth", "")
}

func (hearth) Options(g *Game) []option {
	var options []option
	if len(g.openSites()) > 0 {
		options = append(options, offer("home", "out-alone", goOut{Alone: true}).LockedBy(g.whyNotLeftAtHome()))
		if g.anyone(Person.present) {
			options = append(options, offer("home", "out-together", goOut{}))
		}
	}
	// Someone who has sat out one hour is offered the rest at once.
	if hours := familyHome - g.Clock; hours > 0 {
		if !g.did("home/wait") {
			hours = 1
		}
		o := offer("home", "wait", wait{Hours: hours}).WithEffects(rules.Amount{Of: "hours", N: hours})
		o.Facts = rules.Facts{rules.Num("hours", hours)}
		options = append(options, o)
	}
	return append(options, g.waysToEnd()...)
}

// goOut leaves home. People come along unless the player arranges otherwise (D6).
type goOut struct{ Alone bool }

func (s goOut) Run(g *Game) {
	g.Pack.moveTo(&g.Larder, bulky...)
	if s.Alone {
		g.emit("go-out", "alone")
		g.change(Person.present, func(p *Person) { p.Is = atHome })
	} else {
		g.note("home/out-together")
		g.emit("go-out", "together")
	}
	g.then(crossroads{})
}

// wait spends hours at home (DH12).
type wait struct{ Hours int }

func (s wait) Run(g *Game) {
	g.Clock += s.Hours
	g.note("home/wait")
	g.emit("wait", "", rules.Num("hours", s.Hours))
	g.then(homecoming{Waited: true}, moveOn{})
}

const fearOfTheRoad = 2

// headingHome reports whether someone is making for the player's home: they live there, or have heard that they were looked for.
func (p Person) headingHome() bool {
	return p.Is == onTheRoad || p.Is == atSite && (p.Housemate || p.Searched)
}

// homecoming is Home's fourth column. Those who set out from one site arrive together and share one cost, and each party is met in turn.
type homecoming struct{ Waited bool }

func (s homecoming) Run(g *Game) {
	if g.Clock < familyHome {
		return
	}
	i := slices.IndexFunc(g.People, Person.headingHome)
	if i < 0 {
		g.welcomeLodgers()
		return
	}
	first := g.People[i]
	inParty := func(p Person) bool { return p.headingHome() && p.Site == first.Site }
	// Those who met on the way bear the cost of the child among them, or else of the first.
	if child := slices.IndexFunc(g.People, func(p Person) bool { return inParty(p) && p.Minor() }); child >= 0 {
		first = g.People[child]
	}
	cost, toll := first.Peril, heavyToll
	if cost == "" {
		cost = g.perilOf(inParty) // The save is from before there were last messages.
	}
	for _, p := range g.People {
		if inParty(p) && p.Searched && p.Toll.Weight() < toll.Weight() {
			toll = cmp.Or(p.Toll, fullToll)
		}
	}
	g.note("cost/" + string(cost))
	party := g.change(inParty, func(p *Person) {
		p.Is, p.Reunited, p.Fear = withYou, true, fearOfTheRoad
		p.Cost, p.Toll = cost, toll
		if cost == hiddenBite && p.ID != first.ID {
			p.Cost = "" // One bite is enough for any party.
		}
	})
	g.meetParty(party)
	facts := rules.Facts{
		rules.Who("who", party...), rules.If("grown-up", slices.ContainsFunc(party, func(id rules.PersonID) bool { return g.person(id).Grown() })),
		rules.If("waited", s.Waited), rules.If("collected", g.did("collected/"+first.Site.String())),
	}
	// A large household can use up the storylines, and then the event tells it all.
	fresh, due := sceneWith{atHomecoming, party}.steps(g)
	switch {
	case len(fresh) > 0:
		g.emit("homecoming", "", facts...)
	case toll == lightToll:
		g.emit("homecoming", "spared", facts...)
	default:
		g.emit("homecoming", string(cost), facts...)
	}
	g.weigh(rules.Weighty)
	g.then(s)
	host{g}.Queue(append(fresh, due...)...)
}
