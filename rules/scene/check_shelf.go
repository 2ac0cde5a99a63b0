package scene

import (
	"errors"
	"slices"

	"dayone/rules"
	"dayone/rules/script"
)

// Check lists the mistakes that can be found without knowing any more of the modes than their names:
// where the diverts lead, and whether what is remembered is ever read. CheckMode finds the rest.
func (s *Shelf) Check(modes ...ModeName) []error {
	var found faults
	read := s.memoriesRead()
	keys := map[[2]string]*Scene{}
	for _, storyline := range s.all {
		for _, role := range storyline.Roles {
			for _, name := range role.wayOut {
				if storyline.Scene(name) == nil {
					found.addf(role.wayOutAt, "this role's way out is %q, and there is no such scene", string(name))
				}
			}
		}
		for _, scene := range storyline.Scenes {
			found.add(scene.at, rules.OneOf("mode", modes, scene.Mode))
			key := [2]string{string(scene.Mode), scene.Key()}
			if other := keys[key]; other != nil {
				found.addf(scene.at, "its choices would be remembered under the same name as those of the scene at %s: rename one of them", other.at.String())
			}
			keys[key] = scene
			for _, d := range scene.allDiverts() {
				s.checkDivert(&found, scene, d, modes)
			}
			if s.goesRound(scene) {
				found.addf(scene.at, "the scene %q leads back to itself with no choice on the way", string(scene.Name))
			}
			if !s.canEnd(scene, map[*Scene]bool{}) {
				found.addf(scene.at, "the scene %q is a dead end: every way from it leads round again", string(scene.Name))
			}
			checkRemembered(&found, scene, read)
			checkTitle(&found, scene)
		}
	}
	return found
}

// checkTitle finds a title that was meant for all of a scene's tellings, and has become a telling of its own.
func checkTitle(found *faults, scene *Scene) {
	tellings := scene.storyline.prose[scene.Mode][scene.topic]
	for _, telling := range tellings {
		if telling.Title != nil && len(telling.Paragraphs) == 0 && len(tellings) > 1 {
			found.add(telling.At, errors.New("this title has no text under it: each == telling needs the title repeated below its own line"))
		}
	}
}

func checkRemembered(found *faults, scene *Scene, read map[string]bool) {
	for _, effect := range scene.Effects() {
		for _, memory := range scene.storyline.remembered(effect) {
			if !read[memory] {
				found.addf(effect.At, "%q is remembered, and no condition ever reads it", memory)
			}
		}
	}
}

// checkDivert takes the modes in the order that they are played.
func (s *Shelf) checkDivert(found *faults, from *Scene, d divert, modes []ModeName) {
	if d.begin != "" && s.byID[d.begin] == nil {
		found.addf(d.at, "there is no storyline called %q", string(d.begin))
	}
	if target := d.target(from, s); target != nil && target.Mode != from.Mode {
		found.add(d.at, errors.New(`that scene is in another mode, so it can only come "later"`))
	}
	for _, name := range d.scenes {
		switch scene := from.storyline.Scene(name); {
		case scene == nil:
			found.addf(d.at, "there is no scene called %q", string(name))
		case d.later && len(scene.comes) == 0:
			found.addf(d.at, `this is a dead end: the scene %q needs a "~ comes at" line to say when it comes`, string(name))
		case d.later && slices.Contains(modes, scene.Mode) && slices.Index(modes, scene.Mode) < slices.Index(modes, from.Mode):
			found.addf(d.at, "this is a dead end: the scene %q is in a mode that is over by then", string(name))
		}
	}
}

// goesRound reports whether a scene can come again without the player being asked anything.
func (s *Shelf) goesRound(start *Scene) bool {
	seen := map[*Scene]bool{}
	for queue := []*Scene{start}; len(queue) > 0; queue = queue[1:] {
		if len(queue[0].Options) > 0 {
			continue
		}
		for _, next := range queue[0].next(s) {
			if next == start {
				return true
			}
			if !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return false
}

// canEnd reports whether some way from a scene leads back to the rest of the game.
func (s *Shelf) canEnd(scene *Scene, seen map[*Scene]bool) bool {
	if seen[scene] {
		return false
	}
	seen[scene] = true
	for _, diverts := range scene.ways() {
		if s.canEndBy(scene, diverts, seen) {
			return true
		}
	}
	return false
}

func (s *Shelf) canEndBy(scene *Scene, diverts []divert, seen map[*Scene]bool) bool {
	for _, d := range diverts {
		if d.later {
			continue
		}
		if target := d.target(scene, s); target == nil || s.canEnd(target, seen) {
			return true
		}
		if len(d.when) == 0 {
			return false
		}
	}
	return true
}

// ways lists the diverts that follow each way through a scene.
func (s *Scene) ways() [][]divert {
	if len(s.Options) == 0 {
		return [][]divert{s.diverts}
	}
	var ways [][]divert
	for _, option := range s.Options {
		if len(option.outcomes) == 0 {
			ways = append(ways, s.divertsAfter(option.Name, ""))
		}
		for _, result := range option.outcomes {
			ways = append(ways, s.divertsAfter(option.Name, result.name))
		}
	}
	return ways
}

func (s *Shelf) memoriesRead() map[string]bool {
	read := map[string]bool{}
	for _, storyline := range s.all {
		for _, condition := range storyline.conditions() {
			if !isMemory(condition.Fact) {
				continue
			}
			for _, value := range condition.Values {
				read[value] = true
			}
		}
	}
	return read
}

// conditions lists every condition in the file, in no particular order.
func (s *Storyline) conditions() rules.Conditions {
	var all rules.Conditions
	timings := slices.Clone(s.Begins)
	for _, role := range s.Roles {
		all = append(all, role.When...)
	}
	for _, scene := range s.Scenes {
		timings = append(timings, scene.comes...)
		all = append(all, scene.conditions()...)
	}
	for _, timing := range timings {
		all = append(all, timing.When...)
	}
	for _, passage := range s.Passages() {
		all = append(all, passage.When...)
	}
	return all
}

func (s *Scene) conditions() rules.Conditions {
	var all rules.Conditions
	for _, effect := range s.Effects() {
		all = append(all, effect.when...)
	}
	for _, d := range s.allDiverts() {
		all = append(all, d.when...)
	}
	for _, option := range s.Options {
		all = append(all, option.When...)
		if option.check == nil {
			continue
		}
		// Only the mode knows which of a check's words are conditions, so any that could be one is counted.
		for _, word := range option.check.Args {
			if condition, err := rules.ParseCondition(word); err == nil {
				all = append(all, condition)
			}
		}
	}
	return all
}

// Passages lists all of the storyline's prose, in no particular order.
func (s *Storyline) Passages() []*script.Passage {
	var all []*script.Passage
	for _, book := range s.prose {
		for _, passages := range book {
			all = append(all, passages...)
		}
	}
	return all
}
