package scene

import (
	"cmp"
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
		resume(h, scene)
	case onward:
		goOnward(h, step.Cue, scene.divertsAfter(step.Option, step.Outcome))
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
func goOnward[H Host[H]](h H, cue Cue, diverts []divert) {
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
			cue.Scene = d.scenes[0]
			goOn(h, cue)
		}
		return
	}
}

// follow begins another storyline, with whoever has a role of the same name in it.
func follow[H Host[H]](h H, cue Cue, next ID) {
	if storyline := h.Shelf().Storyline(next); storyline != nil {
		Play(h, Cue{Storyline: next, Cast: cue.Cast.sharedWith(storyline), Place: cue.Place})
	}
}

// goOn plays a scene, unless one of the cast has died or left. Then it takes that role's way out, or the storyline ends.
func goOn[H Host[H]](h H, cue Cue) {
	storyline := h.Shelf().Storyline(cue.Storyline)
	var lost []Role
	for _, role := range storyline.Roles {
		if id := cue.Cast[role.Name]; id != "" && gone(h, id) {
			lost = append(lost, role)
		}
	}
	if len(lost) == 0 {
		Play(h, cue)
		return
	}
	// A way out may go on to any other scene that is listed with it.
	for _, name := range slices.Concat([]Name{cue.Scene}, lost[0].wayOut) {
		scene := storyline.Scene(name)
		if slices.Contains(lost[0].wayOut, name) && scene != nil && scene.Mode == h.Mode().Name {
			cue.Scene = name
			Play(h, cue)
			return
		}
	}
}

// await replaces any wait of the storyline's for the same scenes.
func (s *State) await(cue Cue, scenes []Name, now Time) {
	others := slices.DeleteFunc(slices.Clone(s.Waiting), func(w Wait) bool {
		return w.Storyline == cue.Storyline && slices.Equal(w.Scenes, scenes)
	})
	s.Waiting = append(latest(others, mostWaiting-1), Wait{Cue: cue, Scenes: scenes, Since: now})
}

// resume ends the wait for a scene. A wait is ended only here, so one whose step is swept off the agenda goes on waiting.
func resume[H Host[H]](h H, scene *Scene) {
	state, storyline := h.State(), scene.storyline
	i := slices.IndexFunc(state.Waiting, func(w Wait) bool {
		return w.Storyline == storyline.ID && slices.ContainsFunc(w.Scenes, func(name Name) bool { return storyline.Scene(name) == scene })
	})
	if i < 0 {
		return
	}
	cue := state.Waiting[i].Cue
	state.Waiting = slices.Concat(state.Waiting[:i], state.Waiting[i+1:])
	cue.Scene = scene.Name
	goOn(h, cue)
}
