package scene

import (
	"cmp"
	"maps"
	"slices"

	"dayone/rules"
)

// A Step is something that a storyline has still to do. A mode keeps it on its agenda, and gives it to Run.
// It is made of names, so it can be saved, and it does nothing if what it names has gone.
type Step struct {
	Does stepKind `json:"does"`
	Cue
	// Option and Outcome say which way the scene went, for a step that goes onward from it.
	Option  string `json:"option,omitempty"`
	Outcome string `json:"outcome,omitempty"`
}

type stepKind string

const (
	beginning stepKind = "begin"
	resuming  stepKind = "resume"
	onward    stepKind = "onward"
)

// Begin returns the step that casts a storyline and plays its first scene.
func Begin(id ID) Step { return Step{Does: beginning, Cue: Cue{Storyline: id}} }

// Check names anything in a saved step that no storyline could have put there.
func (s Step) Check() error {
	return cmp.Or(rules.OneOf("story: step", []stepKind{beginning, resuming, onward}, s.Does), s.Cue.Check())
}

// Run takes a step.
func Run[H Host[H]](h H, step Step) {
	scene := h.Shelf().Scene(step.Cue)
	if scene == nil || scene.Mode != h.Mode().Name {
		return
	}
	switch step.Does {
	case beginning:
		h.State().MarkBegun(step.Storyline)
		Play(h, step.Cue)
	case resuming:
		resume(h, scene, step.Cast)
	case onward:
		goOnward(h, scene, step.Cue, scene.divertsAfter(step.Option, step.Outcome))
	}
}

// Play tells a scene at once, after filling any role that the cue leaves open. The facts go to the mode's Tell.
func Play[H Host[H]](h H, cue Cue, facts ...rules.Fact) {
	scene := h.Shelf().Scene(cue)
	if scene == nil || h.Over() {
		return
	}
	cast, filled := Fill(h, scene.storyline, cue.Cast)
	if !filled {
		return
	}
	cue.Scene, cue.Cast, cue.Began = scene.Name, cast, cmp.Or(cue.Began, h.Now().Day)

	opening := Beat{Cue: cue, Scene: scene, Facts: facts, castFacts: castFacts(h, cue)}
	h.Tell(opening)
	h.Record(opening.record())
	// What follows is queued first, so that anything which the effects start comes before it.
	if len(scene.Options) > 0 {
		h.Ask(cue)
	} else if len(scene.diverts) > 0 {
		h.Queue(Step{Does: onward, Cue: cue})
	}
	apply(h, cue, ready(h, scene.storyline, scene.effects))
}

// Describe returns the opening of a scene as it now stands, without playing it. It serves for a label, a recap or an epilogue.
func Describe[H Host[H]](h H, cue Cue) (Beat, bool) {
	scene := h.Shelf().Scene(cue)
	if scene == nil || scene.Mode != h.Mode().Name {
		return Beat{}, false
	}
	cue.Cast = withNamedRoles(cue.Cast, scene.storyline)
	return Beat{Cue: cue, Scene: scene, castFacts: castFacts(h, cue)}, true
}

// divertsAfter lists the diverts of an outcome, of its option and of the scene, in that order.
// The scene's own gather every branch that has not gone elsewhere.
func (s *Scene) divertsAfter(optionName, outcomeName string) []divert {
	option := s.Option(optionName)
	if option == nil {
		return s.diverts
	}
	if result := option.outcome(outcomeName); result != nil {
		return slices.Concat(result.diverts, option.diverts, s.diverts)
	}
	return slices.Concat(option.diverts, s.diverts)
}

// goOnward begins each wait that it comes to, and stops at the first divert that goes somewhere now.
func goOnward[H Host[H]](h H, from *Scene, cue Cue, diverts []divert) {
	for _, d := range diverts {
		switch {
		case !hold(h, cue, d.when):
			continue
		case d.later:
			h.State().await(cue, d.scenes, h.Now())
			continue
		case d.begin != "":
			follow(h, cue, d.begin)
		case len(d.scenes) > 0:
			goOn(h, from, from.storyline.Scene(d.scenes[0]), cue)
		}
		return
	}
}

// follow begins another storyline, with whoever has a role of the same name in it.
func follow[H Host[H]](h H, cue Cue, next ID) {
	if storyline := h.Shelf().Storyline(next); storyline != nil {
		h.State().MarkBegun(next)
		goOn(h, nil, storyline.Scenes[0], Cue{Storyline: next, Cast: cue.Cast.sharedWith(storyline), Place: cue.Place})
	}
}

// goOn plays the next scene, unless one of the cast has died or left. Then it takes a way out, or the storyline ends.
func goOn[H Host[H]](h H, from, next *Scene, cue Cue) {
	if next == nil {
		return // Check reports the divert
	}
	if lost := lostRoles(h, next.storyline, cue.Cast); len(lost) > 0 {
		h.State().dropWaitsFor(next.storyline, cue.Cast, lost)
	}
	if scene := sceneToPlay(h, from, next, cue.Cast); scene != nil {
		cue.Scene = scene.Name
		Play(h, cue)
	}
}

// await replaces any wait of the storyline's with the same cast for the same scenes.
func (s *State) await(cue Cue, scenes []Name, now Time) {
	others := slices.DeleteFunc(slices.Clone(s.Waiting), func(w Wait) bool {
		return w.Storyline == cue.Storyline && maps.Equal(w.Cast, cue.Cast) && slices.Equal(w.Scenes, scenes)
	})
	s.Waiting = append(latest(others, mostWaiting-1), Wait{Cue: cue, Scenes: scenes, Since: now})
}

// awaited lists the scenes of this mode that can end a wait: those that it names,
// and then any way out, so that a wait to meet someone who has died need not last for good.
func awaited[H Host[H]](h H, wait Wait) []*Scene {
	storyline := h.Shelf().Storyline(wait.Storyline)
	if storyline == nil {
		return nil
	}
	var scenes []*Scene
	for _, name := range wait.Scenes {
		scenes = append(scenes, storyline.Scene(name))
	}
	scenes = append(scenes, storyline.waysOut(storyline.Scene(wait.Scene), lostRoles(h, storyline, wait.Cast))...)
	return slices.DeleteFunc(scenes, func(s *Scene) bool { return s == nil || s.Mode != h.Mode().Name })
}

// resume ends a cast's wait for a scene. A wait whose step is swept off the agenda goes on waiting.
func resume[H Host[H]](h H, scene *Scene, cast Cast) {
	state, storyline := h.State(), scene.storyline
	i := slices.IndexFunc(state.Waiting, func(w Wait) bool {
		return w.Storyline == storyline.ID && maps.Equal(w.Cast, cast) && slices.Contains(awaited(h, w), scene)
	})
	if i < 0 {
		return
	}
	cue := state.Waiting[i].Cue
	state.Waiting = slices.Concat(state.Waiting[:i], state.Waiting[i+1:])
	goOn(h, storyline.Scene(cue.Scene), scene, cue)
}
