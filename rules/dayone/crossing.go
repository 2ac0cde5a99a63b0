package dayone

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file brings other players' survivors into the day, where and when their own days say that they were.

// MostVisitors is how many can be met in one day.
const MostVisitors = 3

// A Visitor is another player's survivor, as far as their day had gone when this one began.
type Visitor struct {
	ID    rules.PersonID `json:"id"`
	Trail []Sighting     `json:"trail"`
}

// Expect lets the player cross paths with whoever left these trails. It must come before the first choice.
func (g *Game) Expect(trails ...[]Sighting) {
	for i, trail := range trails[:min(len(trails), MostVisitors)] {
		g.Visitors = append(g.Visitors, Visitor{ID: scene.Visitor(i + 1), Trail: trail})
	}
}

// These are the moments at which paths cross.
const (
	faceToFace scene.Moment = "crossing"
	theirWake  scene.Moment = "traces"
	theirDeath scene.Moment = "remains"
	byHearsay  scene.Moment = "hearsay"
)

var waysToCross = []scene.Moment{faceToFace, theirDeath, theirWake, byHearsay}

// A Crossing is one time that the player met a visitor, or learned of them.
type Crossing struct {
	Who rules.PersonID `json:"who,omitempty"`
	How scene.Moment   `json:"how,omitempty"`
	// Sighting is the visitor's, and Key is that of the storyline that told it.
	Sighting Sighting `json:"sighting,omitzero"`
	Key      string   `json:"key,omitempty"`
}

func (c Crossing) sightings() []Sighting {
	if c.Who == "" {
		return nil
	}
	return []Sighting{c.Sighting}
}

// WayTaken returns what the player did at a crossing. Its Way is empty if they have yet to choose.
func (d *Day) WayTaken(c Crossing) Meeting {
	for _, deed := range d.Deeds {
		if way, isItsOwn := strings.CutPrefix(deed, c.Key+"/"); isItsOwn {
			return Meeting{ID: c.Key, Way: way, Who: c.Who}
		}
	}
	return Meeting{ID: c.Key, Who: c.Who}
}

// isShared reports whether a site is the same building for everyone. Each player has a home and a job of their own.
func (s Site) isShared() bool {
	return slices.Contains([]SiteKind{school, daycare, partnerWork, supermarket, boxStore, gasStation, bank, station, base, pharmacy, refuge}, s.Kind)
}

// hourOfRumors is when word of someone begins to get around.
const hourOfRumors = 3

func (g *Game) lookForVisitors() {
	if len(g.Visitors) > 0 {
		g.then(crossPaths{})
	}
}

// crossPaths plays a scene for each visitor who is here or has been, now that the place's own business is settled.
// Failing that, it may pass on word of one.
type crossPaths struct {
	// From is the first visitor who has yet to be considered.
	From int `json:",omitempty"`
	// Told is set once there has been a scene here.
	Told bool `json:",omitempty"`
}

func (s crossPaths) Run(g *Game) {
	g.Crossing = Crossing{}
	for i := max(s.From, 0); i < len(g.Visitors); i++ {
		if crossing, found := g.crossingHere(g.Visitors[i]); found && g.cross(crossing, crossPaths{From: i + 1, Told: true}) {
			return
		}
	}
	if !g.Dawn && (s.Told || g.Clock < hourOfRumors || g.indoorsAtHome()) {
		return
	}
	for _, visitor := range g.Visitors {
		// By dawn everyone has been heard of, and before it there is one rumor at a time.
		if crossing, found := g.rumorOf(visitor); found && g.cross(crossing, crossPaths{From: len(g.Visitors), Told: true}) {
			return
		}
	}
}

// cross plays a storyline for a crossing and then goes on to a step. It reports false if none fits.
func (g *Game) cross(crossing Crossing, next step) bool {
	g.Crossing = crossing
	h := host{g}
	drawn := g.draw(lowestInOrder(scene.Fresh(h, scene.Occasion{Moment: crossing.How, Who: crossing.Who})), 1)
	if len(drawn) == 0 {
		g.Crossing = Crossing{}
		return false
	}
	crossing.Key = h.Shelf().Storyline(drawn[0].Storyline).Key
	g.Crossings = append(slices.Clip(g.Crossings), crossing)
	g.then(next)
	h.Queue(drawn...)
	return true
}

// crossingHere finds what a visitor's trail has for the place that the player is leaving.
func (d *Day) crossingHere(v Visitor) (Crossing, bool) {
	if d.Act != "" || !d.At.isShared() || len(d.Route) == 0 {
		return Crossing{}, false
	}
	arrived := d.Route[len(d.Route)-1].Arrival
	for _, s := range slices.Backward(v.Trail) {
		if s.At != d.At || s.Hour > d.Clock || s.shows(killedAtNight) {
			continue
		}
		how := theirWake
		if s.shows(wasKilled) {
			how = theirDeath
		} else if s.Hour >= arrived {
			how = faceToFace
		}
		isNews := !d.hasCrossed(v.ID, how) && (how != theirWake || !d.hasCrossed(v.ID, waysToCross...))
		return Crossing{Who: v.ID, How: how, Sighting: s}, isNews
	}
	return Crossing{}, false
}

// rumorOf picks the most striking thing that a visitor has been seen to do so far, if the player knows nothing of them.
// At dawn a death is news too, to someone who has met them.
func (d *Day) rumorOf(v Visitor) (Crossing, bool) {
	var best Sighting
	for _, s := range v.Trail {
		hasHappened := d.Dawn || s.Hour < d.Clock && !s.shows(killedAtNight)
		if hasHappened && (best.At == Site{} || s.interest() >= best.interest()) {
			best = s
		}
	}
	best.Seen = slices.DeleteFunc(slices.Clone(best.Seen), func(sign Sign) bool { return slices.Contains(companySigns, sign) })
	knowsOfDeath := slices.ContainsFunc(d.Crossings, func(c Crossing) bool { return c.Who == v.ID && c.Sighting.isFatal() })
	isNews := !d.hasCrossed(v.ID, waysToCross...) || d.Dawn && best.isFatal() && !knowsOfDeath
	return Crossing{Who: v.ID, How: byHearsay, Sighting: best}, isNews && best.At != Site{}
}

func (s Sighting) isFatal() bool { return s.shows(wasKilled, killedAtNight) }

// interest ranks a sighting as gossip: a death, then a deed, then a place that the listener knows.
func (s Sighting) interest() int {
	switch {
	case s.isFatal():
		return 3
	case s.shows(deedSigns...):
		return 2
	case s.At.isShared():
		return 1
	}
	return 0
}

func (d *Day) hasCrossed(id rules.PersonID, ways ...scene.Moment) bool {
	return slices.ContainsFunc(d.Crossings, func(c Crossing) bool { return c.Who == id && slices.Contains(ways, c.How) })
}

// crossingFacts describes the visitor whose scene is being played.
func (d *Day) crossingFacts() rules.Facts {
	c := d.Crossing
	dies := slices.ContainsFunc(d.Visitors, func(v Visitor) bool { return v.ID == c.Who && slices.ContainsFunc(v.Trail, Sighting.isFatal) })
	return rules.Facts{
		{Name: "visitor-seen", Value: rules.WordsOf(c.Sighting.Seen)},
		rules.Is("visitor-at", c.Sighting.At.Kind),
		rules.Num("visitor-ago", max(d.Clock-c.Sighting.Hour, 0)),
		rules.If("visitor-lives", c.Who != "" && !dies),
	}
}
