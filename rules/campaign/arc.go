package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file keeps track of the storylines that are spoken of again, in a recap or at the end (CH6).

// A storyline may have scenes of these names, which are told and never played.
const (
	recapScene    scene.Name = "recap"
	epilogueScene scene.Name = "epilogue"
	// The last word answers the matter with which Day One opened.
	lastWordScene scene.Name = "last-word"
)

var toldScenes = []scene.Name{recapScene, epilogueScene, lastWordScene}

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
