package scene

import "slices"

// trace finds every scene that can be reached, and what each can come without.
// A scene in another mode is taken as reached, since that mode's own check says whether it is.
func (c *checker[H]) trace() {
	c.lacking = map[*Scene]map[Need]bool{}
	for _, s := range c.shelf.all {
		if s.Mode == c.mode.Name {
			for _, timing := range s.Begins {
				c.reach(s.Scenes[0], c.mode.Moments[timing.Moment])
			}
		}
		if c.terms.Entrances != nil {
			for _, entrance := range c.terms.Entrances(s) {
				c.reach(c.shelf.Scene(Cue{Storyline: s.ID, Scene: entrance.Scene}), entrance.Has)
			}
		}
		for _, scene := range s.Scenes {
			if scene.Mode != c.mode.Name {
				c.reachLater(scene)
			}
		}
	}
}

// reach marks a scene that has come with these needs met, and goes on from it if that is news.
func (c *checker[H]) reach(scene *Scene, has []Need) {
	if scene == nil || scene.Mode != c.mode.Name {
		return
	}
	news := c.lacking[scene] == nil
	if news {
		c.lacking[scene] = map[Need]bool{}
	}
	for _, needs := range c.mode.Moments {
		for _, need := range needs {
			if !slices.Contains(has, need) && !c.lacking[scene][need] {
				c.lacking[scene][need], news = true, true
			}
		}
	}
	if !news {
		return
	}
	for _, next := range scene.next(c.shelf) {
		c.reach(next, has)
	}
	for _, name := range scene.storyline.allWaysOut() {
		c.reach(scene.storyline.Scene(name), has)
	}
	c.reachLater(scene)
}

// reachLater marks the scenes that can end a wait which this one begins.
func (c *checker[H]) reachLater(scene *Scene) {
	for _, d := range scene.allDiverts() {
		if !d.later {
			continue
		}
		for _, name := range slices.Concat(d.scenes, scene.storyline.allWaysOut()) {
			if next := scene.storyline.Scene(name); next != nil {
				for _, timing := range next.comes {
					c.reach(next, c.mode.Moments[timing.Moment])
				}
			}
		}
	}
}

func (s *Storyline) allWaysOut() []Name {
	var names []Name
	for _, role := range s.Roles {
		names = append(names, role.wayOut...)
	}
	return names
}

func (s *Scene) allDiverts() []divert {
	var diverts []divert
	for _, b := range s.beats() {
		diverts = append(diverts, b.diverts...)
	}
	return diverts
}

// next lists the scenes that can follow at once.
func (s *Scene) next(shelf *Shelf) []*Scene {
	var scenes []*Scene
	for _, d := range s.allDiverts() {
		if scene := d.target(s, shelf); scene != nil {
			scenes = append(scenes, scene)
		}
	}
	return scenes
}

// target returns the scene that a divert goes to at once. It is nil for a wait, an end or a mistake.
func (d divert) target(from *Scene, shelf *Shelf) *Scene {
	switch {
	case d.begin != "":
		return shelf.Scene(Cue{Storyline: d.begin})
	case d.later || len(d.scenes) == 0:
		return nil
	}
	return from.storyline.Scene(d.scenes[0])
}
