package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file has the people who have storylines of their own, which decide whether they join (CH4).

// companions lists their roles.
var companions = []Role{
	"nurse", "plumber", "judge", "parolee", "chaplain", "actuary", "beekeeper", "disc-jockey", "mail-carrier", "lifeguard", "cadet", "gamer",
}

// mostCourted is how many companions can be known at once without having joined. A few people are seen often.
const mostCourted = 2

func (p Person) companion() bool { return slices.Contains(companions, p.Role) }

// hasRoomForACompanion reports whether the next stranger should be one.
func (c *Camp) hasRoomForACompanion() bool {
	return !c.isInTheLastAct() && len(c.ids(func(p Person) bool { return p.acquainted() && p.companion() })) < mostCourted
}

// daysInTheLastAct is the end of an Outbreak, in which a new person's story would only be cut short.
const daysInTheLastAct = 3

func (c *Camp) isInTheLastAct() bool {
	return c.Length == Outbreak && c.Day > daysOfOutbreak-daysInTheLastAct
}

// theHelper drove someone home on Day One, and has two children whom the stock meetings know nothing of.
const theHelper rules.PersonID = "helper"

// storied reports whether only storylines may ever speak for someone.
func (p Person) storied() bool { return p.Storied || p.ID == theHelper || scene.IsVisitor(p.ID) }

// inAStoryline reports whether a storyline speaks for someone, so that the stock meetings and favors cannot contradict it.
func (c *Camp) inAStoryline(id rules.PersonID) bool {
	return c.person(id).storied() || slices.ContainsFunc(c.Story.Waiting, func(wait scene.Wait) bool {
		s := c.storylines().Storyline(wait.Storyline)
		if s == nil || len(s.Roles) == 0 {
			return false
		}
		hasAnArc := s.Part == scene.Companion || s.Part == scene.Thread || s.Mode != ModeName
		return hasAnArc && wait.Cast[s.Roles[0].Name] == id
	})
}

// noteScene counts a companion's scene, and marks those from Day One who are in a scene of one of its storylines.
func (c *Camp) noteScene(b scene.Beat) {
	for i, id := range b.People() {
		p := c.person(id)
		c.note(inAScene(id))
		if b.Scene.Storyline().Mode != ModeName && p.acquainted() {
			p.Storied = true
		}
		if b.Scene.Part() == scene.Companion && i == 0 && b.Option == nil {
			p.Scenes++
		}
	}
}

// canBeRunInto lists the people whom the player may meet by chance. A stock greeting would not know of a scene that someone has had today.
func (c *Camp) canBeRunInto() []rules.PersonID {
	return c.ids(func(p Person) bool { return p.acquainted() && !p.storied() && !c.did(inAScene(p.ID)) })
}

// beginArc starts the storyline of someone who has just been introduced, and reports whether they have one.
func (g *Game) beginArc(id rules.PersonID) bool {
	hasOne := g.playSceneFor(onIntroduction, id)
	if hasOne {
		// Their secret is the storyline's to tell.
		g.person(id).Confided = true
	}
	return hasOne
}

// A player who has not met two companions by this day meets one that night.
const dayOfTheSecondCompanion = 3

// daysWithoutAStranger is the longest that an Apocalypse goes without one.
const daysWithoutAStranger = 8

// needsACaller reports whether someone new should come to the Haven tonight, so that nobody is long without an acquaintance (CH4).
func (c *Camp) needsACaller() bool {
	met := len(slices.DeleteFunc(slices.Clone(c.Cast), func(role Role) bool { return !slices.Contains(companions, role) }))
	switch {
	case c.did(introduced) || c.did(leavingTown) || c.Allies() >= alliesToWin:
		return false
	case c.Day == 2, c.Day >= dayOfTheSecondCompanion && met < 2 && c.Day <= daysInChapter:
		return true
	}
	return c.Length == Apocalypse && c.hasRoomForACompanion() && c.Day-c.LastIntroduction >= daysWithoutAStranger
}

func (g *Game) receiveCaller() {
	haunt := g.rollLocation()
	g.emit("night", "caller", rules.Is("haunt", haunt))
	g.meetStranger(pick(g, "row", rows), haunt, isFriendly)
}

// companionFacts names each companion who is an Ally and is here, as in "our-nurse", so that any storyline can give them a line.
func (c *Camp) companionFacts() rules.Facts {
	facts := slices.Clone(absentCompanions)
	for _, p := range c.People {
		if i := slices.Index(companions, p.Role); i >= 0 && p.ally() && c.withThePlayer(p) {
			//vocabulary:data
			facts[i] = rules.Who(facts[i].Name, p.ID)
		}
	}
	return facts
}

// mostClosest is how many companions can each have a say in one scene.
const mostClosest = 3

// closestFacts counts the companions who are Allies and are here, and lists the roles of those who have had the most scenes.
func (c *Camp) closestFacts() rules.Facts {
	here := c.ids(func(p Person) bool { return p.companion() && p.ally() && c.withThePlayer(p) })
	slices.SortStableFunc(here, func(a, b rules.PersonID) int { return c.person(b).Scenes - c.person(a).Scenes })
	var closest rules.Words
	for _, id := range here[:min(len(here), mostClosest)] {
		closest = append(closest, string(c.person(id).Role))
	}
	return rules.Facts{rules.Num("companions", len(here)), {Name: "closest", Value: closest}}
}

var absentCompanions = func() (facts rules.Facts) {
	for _, role := range companions {
		//vocabulary:data
		facts = append(facts, rules.Who(companionFact(role)))
	}
	return facts
}()

func companionFact(role Role) string { return "our-" + string(role) }
