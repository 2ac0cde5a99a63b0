package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file decides which scenes are played when several could be, so that a day has room for each and no storyline starves.

// A quietMoment is one at which a storyline that has been waiting goes on, or else a new one may begin.
type quietMoment struct{ At scene.Moment }

// mostAnswered is how many of the things that have happened since the last quiet moment get a scene.
const mostAnswered = 2

func (s quietMoment) Run(g *Game) {
	h, occasion := g.host(), scene.Occasion{Moment: s.At}
	due := scene.Due(h, occasion)
	if slices.ContainsFunc(due, g.isFinale) {
		// Whatever else is due, however grave, can wait until the finale is over.
		h.Queue(slices.DeleteFunc(due, func(next scene.Step) bool { return !g.isOfThePlot(next) })...)
		return
	}
	steps := g.answerWhatHappened()
	var patient []scene.Step
	for _, next := range due {
		if g.isUrgent(next) {
			steps = append(steps, next)
		} else {
			patient = append(patient, next)
		}
	}
	steps = append(steps, g.beginnings(s.At)...)
	callerIsDue := s.At == inTheEvening && g.Day > 2 && g.needsACaller()
	switch courting := slices.IndexFunc(patient, g.isCourting); {
	case len(steps) == 0 && !callerIsDue:
		steps = g.whoseTurn(patient, scene.Fresh(h, occasion))
	case len(steps) == 1 && courting >= 0 && g.isMidPlot(steps[0]):
		// A plot's middle leaves room for a companion, who would otherwise wait for days.
		steps = []scene.Step{patient[courting], steps[0]}
	}
	if len(steps) == 1 && g.leavesRoomForTheFamily(steps[0]) {
		steps = append(g.familyScene(patient, scene.Fresh(h, occasion)), steps[0])
	}
	h.Queue(steps...)
}

// leavesRoomForTheFamily reports whether the player's own people, who have had no scene today, can have one before this.
// Taking turns with everyone else, they would not get to the end of their stories in ten days.
func (c *Camp) leavesRoomForTheFamily(next scene.Step) bool {
	other := c.storylines().Scene(next.Cue)
	hasWeight := other == nil || other.Gravity() == rules.Grave || other.Part() == scene.Finale
	return !hasWeight && other.Part() != scene.Family && !c.did(hadAFamilyScene)
}

// familyScene lists one, if there is any. Someone whose story has not begun comes before someone whose story has.
func (g *Game) familyScene(due []scene.Step, fresh []scene.Opening) []scene.Step {
	if fresh = slices.DeleteFunc(fresh, func(o scene.Opening) bool { return o.Part != scene.Family }); len(fresh) > 0 {
		return []scene.Step{g.drawFrom(fresh)}
	}
	isOfTheFamily := func(next scene.Step) bool { return g.storylines().Scene(next.Cue).Part() == scene.Family }
	if i := slices.IndexFunc(due, isOfTheFamily); i >= 0 {
		return []scene.Step{due[i]}
	}
	return nil
}

// lateEvening has a second scene, at the end of a day on which the player has had none with anyone.
type lateEvening struct{}

func (lateEvening) Run(g *Game) {
	hadCompany := g.did(hadAScene(morning)) || g.did(hadAScene(afternoon)) || g.did(hadAScene(dark))
	if !hadCompany && !g.did(hadAHardScene) && g.did(hadAScene(evening)) {
		h, occasion := g.host(), scene.Occasion{Moment: inTheEvening}
		// Nobody has two scenes in one evening.
		due := slices.DeleteFunc(scene.Due(h, occasion), func(next scene.Step) bool { return g.did(advanced(next.Storyline)) })
		h.Queue(g.whoseTurn(due, scene.Fresh(h, occasion))...)
	}
}

// answerWhatHappened lists a scene for a bite, a death and the like.
func (g *Game) answerWhatHappened() (steps []scene.Step) {
	happened := g.Story.Happened
	g.Story.Happened = nil
	answered := map[scene.Moment]bool{}
	for _, occasion := range happened {
		if answered[occasion.Moment] || len(steps) >= mostAnswered {
			continue
		}
		if next, found := g.sceneFor(occasion); found {
			steps, answered[occasion.Moment] = append(steps, next), true
		}
	}
	return steps
}

// sceneFor finds the one scene for an occasion: the oldest that is waiting for it, or else a new one.
func (g *Game) sceneFor(occasion scene.Occasion) (scene.Step, bool) {
	h := g.host()
	if due := scene.Due(h, occasion); len(due) > 0 {
		return due[0], true
	}
	if fresh := scene.Fresh(h, occasion); len(fresh) > 0 {
		return g.drawFrom(fresh), true
	}
	return scene.Step{}, false
}

// playSceneFor plays the scene for an occasion next, and reports whether there is one.
func (g *Game) playSceneFor(moment scene.Moment, who rules.PersonID) bool {
	next, found := g.sceneFor(scene.Occasion{Moment: moment, Who: who})
	if found {
		g.then(sceneStep{next})
	}
	return found
}

// drawFrom draws one of those that are lowest in order, and that the player has not had lately.
func (g *Game) drawFrom(openings []scene.Opening) scene.Step {
	lowest := openings[0].Order
	first := slices.DeleteFunc(slices.Clone(openings), func(o scene.Opening) bool { return o.Order > lowest })
	return pick(g, "storyline", g.Story.LeastFamiliar(first)).Step()
}

// isUrgent reports whether a scene is played as soon as it is due, whatever else is.
func (c *Camp) isUrgent(next scene.Step) bool {
	return c.isOfThePlot(next) || c.storylines().Scene(next.Cue).Gravity() == rules.Grave
}

func (c *Camp) isOfThePlot(next scene.Step) bool {
	return c.storylines().Scene(next.Cue).Part() == scene.Plot || c.isFinale(next)
}

func (c *Camp) isFinale(next scene.Step) bool {
	return c.storylines().Scene(next.Cue).Part() == scene.Finale
}

// daysOfAftermath is how long whatever is left over from Day One comes before anything else.
const daysOfAftermath = 3

func (c *Camp) isMidPlot(next scene.Step) bool {
	due := c.storylines().Scene(next.Cue)
	return due != nil && due.Part() == scene.Plot && next.Scene != ""
}

// scenesToKnowSomeone is how many a companion needs before they can wait their turn with everyone else.
const scenesToKnowSomeone = 4

// isCourting reports whether a scene is of a companion who has yet to join, or whom the player hardly knows.
func (c *Camp) isCourting(next scene.Step) bool {
	s := c.storylines().Storyline(next.Storyline)
	if s.Part != scene.Companion || len(s.Roles) == 0 {
		return false
	}
	p := c.person(next.Cast[s.Roles[0].Name])
	return p.acquainted() || p.ally() && p.Scenes < scenesToKnowSomeone
}

// whoseTurn picks one scene. A companion who is new comes first. Otherwise the parts of the story take turns,
// and within a part what is waiting comes before what is new.
func (g *Game) whoseTurn(due []scene.Step, fresh []scene.Opening) []scene.Step {
	shelf := g.storylines()
	fromDayOne := func(next scene.Step) bool { return shelf.Storyline(next.Storyline).Mode != ModeName }
	if i := slices.IndexFunc(due, fromDayOne); i >= 0 && g.Day <= daysOfAftermath {
		return due[i : i+1]
	}
	if i := slices.IndexFunc(due, g.isCourting); i >= 0 {
		return due[i : i+1]
	}
	var parts []scene.Part
	for _, next := range due {
		parts = append(parts, shelf.Scene(next.Cue).Part())
	}
	for _, opening := range fresh {
		parts = append(parts, opening.Part)
	}
	if len(parts) == 0 {
		return nil
	}
	part := slices.MinFunc(parts, func(a, b scene.Part) int { return slices.Index(g.Turns, a) - slices.Index(g.Turns, b) })
	g.Turns = append(slices.DeleteFunc(slices.Clone(g.Turns), func(p scene.Part) bool { return p == part }), part)
	if i := slices.Index(parts, part); i < len(due) {
		return due[i : i+1]
	}
	return []scene.Step{g.drawFrom(slices.DeleteFunc(fresh, func(o scene.Opening) bool { return o.Part != part }))}
}
