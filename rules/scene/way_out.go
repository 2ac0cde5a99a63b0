package scene

import (
	"maps"
	"slices"
)

// AfterADeath is the moment, in every mode, that is about someone who has just died.
const AfterADeath Moment = "death"

// lostRoles lists the roles whose people have died or left.
func lostRoles[H Host[H]](h H, storyline *Storyline, cast Cast) []Role {
	var lost []Role
	for _, role := range storyline.Roles {
		if id := cast[role.Name]; id != "" && gone(h, id) {
			lost = append(lost, role)
		}
	}
	return lost
}

// doesWithout reports whether a scene was written for when all these roles are lost.
// It was if it is their way out, or if it or its whole storyline answers their death. A scene that has gone was not.
func (s *Scene) doesWithout(lost []Role) bool {
	if s == nil {
		return false
	}
	for _, role := range lost {
		mourns := func(t Timing) bool { return t.mourns(role.Name) }
		if !slices.Contains(role.wayOut, s.Name) && !slices.ContainsFunc(s.comes, mourns) && !slices.ContainsFunc(s.storyline.Begins, mourns) {
			return false
		}
	}
	return true
}

// mourns reports whether the timing is the death of whoever has a role.
func (t Timing) mourns(role RoleName) bool { return t.Moment == AfterADeath && t.With == role }

// waysOut lists the scenes that can stand in for the one after from, once some roles are lost.
// There are none if from is a way out itself, since the loss is told only once.
func (s *Storyline) waysOut(from *Scene, lost []Role) []*Scene {
	if from.doesWithout(lost) {
		return nil
	}
	var scenes []*Scene
	for _, role := range lost {
		for _, name := range role.wayOut {
			if scene := s.Scene(name); scene.doesWithout(lost) {
				scenes = append(scenes, scene)
			}
		}
	}
	return scenes
}

// sceneToPlay returns the next scene, or the way out that stands in for it if any of the cast has died or left.
// It is nil if the storyline has to end. from is the scene before, which is nil at a storyline's beginning.
func sceneToPlay[H Host[H]](h H, from, next *Scene, cast Cast) *Scene {
	lost := lostRoles(h, next.storyline, cast)
	if next.doesWithout(lost) {
		return next
	}
	for _, scene := range next.storyline.waysOut(from, lost) {
		if scene.Mode == h.Mode().Name {
			return scene
		}
	}
	return nil
}

// dropWaitsFor ends those waits of a storyline and cast that cannot go on without the lost roles.
func (s *State) dropWaitsFor(storyline *Storyline, cast Cast, lost []Role) {
	s.Waiting = slices.DeleteFunc(slices.Clone(s.Waiting), func(w Wait) bool {
		canGoOn := slices.ContainsFunc(w.Scenes, func(name Name) bool { return storyline.Scene(name).doesWithout(lost) })
		return w.Storyline == storyline.ID && maps.Equal(w.Cast, cast) && !canGoOn
	})
}
