package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

// A Front is a place with a reason to matter (M40). The first is the Haven, which has no location, and each adjoins the one before.
type Front struct {
	At     Location `json:"at,omitempty"`
	Reason reason   `json:"reason"`
	Known  bool     `json:"known,omitempty"`
	// A Spent one has given what it had.
	Spent bool `json:"spent,omitempty"`
}

// A reason is why a front matters. All but the first two are also the situation that is met there.
type reason string

const (
	ourShelter   reason = "haven"
	theirShelter reason = "neighbors"
	gangsCamp    reason = "camp"
)

var (
	// prospects are the reasons that have no people: stock, a possible shelter, and a needed thing.
	prospects = []reason{"cache", "refuge", "depot"}
	reasons   = slices.Concat([]reason{ourShelter, theirShelter, gangsCamp}, prospects)
)

// layFronts places an area's fronts: the Haven, the two groups, and one or two more (MH4).
func (g *Game) layFronts() {
	first := pick(g, "front", []int{0, 1, 2})
	wanted := []reason{prospects[first], theirShelter, prospects[(first+1)%len(prospects)], gangsCamp}
	if pick(g, "front", []bool{true, false, false}) {
		wanted = slices.Delete(wanted, 2, 3)
	}
	g.Area.Fronts = []Front{{Reason: ourShelter, Known: true}}
	g.Area.Since = g.Day
	g.drawPlot()
	if g.plotsGang() != "" {
		wanted = wanted[:len(wanted)-1]
	}
	free := g.Area.open()
	for _, why := range wanted {
		at := pick(g, "front", free)
		free = slices.DeleteFunc(free, func(other Location) bool { return other == at })
		g.Area.Fronts = append(g.Area.Fronts, Front{At: at, Reason: why})
	}
}

func (a *Area) findFront(match func(Front) bool) *Front {
	if i := slices.IndexFunc(a.Fronts, match); i >= 0 {
		return &a.Fronts[i]
	}
	return &Front{}
}

func (a *Area) front(at Location) *Front {
	return a.findFront(func(f Front) bool { return f.At == at && at != "" })
}

func (a *Area) frontFor(why reason) *Front {
	return a.findFront(func(f Front) bool { return f.Reason == why })
}

// inhabited reports whether a place is the home of a group that has not fallen.
func (a *Area) inhabited(at Location) bool {
	why := a.front(at).Reason
	return why == gangsCamp && !a.Gang.recalls(fallen) || why == theirShelter && !a.Neighbors.recalls(fallen)
}

func (a *Area) unknownFront() *Front {
	return a.findFront(func(f Front) bool { return !f.Known && !f.Spent && slices.Contains(prospects, f.Reason) })
}

func (g *Game) revealFront() {
	if f := g.Area.unknownFront(); f.Reason != "" {
		f.Known = true
		g.emit("front", string(f.Reason), rules.Is("front", f.At))
	}
}

// business is the situation at a front, if there is any left to do there.
func (c *Camp) business(f Front) scene.ID {
	switch them := c.Area.Neighbors; {
	case f.Spent || f.At == "":
		return ""
	case f.Reason == gangsCamp:
		return rules.When(c.Area.Gang.stillAround(), scene.ID(f.Reason))
	case f.Reason != theirShelter:
		return scene.ID(f.Reason)
	case !them.stillAround() || them.recalls(robbed):
		return ""
	case them.Settled || them.recalls(helped, amends):
		return marketDay
	}
	return scene.ID(c.Area.Neighbors.ID)
}

// FrontFact says why a place still matters, if it does.
func (c *Camp) FrontFact(at Location) rules.Fact {
	f := c.Area.front(at)
	return rules.Is("reason", rules.When(c.business(*f) != "", f.Reason))
}

// stumbleOn makes a front known to someone who is standing in it, and tells what the dead and the living have made of the place.
func (g *Game) stumbleOn(at Location) {
	g.Area.LastTrip = at
	if g.Area.site(at).Dead > 0 || g.markAt(at) == cleared {
		g.emit("place-news", "", g.NewsFacts(at)...)
	}
	switch f := g.Area.front(at); f.Reason {
	case gangsCamp:
		g.hearOf(&g.Area.Gang, world.BadGuys, gangsCamp)
	case theirShelter:
		g.hearOf(&g.Area.Neighbors, world.GoodGuys, theirShelter)
	default:
		f.Known = true
	}
}

// chancedOn reports whether the player, who came for something else, is at a front that has not been seen lately,
// or has yet to meet some of a group who are at work here.
func (c *Camp) chancedOn() bool {
	id := c.business(*c.Area.front(c.Today.At))
	return id != "" && !c.cameUpLately(string(id)) && !c.threatened(c.Today.At) || c.crewToMeet() != ""
}

// attend is whatever the player has come for or chanced on: a threat here, those who are at work here, or else the front itself.
func (g *Game) attend() {
	if faced := slices.IndexFunc(g.Threats, func(t Threat) bool { return t.Kind == g.Today.Facing }); faced >= 0 {
		g.play(g.Threats[faced].cue(headOffScene))
		return
	}
	if crew := g.crewToMeet(); crew != "" {
		g.note(metTheCrew)
		g.play(scene.Cue{Storyline: crew, Place: string(g.Today.At)})
		return
	}
	g.note(tempted)
	if id := g.business(*g.Area.front(g.Today.At)); id != "" {
		g.play(scene.Cue{Storyline: id, Place: string(g.Today.At)})
	}
}

// placeOf returns where a scene's effects fall.
func (c *Camp) placeOf(cue scene.Cue) Location { return cmp.Or(Location(cue.Place), c.Today.At) }

// ruin leaves nothing at a place to come back for.
func (g *Game) ruin(at Location) {
	g.Area.site(at).Left = 0
	if f := g.Area.front(at); slices.Contains(prospects, f.Reason) {
		f.Spent = true
		g.Threats = slices.DeleteFunc(g.Threats, func(t Threat) bool { return t.At == at && !g.isAway(t) })
	}
}

// evict makes moving on compulsory (C5).
func (g *Game) evict() {
	g.note("evicted")
	for i := range g.Area.Sites {
		g.Area.Sites[i].Left = 0
	}
}

// goToHeadOff makes a threat the one thing that happens on the day's outing.
func (g *Game) goToHeadOff(t Threat) {
	g.Today.Facing = t.Kind
	g.setOff()
	g.visit(t.At)
	g.stumbleOn(t.At)
	g.burnDaylight(1)
	g.then(explore{OnlyFoes: true}, wayBack{})
	g.attend()
}

// worldTrips are the morning's ways to the threats and fronts that are known.
func (g *Game) worldTrips() (options []option) {
	for _, t := range g.Threats {
		if t.Signs > 0 && t.At != "" {
			o := offer("go", "head-off", func(g *Game) { g.goToHeadOff(t) },
				slices.Concat(g.ThreatFacts(t), g.NewsFacts(t.At), rules.Facts{rules.Is("place", t.At)})...)
			options = append(options, about(t.Kind, o).LockedBy(g.stumped(t.cue(headOffScene))))
		}
	}
	for _, f := range g.Area.Fronts {
		if id := g.business(f); f.Known && id != "" && !g.threatened(f.At) {
			o := offer("go", "front", func(g *Game) { g.goOut(f.At, "", Find{Kind: errand, Front: true}) },
				append(g.NewsFacts(f.At), rules.Is("reason", f.Reason), rules.Is("place", f.At), rules.Num("left", g.Area.site(f.At).Left))...)
			options = append(options, about(f.Reason, o))
		}
	}
	return options
}
