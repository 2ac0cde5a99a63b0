package campaign

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/scene"
)

// The rules play these by name.
const (
	parley        scene.ID = "parley"
	truceMet      scene.ID = "truce-met"
	marketDay     scene.ID = "market"
	favorReturned scene.ID = "favor-returned"
	holdouts      scene.ID = "holdouts"
	trueToMotive  scene.ID = "true-to-motive"
)

// subject is the role of the person whom a threat, an errand or one of the director's storylines is about.
const subject scene.RoleName = "who"

// aboutSomeone returns a cast with only the subject in it, or none if there is nobody.
func aboutSomeone(id rules.PersonID) scene.Cast {
	if id == "" {
		return nil
	}
	return scene.Cast{subject: id}
}

// sceneKey names a scene in events, in choices and in what has come up lately. A threat's own name stands for heading it off.
func sceneKey(s *scene.Scene) string {
	if s.Name == headOffScene && isThreat(s.Storyline()) {
		return string(s.Storyline().ID)
	}
	return s.Key()
}

func wayKey(s *scene.Scene, o *scene.Option) string { return sceneKey(s) + "-" + o.Name }

// isOptional reports whether a scene can be left for later. A way through it that fails is closed for some days.
func isOptional(s *scene.Scene) bool {
	if s == nil {
		return false
	}
	return s.Storyline().Has(optionalTrait) || s.Name == headOffScene && isThreat(s.Storyline())
}

// threatIn returns the threat that a cue is a scene of, if it is of one.
func (c *Camp) threatIn(cue scene.Cue) ThreatID {
	return rules.When(isThreat(c.storylines().Storyline(cue.Storyline)), ThreatID(cue.Storyline))
}

func (c *Camp) isCrisis(cue scene.Cue) bool { return cue.Scene == crisisScene && c.threatIn(cue) != "" }

// cueFacts states what every event and option of a scene says about it.
func (c *Camp) cueFacts(cue scene.Cue) rules.Facts {
	facts := rules.Facts{rules.Is("threat", c.threatIn(cue)), rules.Is("front", cue.Place), rules.If("crisis", c.isCrisis(cue))}
	if slices.ContainsFunc(c.Threats, func(t Threat) bool { return t.Moved && scene.ID(t.Kind) == cue.Storyline }) {
		facts = append(facts, rules.If("moved", true))
	}
	if id := cue.Cast[subject]; id != "" {
		facts = append(facts, rules.Who("who", id), rules.Is("role", c.person(id).Role))
	}
	return facts
}

// A sceneQuestion waits while the player picks a way through a scene that has been told.
type sceneQuestion struct{ scene.Cue }

func (sceneQuestion) Run(*Game) {}

func (s sceneQuestion) Options(g *Game) []option {
	if !isOptional(g.storylines().Scene(s.Cue)) {
		return g.ways(s.Cue, scene.Offers(g.host(), s.Cue))
	}
	facts := g.cueFacts(s.Cue)
	later := offer("way", "later", func(g *Game) { g.emit("later", "", facts...) }, facts...)
	return append(g.ways(s.Cue, scene.Options(g.host(), s.Cue)), later)
}

// ways turns the engine's offers into options.
func (g *Game) ways(cue scene.Cue, offers []scene.Offer) []option {
	played := g.storylines().Scene(cue)
	var options []option
	for _, offered := range offers {
		o := option{Choice: offered.Choice, Then: []step{act(func(*Game) { offered.Take() })}}
		if way := offered.Option; way != nil {
			key := wayKey(played, way)
			o.ID = rules.ChoiceID("way:" + key)
			o.Facts = slices.Concat(o.Facts, g.cueFacts(cue), rules.Facts{
				rules.If("solves", slices.ContainsFunc(way.Effects(bands...), solves)),
				rules.Num("pleases", regardWon(way.Effects(string(hit)))),
				rules.If("leaves-town", slices.ContainsFunc(way.Effects(), func(e scene.Command) bool { return e.Name == "move-on" })),
				rules.If("provokes", slices.ContainsFunc(way.Effects(string(hit)), provokes)),
			})
			o = o.LockedBy(rules.When(isOptional(played) && g.cameUpLately(key), "tried"))
		} else {
			// The question that comes next may tell nothing, and a page needs some words.
			o.Then = []step{act(func(g *Game) { g.emit("go-on", "") })}
		}
		options = append(options, o)
	}
	return options
}

// solves reports whether an effect settles what the player came for.
func solves(e scene.Command) bool {
	return e.Name == "head-off" || e.Name == "spent" || e.Name == "neighbors-recall" && slices.Contains(e.Args, string(helped))
}

// Seeing someone off for good is worse than any offense.
const regardLostByParting = 4

// regardWon adds up what some effects do to people's regard. A player reads that in an option's words, and a bot needs it stated.
func regardWon(effects []scene.Command) (won int) {
	for _, e := range effects {
		if e.Name == "regard" && len(e.Args) == 2 {
			n, _ := strconv.Atoi(e.Args[1]) // CheckStorylines reports one that is not a number
			won += n
		}
		if e.Name == "estrange" || e.Name == "kill" {
			won -= regardLostByParting
		}
	}
	return won
}

// provokes reports whether an effect makes an enemy of a group.
func provokes(e scene.Command) bool {
	return e.Name == "chief" || slices.Contains(e.Args, string(robbed)) || slices.Contains(e.Args, string(betrayed))
}

// stumped says why an optional scene is not worth starting, if it is not.
func (g *Game) stumped(cue scene.Cue) string {
	ways := g.ways(cue, scene.Options(g.host(), cue))
	return rules.When(!slices.ContainsFunc(ways, func(o option) bool { return o.Locked == "" }), "stumped")
}
