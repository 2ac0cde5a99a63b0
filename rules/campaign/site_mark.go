package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// A mark is what one of the area's groups has lately done at a place, or is doing there.
type mark string

const (
	// The neighbors have cleared the place, have chalked a way around its pack, or are gathering there.
	cleared   mark = "cleared"
	warned    mark = "warned"
	gathering mark = "gathering"
	// The gang takes a toll there, or stops and searches whoever comes.
	tolled   mark = "tolled"
	searched mark = "searched"
)

var (
	marks      = []mark{cleared, warned, gathering, tolled, searched}
	gangsMarks = []mark{tolled, searched}
	// crews gives the storyline in which the player meets those who are at work at a marked place.
	crews = map[mark]scene.ID{gathering: "gatherers", tolled: "toll-post", searched: "search-party"}
)

const daysAMarkLasts = 6

// metTheCrew is the deed of having met those who are at work at today's place.
const metTheCrew Deed = "met-the-crew"

func (c *Camp) leaveMark(at Location, m mark) {
	site := c.Area.site(at)
	site.Mark, site.MarkedOn = m, c.Day
}

// unmark takes the site's mark away, if it is one of these.
func (s *Site) unmark(these ...mark) {
	if slices.Contains(these, s.Mark) {
		s.Mark, s.MarkedOn = "", 0
	}
}

// markAt returns a place's mark, unless it is old, or those who were at work there have gone or would let the player be.
func (c *Camp) markAt(at Location) mark {
	site, gang, them := c.Area.site(at), c.Area.Gang, c.Area.Neighbors
	switch {
	case c.Day-site.MarkedOn >= daysAMarkLasts:
		return ""
	case slices.Contains(gangsMarks, site.Mark) && (!gang.stillAround() || gang.truce()):
		return ""
	case site.Mark == gathering && (!them.stillAround() || them.recalls(robbed)):
		return ""
	}
	return site.Mark
}

// gangHolds reports whether the gang has people posted at a place.
func (c *Camp) gangHolds(at Location) bool { return slices.Contains(gangsMarks, c.markAt(at)) }

// crewToMeet returns the storyline of those who are at work at today's place, until they have been met.
func (c *Camp) crewToMeet() scene.ID {
	return rules.When(!c.did(metTheCrew), crews[c.markAt(c.Today.At)])
}

// NewsFacts states what is known of a place, for the map and for the option of going there.
func (c *Camp) NewsFacts(at Location) rules.Facts {
	return rules.Facts{rules.Num("dead-there", c.Area.site(at).Dead), rules.Is("mark", c.markAt(at))}
}
