package campaign

import (
	"maps"
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/scene"
)

// An AreaKind is the size of a settlement, which decides its places and how often each can be visited (C4).
type AreaKind string

const (
	village AreaKind = "village"
	town    AreaKind = "town"
	city    AreaKind = "city"
)

// A Location is a kind of place to scavenge.
type Location string

// The charts give a location for 2d6 less two (C4). A village's home, gas station and school are their own places.
var (
	townChart = [11]Location{
		"base",
		"mall",
		"house",
		"gas",
		"apartments",
		"motel",
		"hardware",
		"convenience",
		"warehouse",
		"school",
		"hospital",
	}
	villageChart = [11]Location{
		"farmhouse",
		"farmhouse",
		"pumps",
		"pumps",
		"general",
		"general",
		"doctor",
		"doctor",
		"schoolhouse",
		"schoolhouse",
		"firehouse",
	}
	visitsByArea = map[AreaKind]int{village: 1, town: 3, city: 5}
	// nextAreas gives the kind of the next area for a die less one (C5).
	nextAreas = [6]AreaKind{village, village, town, town, city, city}
)

// locations lists all seventeen.
func locations() []Location { return slices.Compact(slices.Concat(townChart[:], villageChart[:])) }

// An Area is where the group is living. Number counts them from 1.
type Area struct {
	Kind   AreaKind `json:"kind"`
	Number int      `json:"number"`
	Sites  []Site   `json:"sites"`

	// The rest is Story's. Since is the day of arriving, Past the threats that have arisen here, and Before the last area's groups.
	Since     int        `json:"since,omitempty"`
	Fronts    []Front    `json:"fronts,omitempty"`
	Gang      Group      `json:"gang,omitzero"`
	Neighbors Group      `json:"neighbors,omitzero"`
	Past      []ThreatID `json:"past,omitempty"`
	Before    []GroupID  `json:"before,omitempty"`
	Plot      Plot       `json:"plot,omitzero"`
	// LastTrip is where the player has been since the last morning, and Loud is set once that day has proved a noisy one.
	LastTrip Location `json:"last_trip,omitempty"`
	Loud     bool     `json:"loud,omitempty"`
}

// A Site is a location and the visits that it has left.
type Site struct {
	At   Location `json:"at"`
	Left int      `json:"left"`

	// The rest is Story's. Dead is the size of the pack that is there, and Stripped counts the visits that the gang has taken.
	Dead     int  `json:"dead,omitempty"`
	Stripped int  `json:"stripped,omitempty"`
	Mark     mark `json:"mark,omitempty"`
	MarkedOn int  `json:"marked_on,omitempty"`
}

func (k AreaKind) chart() [11]Location {
	if k == village {
		return villageChart
	}
	return townChart
}

func newArea(kind AreaKind, number int) Area {
	area := Area{Kind: kind, Number: number}
	chart := kind.chart()
	for _, at := range slices.Compact(chart[:]) {
		area.Sites = append(area.Sites, Site{At: at, Left: visitsByArea[kind]})
	}
	return area
}

func (a *Area) site(at Location) *Site {
	if i := slices.IndexFunc(a.Sites, func(s Site) bool { return s.At == at }); i >= 0 {
		return &a.Sites[i]
	}
	return &Site{}
}

func (a *Area) placesWhere(match func(Site) bool) (places []Location) {
	for _, site := range a.Sites {
		if match(site) {
			places = append(places, site.At)
		}
	}
	return places
}

func (a *Area) open() []Location { return a.placesWhere(func(s Site) bool { return s.Left > 0 }) }

// rollLocation rerolls any with no visits left, and any of those to avoid while there are others.
func (g *Game) rollLocation(avoid ...Location) Location {
	if len(g.Area.open()) == 0 {
		return g.Area.Sites[0].At // the group moves on tonight, and forgets whatever this was for
	}
	hasOthers := slices.ContainsFunc(g.Area.open(), func(at Location) bool { return !slices.Contains(avoid, at) })
	if !hasOthers {
		avoid = nil
	}
	for {
		at := g.Area.Kind.chart()[g.rollTwoDice("location", routine)-2]
		if g.Area.site(at).Left > 0 && !slices.Contains(avoid, at) {
			return at
		}
		g.log.Rolls = g.log.Rolls[:len(g.log.Rolls)-1] // the last place in a city can take dozens of tries
	}
}

func (g *Game) visit(at Location) {
	g.Today.At, g.Today.Part = at, afternoon
	g.Story.Guests = nil
	site := g.Area.site(at)
	if site.Left == 0 {
		g.emit("arrive", "picked-clean")
		return
	}
	site.Left--
	g.emit("arrive", string(at), rules.Num("been", visitsByArea[g.Area.Kind]-site.Left-site.Stripped-1))
}

// moveOn leaves an area that has been picked clean (C5). The choice is how many of the PCs carry Resources, and the rest carry Supplies.
type moveOn struct{}

const mostCarried = 6

func (moveOn) Run(g *Game) {
	g.emit("move-on", "", rules.Who("left", g.ids(Person.acquainted)...))
}

func (moveOn) Options(g *Game) []option {
	var options []option
	pcs := len(g.ids(Person.pc))
	last := Stock{Resources: -1}
	for bearers := pcs; bearers >= 0; bearers-- {
		load := Stock{
			Resources: min(g.Stock.Resources, mostCarried*bearers),
			Supplies:  min(g.Stock.Supplies, mostCarried*(pcs-bearers)),
			Luxuries:  g.Stock.Luxuries,
		}
		o := about(strconv.Itoa(bearers), offer("carry", "load", func(g *Game) { g.setOut(load) },
			rules.Num("food", load.Resources), rules.Num("hardware", load.Supplies)))
		// A way that carries less of one and no more of the other is no choice.
		switch {
		case load.Resources == last.Resources:
			options[len(options)-1] = o
		case load.Supplies > last.Supplies || len(options) == 0:
			options = append(options, o)
		}
		last = load
	}
	return options
}

func (g *Game) setOut(load Stock) {
	g.Stock = load
	g.Errands = nil
	g.SetPiece, g.ClearingUp = "", 0
	g.Today.Part = onRoad
	// Only the group's own troubles come along.
	g.Threats = slices.DeleteFunc(g.Threats, func(t Threat) bool { return t.At != "" || t.Who == "" })
	g.leaveEveryoneElse()
	g.then(settleIn{}, dawn{})
	g.ruleSet().journey(g)
}

// sayGoodbye lets those who are staying have a last word, before the group moves on.
func (g *Game) sayGoodbye() {
	if g.Rules == Story {
		h := g.host()
		due := scene.Due(h, scene.Occasion{Moment: onLeavingTown})
		h.Queue(due[:min(len(due), mostAnswered)]...)
	}
}

// leaveEveryoneElse ends the story of all who are not in the group, since only the group goes to the next town (C5).
func (g *Game) leaveEveryoneElse() {
	if g.Rules == Story {
		for _, id := range g.ids(func(p Person) bool { return p.Is == isFriend || p.acquainted() && g.inAStoryline(p.ID) }) {
			g.partFrom(id, leftBehind)
		}
	}
	g.People = slices.DeleteFunc(g.People, Person.acquainted)
	for _, id := range slices.Concat(g.Story.Awaited(), g.Story.Memory.People()) {
		if g.person(id).ID == "" {
			g.Story.Part(g.Day, id)
		}
	}
	comesAlong := func(id rules.PersonID) bool { return g.person(id).ID != "" }
	g.Story.Abandon(func(wait scene.Wait) bool {
		cast := slices.Collect(maps.Values(wait.Cast))
		nobodyComes := len(cast) > 0 && !slices.ContainsFunc(cast, comesAlong)
		return wait.Storyline == g.Area.Plot.ID || nobodyComes
	})
	g.Left = Belongings{}
}

type settleIn struct{}

func (settleIn) Run(g *Game) {
	before := g.Area
	g.Area = newArea(nextAreas[g.roll("area", 1, shown)[0]-1], g.Area.Number+1)
	g.newHaven()
	g.ruleSet().arrive(g, before)
	g.Chapter.Progress = true
	g.emit("new-area", string(g.Area.Kind))
}
