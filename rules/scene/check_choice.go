package scene

import "slices"

// EndsInAChoice reports whether every way through a scene comes straight to two options or more that are always open.
// The mode says which of its effects put a choice of their own to the player.
func EndsInAChoice[H Host[H]](mode *Mode[H], shelf *Shelf, scene *Scene, asks func(Command) bool) bool {
	isPrice := func(effect Command) bool { return mode.Effects[effect.Name].Price }
	offersAChoice := func(scene *Scene) bool {
		alwaysOpen := 0
		for _, o := range scene.Options {
			if len(o.When) == 0 && !slices.ContainsFunc(o.effects, isPrice) {
				alwaysOpen++
			}
		}
		return alwaysOpen > 1 || slices.ContainsFunc(scene.effects, func(e Command) bool { return len(e.when) == 0 && asks(e) })
	}
	return shelf.alwaysComesTo(offersAChoice, scene, nil)
}

// alwaysComesTo reports whether a scene matches, or else every way on from it comes to one that does before any other question.
func (s *Shelf) alwaysComesTo(match func(*Scene) bool, scene *Scene, passed []*Scene) bool {
	if scene == nil || slices.Contains(passed, scene) {
		return false
	}
	if matches := match(scene); matches || len(scene.Options) > 0 {
		return matches
	}
	for _, d := range scene.diverts {
		if d.later {
			continue
		}
		if !s.alwaysComesTo(match, d.target(scene, s), append(slices.Clip(passed), scene)) {
			return false
		}
		if d.isFinal() {
			return true
		}
	}
	return false
}

// ComesAt reports whether a moment is one at which the scene can end a wait.
func (s *Scene) ComesAt(moment Moment) bool {
	return slices.ContainsFunc(s.comes, func(t Timing) bool { return t.Moment == moment })
}
