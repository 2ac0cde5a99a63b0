package campaign

import (
	"slices"
	"strconv"

	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

// This file has how threats begin, and show their signs.

// roomForThreats returns how many can arise at once. A plot that is under way takes the place of one, until the dead swarm.
func (c *Camp) roomForThreats() int {
	if c.plotUnderWay() != "" && !c.deadAreSwarming() {
		return mostThreatsArising - 1
	}
	return mostThreatsArising
}

// stirTrouble is the world's own morning: it goes on whether or not the player attends to it.
func (g *Game) stirTrouble() {
	days, news := g.Day-g.Area.Since, 0
	if days == daysToNeighbors {
		g.hearOf(&g.Area.Neighbors, world.GoodGuys, theirShelter)
		news++
	}
	if days == daysToGang {
		g.hearOf(&g.Area.Gang, world.BadGuys, gangsCamp)
		news++
	}
	g.dropStaleThreats()
	hasTimeToGrow := g.Length != Outbreak || g.Day <= daysOfOutbreak-SignsBeforeACrisis
	mayArise := days >= daysOfGrace && hasTimeToGrow && news == 0 && len(g.Threats) < g.roomForThreats()
	if mayArise && g.d6("trouble") <= 5-len(g.Threats) {
		g.arise()
	}
	for _, t := range slices.Clone(g.Threats) {
		if g.countDown(t.Kind) {
			news++
		}
	}
	if news < mostNews {
		g.stirTheRest()
	}
	g.Area.LastTrip, g.Area.Loud = "", false
}

// stirTheRest moves a pack, a threat or a group. Only one moves in a morning, so that no news can belie another.
func (g *Game) stirTheRest() {
	switch {
	case g.drawPackToNoise():
	case g.moveAThreat():
	case g.stirGroups():
	case g.Day-g.Area.Since > 1:
		g.stirPacks()
	}
}

// countDown brings a threat a day nearer, and reports whether that showed its next sign.
func (g *Game) countDown(id ThreatID) bool {
	i := slices.IndexFunc(g.Threats, func(t Threat) bool { return t.Kind == id })
	if i < 0 {
		return false // the sign of another has put an end to it
	}
	g.Threats[i].Fuse++
	t := g.Threats[i]
	due := t.Signs == 0 || t.Signs < SignsBeforeACrisis && t.Fuse >= g.paceOf(t)
	if due {
		t.Signs++
		t.Fuse = 0
		g.Threats[i] = t
		if !g.isAway(t) {
			g.Area.front(t.At).Known = true
		}
		g.playAs("sign", string(id)+"/"+strconv.Itoa(t.Signs), t.cue(signScene(t.Signs)), g.ThreatFacts(t)...)
		g.emit("countdown", "", g.ThreatFacts(t)...)
	}
	g.noteRecent(id.memory())
	return due
}

// dropStaleThreats forgets those whose people are gone, and a gang's that a truce has overtaken.
func (c *Camp) dropStaleThreats() {
	c.Threats = slices.DeleteFunc(c.Threats, func(t Threat) bool { return c.hasLostItsSubject(t) || c.hasLostItsSide(t) })
}

func (c *Camp) hasLostItsSubject(t Threat) bool {
	if t.Who == "" {
		return false
	}
	aboutAnOutsider := slices.ContainsFunc(c.threatStoryline(t.Kind).Roles, func(r scene.Role) bool { return r.When.Mention("known") })
	if aboutAnOutsider {
		return !c.person(t.Who).acquainted()
	}
	return !c.person(t.Who).eats()
}

func (c *Camp) hasLostItsSide(t Threat) bool {
	s, gang := c.threatStoryline(t.Kind), c.Area.Gang
	switch s.Word(sideTrait) {
	case gangsSide:
		treacherous := slices.ContainsFunc(s.Begins, func(timing scene.Timing) bool { return timing.When.Mention("truce") })
		return !gang.stillAround() || gang.truce() != treacherous
	case neighborsSide:
		return !c.Area.Neighbors.stillAround()
	}
	return false
}

// arise starts a threat that fits one of the fronts, and that this area has not had.
func (g *Game) arise() {
	var lots []Threat
	for _, s := range scene.Openings(g.host(), scene.Occasion{Moment: asAThreat}) {
		id := ThreatID(s.ID)
		fitting := g.Area.findFront(func(f Front) bool {
			return arisesAt(s.Storyline, f.Reason) && (f.At == "" || g.business(f) != "" && !g.threatened(f.At))
		})
		if fitting.Reason != "" && !slices.Contains(g.Area.Past, id) && !g.cameUpLately(id.memory()) {
			lots = append(lots, slices.Repeat([]Threat{{Kind: id, At: fitting.At}}, threatLots(s.Storyline))...)
		}
	}
	if len(lots) > 0 {
		t := pick(g, "threat", lots)
		g.beginThreat(t.Kind, t.At)
		g.dropStaleThreats()
	}
}

// threatLots favors people, who make better trouble than weather does.
func threatLots(s *scene.Storyline) int {
	lots := 1
	if len(s.Roles) > 0 {
		lots++
	}
	if s.Has(sideTrait) {
		lots += 2
	}
	return lots
}

// provoke starts one that the player has brought on. Its first sign comes in the morning.
func (g *Game) provoke(id ThreatID) { g.beginThreat(id, "") }

// spread is a threat moving to the front that adjoins its own on the way to the Haven, or if none will have it, to the Haven.
func (g *Game) spread(id ThreatID, from Location) {
	if i := slices.IndexFunc(g.Area.Fronts, func(f Front) bool { return f.At == from }); i > 0 {
		if next := g.Area.Fronts[i-1]; arisesAt(g.threatStoryline(id), next.Reason) && !next.Spent {
			g.beginThreat(id, next.At)
			return
		}
	}
	g.provoke(horde)
}

func (g *Game) beginThreat(id ThreatID, at Location) {
	s := g.threatStoryline(id)
	if s == nil || g.cameUpLately(id.memory()) || !scene.CanCast(g.host(), s, nil) {
		return
	}
	switch side := s.Word(sideTrait); {
	case side == gangsSide:
		at = g.Area.frontFor(gangsCamp).At
	case side == neighborsSide:
		at = g.Area.frontFor(theirShelter).At
	case at == "" && !isDomestic(s):
		at = g.rollLocation()
	}
	cast, _ := scene.Fill(g.host(), s, nil) // CanCast has said that it can
	g.Threats = append(g.Threats, Threat{Kind: id, At: at, Who: cast[subject], Began: g.Day})
	g.noteRecent(id.memory())
	if !slices.Contains(g.Area.Past, id) {
		g.Area.Past = append(slices.Clip(g.Area.Past), id)
	}
}
