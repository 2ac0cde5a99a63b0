package dayone

import (
	"slices"

	"dayone/rules"
)

// A Cost is what getting home alone does to someone (DH13).
type Cost string

const (
	hiddenBite Cost = "bite"
	lostCar    Cost = "car"
	debt       Cost = "debt"
	followed   Cost = "followed"
	sawIt      Cost = "saw"
)

var costs = []Cost{hiddenBite, lostCar, debt, followed, sawIt}

// A die picks the cost. No child is ever bitten.
var (
	adultCosts = [6]Cost{hiddenBite, hiddenBite, lostCar, lostCar, followed, followed}
	// An adult with a small child in their arms does not try to slip past anything.
	carrierCosts = [6]Cost{debt, debt, sawIt, sawIt, sawIt, sawIt}
	childCosts   = [6]Cost{debt, debt, sawIt, sawIt, followed, followed}
)

// A Toll is how great a Cost is. The later the player came, the greater it is.
type Toll string

const (
	lightToll Toll = "light"
	fullToll  Toll = "full"
	heavyToll Toll = "heavy"
)

// tolls is in order, after the blank of someone who has paid none.
var tolls = []Toll{"", lightToll, fullToll, heavyToll}

// Weight is 1 for a light toll, 2 for a full one and 3 for a heavy one.
func (t Toll) Weight() int { return slices.Index(tolls, t) }

// soonEnough is the last hour at which a failed search makes the toll a light one.
const soonEnough = 2

// lessenToll records that the player came for someone, or got word to them.
func (d *Day) lessenToll(p *Person) {
	p.Searched, p.Toll = true, fullToll
	if d.Clock <= soonEnough {
		p.Toll = lightToll
	}
}

// mostMessages is how many last messages are read out. Any more are told together.
const mostMessages = 3

// lastMessages settles what each party that is elsewhere has to fear, and has their message say so.
// The die is not shown, since it foretells a cost.
func (g *Game) lastMessages() {
	var sites []Site
	var unread []rules.PersonID
	for _, first := range g.People {
		if first.Is != atSite || slices.Contains(sites, first.Site) {
			continue
		}
		sites = append(sites, first.Site)
		inParty := func(p Person) bool { return p.Is == atSite && p.Site == first.Site }
		peril := g.perilOf(inParty)
		party := g.change(inParty, func(p *Person) { p.Peril = peril })
		if len(sites) > mostMessages {
			unread = append(unread, party...)
			continue
		}
		g.emit("message", "", append(g.siteFacts(first.Site), rules.Who("who", g.Eldest(party)), rules.Num("nth", len(sites)))...)
	}
	if len(unread) > 0 {
		g.emit("message", "more", rules.Who("who", unread...))
	}
}

// Eldest returns who speaks for a party.
func (d *Day) Eldest(party []rules.PersonID) rules.PersonID {
	standing := func(id rules.PersonID) int { return slices.Index(ageGroups, d.person(id).Age) }
	return slices.MaxFunc(party, func(a, b rules.PersonID) int { return standing(a) - standing(b) })
}

func (g *Game) perilOf(inParty func(Person) bool) Cost {
	has := func(match func(Life) bool) bool {
		return g.anyone(func(p Person) bool { return inParty(p) && match(p.Life) })
	}
	die := g.cup.Roll(g.key("road-home"), 1)[0]
	table := adultCosts
	switch {
	case !has(func(l Life) bool { return !l.NeedsMinding() }):
		return debt // Somebody will have to carry them.
	case has(Life.Grown) && has(Life.NeedsMinding):
		table = carrierCosts
	case has(Life.Minor):
		table = childCosts
	}
	// Reading goes on down the table from the die, past whatever another party has to fear. A gun keeps teeth off.
	for row := range table {
		peril := table[(die-1+row)%len(table)]
		taken := g.anyone(func(p Person) bool { return !inParty(p) && p.Peril == peril })
		if !taken && (peril != hiddenBite || !has(func(l Life) bool { return l.Armed })) {
			return peril
		}
	}
	return table[len(table)/2] // A large household has used them all.
}

// Infection is what someone came home with. A light toll is only a cut.
func (p Person) Infection() int {
	switch {
	case p.Cost != hiddenBite || p.Toll == lightToll:
		return 0
	case p.Toll == heavyToll:
		return 2
	}
	return 1
}

func (p Person) hidingBite() bool { return p.present() && p.Infection() > 0 }

// noiseOfTheRoad is what followed the player's people home adds to the night's noise.
func (d *Day) noiseOfTheRoad() (noise int) {
	for _, p := range d.People {
		if p.Cost == followed {
			noise = max(noise, p.Toll.Weight())
		}
	}
	return noise
}
