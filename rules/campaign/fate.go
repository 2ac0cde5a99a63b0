package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// A fate is what has become of someone.
type fate string

const (
	withYou fate = "with-you"
	inTown  fate = "in-town"
	outOfIt fate = "gone"
	died    fate = "dead"
	// These three are kept in the storylines' memory, since the person is no longer listed.
	leftBehind fate = "left-behind"
	hadNoSeat  fate = "no-seat"
	flewOut    fate = "flew-out"
)

var (
	partings = []fate{hadNoSeat, leftBehind, flewOut}
	fates    = slices.Concat(partings, []fate{withYou, inTown, outOfIt, died})
)

func (c *Camp) fateOf(id rules.PersonID) fate {
	switch p := c.person(id); {
	case p.dead():
		return died
	case p.eats() || p.Is == isPet:
		return withYou
	case p.ID != "" || !c.Story.Memory.Recalls(id, scene.Parted):
		return inTown
	}
	for _, parting := range partings {
		if c.Story.Memory.Recalls(id, string(parting)) {
			return parting
		}
	}
	return outOfIt
}

// partFrom takes someone out of the story, and remembers how.
func (c *Camp) partFrom(id rules.PersonID, how fate) {
	c.Story.Memory.Remember(c.Day, string(how), id)
	if how == hadNoSeat && c.person(id).feverish() {
		c.Story.Memory.Remember(c.Day, leftWithFever, id)
	}
	c.lose(id)
}

// leftWithFever is remembered of someone who had no seat, and so has no years ahead to be told.
const leftWithFever = "left-with-fever"

func (p Person) feverish() bool { return p.pc() && p.Fever > 0 }
