package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

type means string

const (
	byFoot    means = "foot"
	byVehicle means = "vehicle"
)

// encounterRatings gives how busy each kind of area is (D8).
var encounterRatings = map[Area]int{urban: 5, suburban: 3, rural: 1}

// A trip is one journey across town, before its dice are rolled.
type trip struct {
	by   means
	area Area
	due  int
}

func (d *Day) trip(by means) trip { return trip{by: by, area: d.Answers.Area, due: d.Clock + 1} }

// delay returns how many steps late a trip arrives (D7).
func (t trip) delay(roll dice.Test) int {
	if t.by == byFoot {
		return 2 - roll.Passes
	}
	delay := 0
	if roll.Passes == 0 || roll.Passes == 1 && t.due >= roll.Rep {
		delay++
	}
	if t.jammed(roll) {
		delay++
	}
	return delay
}

// jammed reports whether a drive meets traffic, which it does on doubles no higher than the Encounter Rating (D8).
func (t trip) jammed(roll dice.Test) bool {
	return t.by == byVehicle && roll.Doubles() && roll.Faces[0] <= encounterRatings[t.area]
}

var punctuality = ladder{"very-late", "late", "on-time"}

func (t trip) odds(rep int) rules.Odds {
	var chances [3]float64
	for roll := range dice.EveryTest(rep) {
		chances[2-t.delay(roll)] += 1.0 / 36
	}
	return punctuality.odds(chances)
}

// travel takes the player to a site, and the clock with them.
type travel struct {
	To Site
	By means
}

func (s travel) Run(g *Game) {
	t, before := g.trip(s.By), g.Clock
	var leftBehind Transport
	if s.By == byVehicle {
		g.Vehicle.Drives--
	} else if g.Vehicle.Is == atHand {
		// A vehicle walked away from is at the Vehicle site, which can then be tried anew (DH2).
		g.Vehicle.Is = parkedAway
		leftBehind = g.Vehicle.Kind
		g.Tried = slices.DeleteFunc(g.Tried, func(tried Site) bool { return tried.Kind == parkingLot })
	}
	g.At = s.To
	if len(g.Route) == 0 {
		g.rememberFor(wentFirstFor, g.ids(g.soughtHere)...)
	}
	g.Inside = false
	g.Driven = s.By == byVehicle

	roll := g.test("travel", g.Rep)
	delay := t.delay(roll)
	g.Clock = t.due
	g.loseHours(delay)
	g.OnTheWay = true
	g.Route = append(g.Route, Leg{To: s.To, Driven: g.Driven, Due: t.due, Arrival: g.Clock, Traffic: t.jammed(roll)})
	g.settle("travel", string(s.By), punctuality[2-delay],
		rules.Num("rep", g.Rep), rules.Is("area", t.area), rules.Is("by", s.By), rules.Num("clock", before),
		rules.Fact{Name: "dice", Value: rules.Faces(roll.Faces)}, rules.Num("arrival", g.Clock),
		rules.If("traffic", t.jammed(roll)), rules.Is("to", s.To.String()), rules.Is("left-behind", leftBehind))
	g.then(enter{})
	g.meetOnTheWay()
}

// stayAtWork makes Workplace arrival 1, with no travel roll, for someone who is already there (DH2).
type stayAtWork struct{}

func (stayAtWork) Run(g *Game) {
	g.Clock = 1
	g.Route = append(g.Route, Leg{To: g.At, Due: 1, Arrival: 1})
	g.note("stayed-at-work")
	g.then(enter{})
}
