package dayone

import "dayone/rules"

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
	if g.Clock < familyHome {
		options = append(options, offer("home", "wait", wait{}).WithEffects(rules.Amount{Of: "hours", N: 1}))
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

// wait spends an hour at home (DH12).
type wait struct{}

func (wait) Run(g *Game) {
	g.Clock++
	g.note("home/wait")
	g.emit("wait", "")
	if g.Clock == familyHome {
		g.homecoming(true)
	}
	g.then(moveOn{})
}

// A Cost is what getting home alone did to someone (DH13).
type Cost string

const (
	hiddenBite Cost = "bite"
	lostCar    Cost = "car"
	debt       Cost = "debt"
	followed   Cost = "followed"
)

// A die picks the cost. No child is ever bitten.
var (
	adultCosts = [6]Cost{hiddenBite, hiddenBite, lostCar, lostCar, followed, followed}
	childCosts = [6]Cost{debt, debt, debt, debt, followed, followed}
)

const fearOfTheRoad = 2

func (p Person) hidingBite() bool { return p.present() && p.Cost == hiddenBite }

// headingHome reports whether someone is making for the player's home: they live there, or have heard that they were looked for.
func (p Person) headingHome() bool {
	return p.Is == onTheRoad || p.Is == atSite && (p.Housemate || p.Searched)
}

// costOfTheRoad rolls what it cost a party to get home alone.
func (g *Game) costOfTheRoad(inParty func(Person) bool) Cost {
	has := func(match func(Life) bool) bool {
		return g.anyone(func(p Person) bool { return inParty(p) && match(p.Life) })
	}
	die := g.roll("road-home", 1, plain)[0]
	switch {
	case !has(func(l Life) bool { return !l.NeedsMinding() }):
		return debt // Somebody carried them.
	case has(Life.Minor):
		return childCosts[die-1]
	case adultCosts[die-1] == hiddenBite && has(func(l Life) bool { return l.Armed }):
		return followed // The gun kept the dead off, and was heard.
	}
	return adultCosts[die-1]
}

// homecoming is Home's fourth column. Those who set out from one site arrive
// together and share one cost, unless the player went looking for them there.
func (g *Game) homecoming(waited bool) {
	for _, first := range g.People {
		inParty := func(p Person) bool { return p.headingHome() && p.Site == first.Site }
		if !first.headingHome() || !g.anyone(inParty) {
			continue
		}
		var cost Cost
		if !g.anyone(func(p Person) bool { return inParty(p) && p.Searched }) {
			cost = g.costOfTheRoad(inParty)
			g.note("cost/" + string(cost))
		}
		grownUp := g.anyone(func(p Person) bool { return inParty(p) && p.Grown() })
		party := g.change(inParty, func(p *Person) {
			p.Is, p.Reunited = withYou, true
			p.Fear = fearOfTheRoad
			p.Cost = cost
			if cost == hiddenBite && p.ID != first.ID {
				p.Cost = "" // One bite is enough for any party.
			}
		})
		if cost == "" {
			cost = "spared"
		}
		g.emit("homecoming", string(cost), rules.Who("who", party...), rules.If("grown-up", grownUp), rules.If("waited", waited),
			rules.If("collected", g.did("collected/"+first.Site.String())))
		g.reunite(party)
	}
}
