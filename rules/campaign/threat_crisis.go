package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file has how a threat ends: it is headed off, or it comes to a crisis.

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
