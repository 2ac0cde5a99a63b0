package story

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
)

// A Town is the map: a street grid made from the seed, and the player's day drawn on it.
type Town struct {
	// Avenues and Streets are the grid's lines, and River its four control points' heights, on a canvas of TownWidth by TownHeight.
	Avenues, Streets []int
	River            [4]int
	Places           []Place
	Trips            []Trip
	// Caption says in words what the map shows.
	Caption Text
}

// The map's canvas.
const (
	TownWidth  = 304
	TownHeight = 260
)

// A Point is a corner of two streets.
type Point struct{ X, Y int }

// A Place is a site on the map. Its label never has a name in it.
type Place struct {
	Point
	Label         string
	Visited, Here bool
	// HoursLost were lost on the way here.
	HoursLost int
	// In a campaign it has so many Visits left, and may be the haunt of people known.
	Visits, Known int
	// It may also be a Front, and have a threat that has shown so many Signs.
	Front bool
	Signs int
}

// A Trip runs along a street and then an avenue.
type Trip struct {
	From, To        Point
	Driven, Traffic bool
}

// Town draws the map as it stands.
func (r *Run) Town() Town {
	n, m, view := r.telling(r.view())
	return m.town(n, view)
}

// lots gives every site that any survivor could have a corner of its own, so one seed is one town whoever plays.
var lots = dayone.SiteNames()

const avenues, streets = 5, 6

// layOut draws the streets, and gives each lot a corner of its own.
func layOut(seed dice.Seed) (town Town, locate func(lot int) Point) {
	r := seed.Rand()
	for i := range avenues {
		town.Avenues = append(town.Avenues, 32+60*i+r.IntN(7)-3)
	}
	for i := range streets {
		town.Streets = append(town.Streets, 26+41*i+r.IntN(9)-4)
	}
	for i := range town.River {
		town.River[i] = 30 + r.IntN(TownHeight-60)
	}
	corners := r.Perm(avenues * streets)
	return town, func(lot int) Point {
		return Point{town.Avenues[corners[lot]%avenues], town.Streets[corners[lot]/avenues]}
	}
}

func dayOneTown(n *narrator, view rules.View) Town {
	day, _ := view.(*dayone.Day)
	town, locate := layOut(n.Seed.Derive("map"))
	corner := func(site dayone.Site) Point { return locate(slices.Index(lots, site.String())) }
	facts, at := n.standing(day), day.Began()
	hoursLost := map[dayone.Site]int{at: 0}
	town.Caption = n.label("map/began", placeFacts(at).Over(facts))
	for _, leg := range day.Route {
		if leg.To != at {
			town.Trips = append(town.Trips, Trip{corner(at), corner(leg.To), leg.Driven, leg.Traffic})
		}
		town.Caption = town.Caption.literal(" ").join(n.label("map/trip", legFacts(leg).Over(facts)))
		at = leg.To
		hoursLost[at] += leg.Arrival - leg.Due
	}
	for _, site := range day.Known() {
		lost, visited := hoursLost[site]
		town.Places = append(town.Places, Place{
			Point: corner(site), Label: n.word("map/place", placeFacts(site).Over(facts)),
			Visited: visited, Here: site == at, HoursLost: lost,
		})
	}
	return town
}

func placeFacts(site dayone.Site) rules.Facts {
	return rules.Facts{rules.Is("place", site.Kind), rules.Num("number", site.N)}
}

func legFacts(leg dayone.Leg) rules.Facts {
	return append(placeFacts(leg.To),
		rules.If("driven", leg.Driven), rules.If("traffic", leg.Traffic), rules.Num("late", leg.Arrival-leg.Due))
}
