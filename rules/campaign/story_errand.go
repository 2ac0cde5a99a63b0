package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// An Errand is a reason to go to one place in particular.
type Errand struct {
	Kind ErrandKind `json:"kind"`
	At   Location   `json:"at"`
	// Who asked the favor, or is being searched for.
	Who rules.PersonID `json:"who,omitempty"`
	// Lead is Day One's name for it, or the one thing that is needed (M27).
	Lead string `json:"lead,omitempty"`
}

// An ErrandKind is what an errand is for.
type ErrandKind string

const (
	favor      ErrandKind = "favor"
	followLead ErrandKind = "lead"
	search     ErrandKind = "search"
	need       ErrandKind = "need"
)

// These are the things that the director can name as needed. Until one is found, nothing else will treat an
// infection, mend the Haven or start the vehicle.
const (
	antibiotics = "antibiotics"
	hinges      = "hinges"
	fanBelt     = "fan-belt"
)

var neededThings = []string{antibiotics, hinges, fanBelt}

const (
	tracesToFind = 2
	// Looking for someone takes most of a day, which is what it costs to have left them out there.
	daylightToSearch = 2
)

// The storyline of a search has both of these scenes, and that of a needed thing has the second.
const (
	traceScene scene.Name = "trace"
	foundScene scene.Name = "found"
)

const leadPrefix = "lead-"

func leadStoryline(lead string) scene.ID  { return scene.ID(leadPrefix + lead) }
func needStoryline(thing string) scene.ID { return scene.ID("need-" + thing) }

// tracingLeads are Day One's leads on people. Each is one trace of everyone missing.
var tracingLeads = []string{"lists", "bus-route", "meeting-places"}

func (e Errand) name() string { return string(e.Who) + e.Lead }

func (c *Camp) needs(thing string) bool {
	return slices.ContainsFunc(c.Errands, func(e Errand) bool { return e.Kind == need && e.Lead == thing })
}

// missingWith lists whoever is missing along with someone. Children who have no adult with them keep together.
func (c *Camp) missingWith(id rules.PersonID) []rules.PersonID {
	sought := *c.person(id)
	return c.ids(func(p Person) bool {
		together := p.Party == sought.Party && (p.Party != "" || p.child() && sought.child())
		return p.missing() && (p.ID == id || together)
	})
}

func (c *Camp) errandFacts(e Errand) []rules.Fact {
	facts := []rules.Fact{rules.Is("lead", e.Lead), rules.Is("task", e.Kind)}
	if e.Kind == search {
		return append(facts,
			rules.Who("sought", c.missingWith(e.Who)...),
			rules.If("at-home", e.At == c.homeOf(c.person(e.Who))),
			rules.Num("traces", c.person(e.Who).Traces))
	}
	if e.Who != "" {
		facts = append(facts, who(c.person(e.Who))...)
	}
	return facts
}

// ErrandFacts describes one for the sheet.
func (c *Camp) ErrandFacts(e Errand) rules.Facts {
	return append(c.errandFacts(e), rules.Is("place", e.At))
}

func (c *Camp) haunts() (haunts []Location) {
	for _, p := range c.People {
		if p.acquainted() {
			haunts = append(haunts, p.Haunt)
		}
	}
	return haunts
}

// keepErrandsInReach moves whoever and whatever was at a place with no visits left, and keeps a search open for everyone missing.
func (g *Game) keepErrandsInReach() {
	g.each(Person.acquainted, func(p *Person) {
		if g.Area.site(p.Haunt).Left == 0 {
			p.Haunt = g.rollLocation()
			// A waiting storyline may be about to bring them to the door, and a note would contradict it.
			if !g.Story.Awaits(p.ID) && !p.storied() {
				g.emit("person", "moves", append(who(p), rules.Is("haunt", p.Haunt))...)
			}
		}
	})
	g.each(Person.missing, func(p *Person) {
		open := slices.ContainsFunc(g.Errands, func(e Errand) bool {
			return e.Kind == search && slices.Contains(g.missingWith(e.Who), p.ID)
		})
		if !open && !p.pet() {
			g.Errands = slices.Insert(g.Errands, 0, Errand{Kind: search, Who: p.ID, At: g.homeOf(p)})
		}
	})
	for i, e := range g.Errands {
		if g.Area.site(e.At).Left == 0 {
			g.Errands[i].At = g.rollLocation()
		}
	}
}

// homeOf returns where to look for someone who was last known to be at home. For anyone else it is nowhere in particular.
func (c *Camp) homeOf(p *Person) Location {
	return rules.When(p.AtHome && c.Area.Number == 1, c.Origin.Home)
}

// runErrand does the first that is at this place.
func (g *Game) runErrand() {
	i := slices.IndexFunc(g.Errands, func(e Errand) bool { return e.At == g.Today.At })
	if i < 0 {
		return // it was for someone who has joined since
	}
	e := g.Errands[i]
	g.Errands = slices.Delete(g.Errands, i, i+1)
	facts := g.errandFacts(e)
	switch e.Kind {
	case favor:
		facts = append(facts, rules.Num("favors", g.person(e.Who).Favors))
		g.playAs("errand", "favor", scene.Cue{Storyline: scene.ID(favor), Cast: aboutSomeone(e.Who)}, facts...)
	case followLead:
		g.playAs("errand", "lead", scene.Cue{Storyline: leadStoryline(e.Lead)}, facts...)
	case need:
		g.playAs("errand", "need", scene.Cue{Storyline: needStoryline(e.Lead), Scene: foundScene}, facts...)
	case search:
		g.trace(e.Who, facts)
	}
}

func (g *Game) trace(id rules.PersonID, facts []rules.Fact) {
	g.burnDaylight(daylightToSearch)
	g.person(id).Traces++
	if g.person(id).Traces < tracesToFind {
		g.playAs("errand", "trace", scene.Cue{Storyline: scene.ID(search), Scene: traceScene}, facts...)
		return
	}
	for _, id := range g.missingWith(id) {
		g.welcomeBack(id)
	}
	g.playAs("errand", "found", scene.Cue{Storyline: scene.ID(search), Scene: foundScene}, facts...)
}
