package scene

import (
	"slices"

	"dayone/rules"
)

// Due lists the steps that resume whichever waiting storylines can go on at any of these occasions, oldest first.
func Due[H Host[H]](h H, occasions ...Occasion) []Step {
	var steps []Step
	for _, wait := range h.State().Waiting {
		if scene := firstToCome(h, wait, occasions); scene != nil {
			steps = append(steps, Step{Does: resuming, Cue: Cue{Storyline: wait.Storyline, Scene: scene.Name, Cast: wait.Cast, Began: wait.Began}})
		}
	}
	return steps
}

// firstToCome passes over a scene that would tell nothing, so that it takes no other storyline's turn.
func firstToCome[H Host[H]](h H, wait Wait, occasions []Occasion) *Scene {
	waited := h.Now().hoursSince(wait.Since)
	for _, scene := range awaited(h, wait) {
		for _, timing := range scene.comes {
			matches := func(o Occasion) bool {
				return o.Moment == timing.Moment && (timing.With == "" || wait.Cast[timing.With] == o.Who)
			}
			isDue := waited >= timing.Hours && slices.ContainsFunc(occasions, matches) && hold(h, wait.Cue, timing.When)
			if isDue && sceneToPlay(h, scene.storyline.Scene(wait.Scene), scene, wait.Cast) != nil {
				return scene
			}
		}
	}
	return nil
}

// An Opening is a storyline that could begin now.
type Opening struct {
	*Storyline
	// Particular is set when it has conditions, and so fits this run in particular.
	Particular bool

	given Cast
}

// Step returns the step that begins it.
func (o Opening) Step() Step {
	return Step{Does: beginning, Cue: Cue{Storyline: o.ID, Cast: o.given}}
}

// Openings lists in order the storylines that can begin at any of these occasions, and can be cast.
// Those that have begun before are included, for a mode that repeats them.
func Openings[H Host[H]](h H, occasions ...Occasion) []Opening {
	return openingsBut(h, nil, occasions)
}

// Fresh is Openings, less those that have begun before.
func Fresh[H Host[H]](h H, occasions ...Occasion) []Opening {
	return openingsBut(h, h.State().Begun, occasions)
}

func openingsBut[H Host[H]](h H, leftOut []ID, occasions []Occasion) []Opening {
	var openings []Opening
	var fact rules.Lookup
	casting := audition[H]{host: h}
	for _, occasion := range occasions {
		for _, storyline := range h.Shelf().Beginning(h.Mode().Name, occasion.Moment) {
			if slices.Contains(leftOut, storyline.ID) {
				continue
			}
			if fact == nil {
				fact = h.Lookup()
			}
			if slices.ContainsFunc(openings, func(o Opening) bool { return o.Storyline == storyline }) {
				continue
			}
			if opening, fits := casting.open(storyline, occasion, fact); fits {
				openings = append(openings, opening)
			}
		}
	}
	slices.SortStableFunc(openings, func(a, b Opening) int { return inOrder(a.Storyline, b.Storyline) })
	return openings
}

func (a *audition[H]) open(storyline *Storyline, occasion Occasion, fact rules.Lookup) (Opening, bool) {
	for _, timing := range storyline.Begins {
		if timing.Moment != occasion.Moment || !timing.When.Hold(fact) {
			continue
		}
		opening := Opening{Storyline: storyline, Particular: len(timing.When) > 0}
		if role := storyline.role(timing.With); role != nil {
			hasLeftTheStory := gone(a.host, occasion.Who) && !timing.mourns(role.Name)
			if hasLeftTheStory || !slices.Contains(a.considered(storyline, *role), occasion.Who) || !a.suits(*role, occasion.Who) {
				continue
			}
			opening.given = Cast{role.Name: occasion.Who}
		}
		if a.canFill(storyline, storyline.Roles, opening.given) {
			return opening, true
		}
	}
	return Opening{}, false
}

// Next lists the steps for some occasions. The consequences of what the
// player did come first, and one new storyline begins only if there are none.
func Next[H Host[H]](h H, occasions ...Occasion) []Step {
	if due := Due(h, occasions...); len(due) > 0 {
		return due
	}
	if fresh := Fresh(h, occasions...); len(fresh) > 0 {
		return []Step{fresh[0].Step()}
	}
	return nil
}

// Reach is Next for a quiet moment, which also answers whatever has happened since the last one.
// A storyline that begins with such an answer will have no other chance, so it follows the consequences, and does not give way to them.
func Reach[H Host[H]](h H, occasion Occasion) []Step {
	state := h.State()
	happened := state.Happened
	state.Happened = nil
	steps := Due(h, append(slices.Clip(happened), occasion)...)
	if answers := Fresh(h, happened...); len(answers) > 0 {
		return append(steps, answers[0].Step())
	}
	if len(steps) > 0 {
		return steps
	}
	return Next(h, occasion)
}
