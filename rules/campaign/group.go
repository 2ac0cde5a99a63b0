package campaign

import (
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// A Group is one that the player has heard of, with what it remembers of them.
type Group struct {
	ID       GroupID        `json:"id"`
	Leader   rules.PersonID `json:"leader"`
	Row      Row            `json:"row"`
	Dealings []Dealing      `json:"dealings,omitempty"`

	// Step is the next act in its plan, and Due the first day on which it can be done.
	Step int `json:"step,omitempty"`
	Due  int `json:"due,omitempty"`
	// Stores counts what it has laid by, and Walls how often a gang has fortified its camp.
	Stores  int  `json:"stores,omitempty"`
	Walls   int  `json:"walls,omitempty"`
	Settled bool `json:"settled,omitempty"`
}

// A Dealing is something that has passed between the player and a group.
type Dealing string

const (
	truce    Dealing = "truce"
	robbed   Dealing = "robbed"
	beaten   Dealing = "beaten"
	betrayed Dealing = "betrayed"
	amends   Dealing = "amends"
	// lied is the gang's own breaking of a truce.
	lied   Dealing = "lied"
	helped Dealing = "helped"
	repaid Dealing = "repaid"
	// A group that has fallen is no more.
	fallen  Dealing = "fallen"
	watched Dealing = "watched"
	cowed   Dealing = "cowed"
	paid    Dealing = "paid"
	traded  Dealing = "traded"
)

var (
	wrongs   = []Dealing{robbed, beaten, betrayed}
	dealings = []Dealing{truce, robbed, beaten, betrayed, amends, lied, helped, repaid, fallen, watched, cowed, paid, traded}
)

func (g Group) recalls(these ...Dealing) bool {
	return slices.ContainsFunc(g.Dealings, func(d Dealing) bool { return slices.Contains(these, d) })
}

func (g Group) stillAround() bool { return g.ID != "" && !g.recalls(fallen) }
func (g Group) truce() bool       { return g.stillAround() && g.recalls(truce) }
func (g Group) grudge() bool      { return g.stillAround() && g.recalls(wrongs...) }
func (g Group) owes() bool        { return g.stillAround() && g.recalls(helped) && !g.recalls(repaid, robbed) }

// record adds a dealing, in place of those that it undoes.
func (g *Group) record(d Dealing, undoes ...Dealing) {
	replaced := func(old Dealing) bool { return old == d || slices.Contains(undoes, old) }
	g.Dealings = append(slices.DeleteFunc(slices.Clone(g.Dealings), replaced), d)
}

// dealWithGang leaves out whatever is done to strangers.
func (g *Game) dealWithGang(d Dealing) {
	gang, foes := &g.Area.Gang, g.Today.Foes
	switch {
	case !gang.stillAround() || foes.Kind == hostile && !foes.Gang:
	case d == beaten && gang.truce():
		g.dealWithGang(betrayed)
	case slices.Contains(wrongs, d):
		gang.record(d, truce, amends)
		if d == robbed {
			gang.Stores = 0
		}
		if d != beaten || g.d6("grudge") <= 2 {
			g.provoke(vendetta)
		}
	case d == amends || d == truce:
		gang.record(d, wrongs...)
	case d == lied:
		gang.record(d, truce)
	default:
		gang.record(d)
	}
}

func (g *Game) dealWithNeighbors(d Dealing) {
	switch neighbors := &g.Area.Neighbors; d {
	case helped:
		neighbors.record(d, repaid)
		g.note(gave)
		g.Chapter.Progress = true
	case robbed:
		neighbors.record(d, amends)
		g.provoke(desperation)
	case amends:
		neighbors.record(d, robbed)
	case traded:
		neighbors.record(d)
		neighbors.Stores = max(neighbors.Stores-1, 0)
	default:
		neighbors.record(d)
	}
}

// hearOf decides who a group is at the moment that the player learns it.
func (g *Game) hearOf(which *Group, of world.Side, front reason) {
	unmet := slices.DeleteFunc(groupsOn(of), func(id GroupID) bool {
		return slices.Contains(g.Area.Before, id) || slices.Contains(g.GangsMet, id)
	})
	hasAHome := g.Area.frontFor(front).Reason != ""
	if which.ID != "" || !hasAHome || len(unmet) == 0 {
		return
	}
	id := pick(g, "group", unmet)
	if of == world.BadGuys {
		g.GangsMet = append(slices.Clip(g.GangsMet), id)
	}
	row := pick(g, "row", []Row{man, woman})
	*which = Group{ID: id, Row: row, Due: g.Day + 1, Leader: rules.PersonID(fmt.Sprint(row, "-", id, "-", g.Area.Number))}
	home := g.Area.frontFor(front)
	home.Known = true
	g.emit("group", string(id), rules.Is("front", home.At))
}

// The numbers in a group's fights, of whom half are near.
const (
	onPatrol = 3
	atCamp   = 5
	onGuard  = 4
	// A group's stores are the richest find there is, and richer for each time that it has laid something by.
	theirStores  = 10
	storesLaidBy = 2
	richestFind  = theirStores + storesLaidBy*mostLaidBy
)

func (g Group) stores() Find { return resourcesOf(theirStores + storesLaidBy*g.Stores) }

// gangsVehicle returns what the area's gang drives.
func (c *Camp) gangsVehicle() VehicleKind { return VehicleKind(groups[c.Area.Gang.ID].Drives) }

func (g *Game) confrontGang() {
	g.confront(Foes{Kind: hostile, Count: onPatrol, Engaged: true, Gang: true})
}

func (g *Game) confrontChief() {
	if !g.Area.Gang.stillAround() {
		return
	}
	if g.Area.Gang.truce() {
		g.dealWithGang(betrayed)
	}
	gang := g.Area.Gang
	g.Today.Find = gang.stores()
	g.confront(Foes{
		Kind:     hostile,
		Count:    atCamp + gang.Walls,
		Engaged:  true,
		Parleyed: true,
		Gang:     true,
		Leader:   leaderOf(gang.ID),
		Boss:     gang.Leader,
		Row:      gang.Row,
	})
}

func (g *Game) confrontNeighbors() {
	them := g.Area.Neighbors
	if them.ID == "" {
		return
	}
	g.Today.Find = them.stores()
	g.confront(Foes{
		Kind:     hostile,
		Count:    onGuard,
		Engaged:  true,
		Parleyed: true,
		Leader:   leaderOf(them.ID),
		Boss:     them.Leader,
		Row:      them.Row,
	})
}

// outfought is what beating some foes does to their pack or their group. A group that loses its leader breaks up.
func (g *Game) outfought(foes Foes) {
	switch gang := &g.Area.Gang; {
	case foes.Kind == zombies:
		g.thinPack()
	case foes.Gang && foes.Boss == gang.Leader:
		g.emit("gang-broken", "")
		gang.record(fallen)
		g.Chapter.Progress = true
	case foes.Gang:
		g.dealWithGang(beaten)
		g.Area.site(g.Today.At).unmark(gangsMarks...)
	case foes.side() == world.GoodGuys && foes.Boss == g.Area.Neighbors.Leader && len(foes.Health) == 0:
		g.dealWithNeighbors(fallen)
	}
}

func (a Area) groupFacts() rules.Facts {
	leader := func(g Group) (ids []rules.PersonID) {
		if g.ID != "" {
			ids = append(ids, g.Leader)
		}
		return ids
	}
	gang, them := a.Gang, a.Neighbors
	return rules.Facts{
		rules.Is("gang", rules.When(gang.stillAround(), gang.ID)),
		rules.Who("chief", leader(gang)...),
		{Name: "gang-recalls", Value: rules.WordsOf(gang.Dealings)},
		rules.If("truce", gang.truce()),
		rules.If("grudge", gang.grudge()),
		rules.Num("gang-stores", gang.Stores),
		rules.Num("gang-walls", gang.Walls),
		rules.Is("neighbors", rules.When(them.stillAround(), them.ID)),
		rules.Who("steward", leader(them)...),
		{Name: "neighbors-recall", Value: rules.WordsOf(them.Dealings)},
		rules.If("owed", them.owes()),
		rules.Num("neighbors-stores", them.Stores),
		rules.If("settled", them.Settled),
	}
}

// GroupFacts describes one for the sheet and the epilogue, even if it has fallen.
func (c *Camp) GroupFacts(g Group) rules.Facts {
	home := c.Area.frontFor(theirShelter)
	if g.ID == c.Area.Gang.ID {
		home = c.Area.frontFor(gangsCamp)
	}
	return rules.Facts{rules.Is("group", g.ID), rules.Is("goal", "goal-"+groups[g.ID].Goal), rules.Is("front", home.At)}
}
