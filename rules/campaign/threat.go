package campaign

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

// A ThreatID names a storyline that is a threat.
type ThreatID string

// memory is how a threat is listed among what has come up lately.
func (id ThreatID) memory() string { return "threat/" + string(id) }

// Those that the player's own doings bring on.
const (
	horde       ThreatID = "horde"
	vendetta    ThreatID = "vendetta"
	desperation ThreatID = "desperate"
)

// Every threat has these scenes, and one for each sign.
const (
	headOffScene scene.Name = "head-off"
	crisisScene  scene.Name = "crisis"
)

func signScene(sign int) scene.Name { return scene.Name("sign-" + strconv.Itoa(sign)) }

// A threat on one of these sides lasts only while that group does.
const (
	gangsSide     = "gang"
	neighborsSide = "neighbors"
)

func isThreat(s *scene.Storyline) bool { return s != nil && s.Has(paceTrait) }

func arisesAt(s *scene.Storyline, front reason) bool {
	return slices.Contains(s.Words(frontsTrait), string(front))
}

// isDomestic reports whether a threat is headed off at the Haven, in the evening.
func isDomestic(s *scene.Storyline) bool { return !s.Has(awayTrait) && arisesAt(s, ourShelter) }

// threatStoryline is nil if there is no such threat.
func (c *Camp) threatStoryline(id ThreatID) *scene.Storyline {
	if s := c.storylines().Storyline(scene.ID(id)); isThreat(s) {
		return s
	}
	return nil
}

// isAway reports whether a threat is to the Haven, and has to be met somewhere else.
func (c *Camp) isAway(t Threat) bool { return c.threatStoryline(t.Kind).Has(awayTrait) }

// paceOf returns the days between a threat's signs.
func (c *Camp) paceOf(t Threat) int { return c.threatStoryline(t.Kind).Number(paceTrait) }

// A Threat is one that is under way (MH4). At is where it can be headed off.
type Threat struct {
	Kind  ThreatID       `json:"kind"`
	At    Location       `json:"at,omitempty"`
	Who   rules.PersonID `json:"who,omitempty"`
	Signs int            `json:"signs,omitempty"`
	// Fuse counts toward the next sign, and after the last toward the crisis.
	Fuse int `json:"fuse,omitempty"`
	// Began is the day on which it arose.
	Began int `json:"began,omitempty"`
	// It has Moved to an adjoining front, or has Followed the player home.
	Moved    bool `json:"moved,omitempty"`
	Followed bool `json:"followed,omitempty"`
}

// SignsBeforeACrisis is the length of every countdown.
const SignsBeforeACrisis = 3

const (
	mostThreatsArising = 2
	// noiseThatCarries brings every threat a day nearer.
	noiseThatCarries = 2
	// The days after arriving on which the player hears of each group, and on which threats may begin.
	daysToNeighbors = 3
	daysToGang      = 4
	daysOfGrace     = 3
	// A crisis is rolled at a penalty, and then keeps those at home from their orders for some days.
	crisisPenalty    = 2
	daysOfClearingUp = 5
	// mostNews is how much a morning tells of the world. Only signs, which cannot wait, can make it more.
	mostNews = 2
)

func (t Threat) cue(name scene.Name) scene.Cue {
	return scene.Cue{Storyline: scene.ID(t.Kind), Scene: name, Cast: aboutSomeone(t.Who), Began: t.Began, Place: string(t.At)}
}

// ThreatFacts describes one for the sheet.
func (c *Camp) ThreatFacts(t Threat) rules.Facts {
	return append(c.cueFacts(t.cue(headOffScene)), rules.Num("signs", t.Signs), rules.If("quick", c.paceOf(t) == 1))
}

// ThreatAt is the gravest that can be headed off at a place, if there is one.
func (c *Camp) ThreatAt(at Location) (worst Threat) {
	for _, t := range c.Threats {
		if t.At == at && t.Signs > worst.Signs {
			worst = t
		}
	}
	return worst
}

func (c *Camp) threatened(at Location) bool {
	return slices.ContainsFunc(c.Threats, func(t Threat) bool { return t.At == at && t.Signs > 0 && !c.isAway(t) })
}

// troubleAt reports whether any threat lies at a place, even one that has not been seen or is bound for the Haven.
func (c *Camp) troubleAt(at Location) bool {
	return slices.ContainsFunc(c.Threats, func(t Threat) bool { return t.At == at })
}

// threatMeant returns the threat that a scene is of, or else the gravest.
func (c *Camp) threatMeant(cue scene.Cue) *Threat {
	if i := slices.IndexFunc(c.Threats, func(t Threat) bool { return scene.ID(t.Kind) == cue.Storyline }); i >= 0 {
		return &c.Threats[i]
	}
	return c.gravest()
}

// gravest is the threat with most signs, or a blank that nothing keeps.
func (c *Camp) gravest() *Threat {
	worst := &Threat{}
	for i, t := range c.Threats {
		if t.Signs > worst.Signs {
			worst = &c.Threats[i]
		}
	}
	return worst
}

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

func (g *Game) headOff(cue scene.Cue) {
	g.Chapter.Progress = true
	g.Threats = slices.DeleteFunc(g.Threats, func(t Threat) bool { return t.Kind == ThreatID(cue.Storyline) })
	g.emit("headed-off", "", g.cueFacts(cue)...)
	if cue.Place != "" {
		g.note(keptThePeace)
	}
}

// wordGetsRound makes heading off a threat in town a favor to someone known (CH4), who calls that night.
func (g *Game) wordGetsRound() {
	p := g.person(pick(g, "subject", g.ids(Person.known)))
	g.emit("person", "grateful", who(p)...)
	g.befriend(p.ID, true)
}

// comeToAHead is the world's own night. It reports whether a crisis has come, or else a threat has followed the player home.
// Only one comes in a night.
func (g *Game) comeToAHead() bool {
	g.Area.Loud = g.Today.Noise-g.householdsNoise() >= noiseThatCarries
	g.dropStaleThreats()
	i := slices.IndexFunc(g.Threats, func(t Threat) bool { return t.Signs == SignsBeforeACrisis && t.Fuse >= g.paceOf(t) })
	if i < 0 {
		return g.followHome()
	}
	crisis := g.Threats[i].cue(crisisScene)
	g.Threats = slices.Delete(g.Threats, i, i+1)
	g.Pace, g.Directed = heavily, g.Day
	g.then(aftermath{})
	g.play(crisis)
	return true
}

// aftermath is what a crisis leaves: days of clearing up, and a Friend who thinks again about joining.
type aftermath struct{}

func (aftermath) Run(g *Game) {
	g.ClearingUp = g.Day + daysOfClearingUp
	if g.Allies() > 0 {
		g.emit("clearing-up", "", rules.Num("count", daysOfClearingUp))
	}
	if friends := g.ids(func(p Person) bool { return p.Is == isFriend && !g.inAStoryline(p.ID) }); len(friends) > 0 {
		p := g.person(pick(g, "target", friends))
		p.Is = isFriendly
		g.emit("person", "wary", who(p)...)
	}
}

// domesticChores are the evening's ways to the threats at home.
func (g *Game) domesticChores() (options []option) {
	for _, t := range g.Threats {
		if t.Signs > 0 && t.At == "" && (t.Who == "" || g.person(t.Who).eats()) && !g.did(faced(t.Kind)) {
			o := offer("chore", "head-off", func(g *Game) {
				g.note(faced(t.Kind))
				spendEvening(g)
				g.play(t.cue(headOffScene))
			}, g.ThreatFacts(t)...)
			options = append(options, about(t.Kind, o).LockedBy(g.stumped(t.cue(headOffScene))))
		}
	}
	return options
}
