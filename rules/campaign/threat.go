package campaign

import (
	"slices"
	"strconv"

	"dayone/rules"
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
