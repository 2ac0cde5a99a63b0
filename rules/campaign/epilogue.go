package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file has what is said of each storyline and each person when the player comes back to a campaign, and when it ends (CH6).

// A storyline may have scenes of these names, which are told and never played.
const (
	recapScene    scene.Name = "recap"
	epilogueScene scene.Name = "epilogue"
	// The last word answers the matter with which Day One opened.
	lastWordScene scene.Name = "last-word"
)

var toldScenes = []scene.Name{recapScene, epilogueScene, lastWordScene}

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
	c.lose(id)
}

const mostArcs = 40

// noteArc keeps the cast of a storyline that will be spoken of again.
func (c *Camp) noteArc(cue scene.Cue) {
	storyline := c.storylines().Storyline(cue.Storyline)
	spokenOf := slices.ContainsFunc(toldScenes, func(name scene.Name) bool { return storyline.Scene(name) != nil })
	noted := slices.ContainsFunc(c.Arcs, func(arc scene.Cue) bool { return arc.Storyline == cue.Storyline })
	if spokenOf && !noted && len(c.Arcs) < mostArcs {
		c.Arcs = append(slices.Clip(c.Arcs), scene.Cue{Storyline: cue.Storyline, Cast: cue.Cast, Began: cue.Began})
	}
}

// keepLastWord notes the storyline of Day One that has one, which is told even if it has no other scene in the campaign.
func (c *Camp) keepLastWord(unfinished []scene.Wait) {
	for _, wait := range unfinished {
		if s := c.storylines().Storyline(wait.Storyline); s != nil && s.Scene(lastWordScene) != nil {
			c.noteArc(wait.Cue)
		}
	}
}

// tellLastWord reports whether there was one to tell.
func (g *Game) tellLastWord() bool {
	beats := g.describeArcs(lastWordScene)
	if len(beats) == 0 {
		return false
	}
	g.emit("afterward", "household")
	g.tellAfterward(beats[0])
	return true
}

func (g *Game) tellAfterward(beat scene.Beat) {
	//vocabulary:data
	g.emit("afterward", "storyline", rules.Who("who", beat.People()...))
	g.log.Last().Telling = beat.Telling("")
}

// describeArcs returns the scene of a name from each storyline that has one, the plots first.
func (c *Camp) describeArcs(name scene.Name) (beats []scene.Beat) {
	h := host{Game: &Game{Camp: *c}}
	for _, arc := range c.Arcs {
		arc.Scene = name
		if beat, found := scene.Describe(h, arc); found {
			beats = append(beats, beat)
		}
	}
	slices.SortStableFunc(beats, func(a, b scene.Beat) int {
		return rules.TrueFirst(a.Scene.Part() == scene.Plot, b.Scene.Part() == scene.Plot)
	})
	return beats
}

// StorySoFar returns a line for each storyline that is under way.
func (c *Camp) StorySoFar() (lines []rules.Telling) {
	for _, beat := range c.describeArcs(recapScene) {
		if c.Story.IsWaiting(beat.Cue.Storyline) {
			lines = append(lines, beat.Telling(""))
		}
	}
	return lines
}

// An afterword is what is said at the end of one person, or of a storyline and its first role.
type afterword struct {
	who  rules.PersonID
	beat scene.Beat
}

// afterwords lists one for everyone who mattered, and those who were left behind first.
func (c *Camp) afterwords() (all []afterword) {
	for _, beat := range c.describeArcs(epilogueScene) {
		a := afterword{beat: beat}
		if cast := beat.People(); len(cast) > 0 {
			a.who = cast[0]
		}
		all = append(all, a)
	}
	mattered := c.ids(func(p Person) bool { return p.ally() || p.dead() || p.Is == isFriend })
	for _, parting := range partings {
		mattered = append(mattered, c.Story.Memory.Whom(string(parting))...)
	}
	for _, id := range mattered {
		if !slices.ContainsFunc(all, func(a afterword) bool { return a.who == id }) {
			all = append(all, afterword{who: id})
		}
	}
	rank := func(a afterword) int {
		if i := slices.Index(partings, c.fateOf(a.who)); i >= 0 {
			return i
		}
		return len(partings)
	}
	slices.SortStableFunc(all, func(a, b afterword) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

// tellEpilogues says what became of everyone.
func (g *Game) tellEpilogues() {
	afterwords := g.afterwords()
	if len(afterwords) > 0 {
		g.emit("afterward", "begins")
	}
	for _, a := range afterwords {
		switch p := g.person(a.who); {
		case a.beat.Scene != nil:
			g.tellAfterward(a.beat)
		case p.ID != "":
			g.emit("epilogue", string(p.Is), who(p)...)
		default:
			g.emit("afterward", "parted", rules.Who("who", a.who), rules.Is("fate", g.fateOf(a.who)), rules.Is("kin", Person{ID: a.who}.life().Kinship()))
		}
	}
	g.householdsEpilogue()
	for _, group := range []Group{g.Area.Gang, g.Area.Neighbors} {
		if len(group.Dealings) > 0 {
			g.emit("epilogue", string(foeKinds[leaderOf(group.ID)].Side), g.GroupFacts(group)...)
		}
	}
}
