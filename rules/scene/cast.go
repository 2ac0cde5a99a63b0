package scene

import (
	"maps"
	"slices"

	"dayone/rules"
)

// Newcomer returns the person whom a role creates. It is the same in every run, and for the whole of one.
func (s *Storyline) Newcomer(role RoleName) rules.PersonID {
	id := "stranger-" + s.Key
	if role != "stranger" {
		id += "-" + string(role)
	}
	return rules.PersonID(id)
}

// NamedCast fills the roles that can have only one person in them.
func (s *Storyline) NamedCast() Cast {
	cast := Cast{}
	for _, role := range s.Roles {
		if role.New {
			cast[role.Name] = s.Newcomer(role.Name)
		} else if role.Person != "" {
			cast[role.Name] = role.Person
		}
	}
	return cast
}

// CanCast reports whether every role that is not given could be filled now.
func CanCast[H Host[H]](h H, s *Storyline, given Cast) bool { return canFill(h, s, s.Roles, given) }

// Fill casts every role that is not given, each with a different person. It reports false if it cannot.
func Fill[H Host[H]](h H, s *Storyline, given Cast) (Cast, bool) {
	cast := given
	for i, role := range s.Roles {
		if cast[role.Name] != "" {
			continue
		}
		// Someone who is the only one for a later role is kept for it.
		possible := slices.DeleteFunc(candidates(h, s, role, cast), func(id rules.PersonID) bool {
			return !canFill(h, s, s.Roles[i+1:], cast.with(role.Name, id))
		})
		switch {
		case len(possible) == 0:
			return nil, false
		case role.New || role.Person != "":
			cast = cast.with(role.Name, possible[0])
		default:
			cast = cast.with(role.Name, h.Pick(possible))
		}
	}
	return cast, true
}

func canFill[H Host[H]](h H, s *Storyline, roles []Role, cast Cast) bool {
	if len(roles) == 0 {
		return true
	}
	role := roles[0]
	if cast[role.Name] != "" {
		return canFill(h, s, roles[1:], cast)
	}
	// One more than there are roles to come is enough to try, since those can take no more than that.
	possible := candidates(h, s, role, cast)
	return slices.ContainsFunc(possible[:min(len(possible), len(roles))], func(id rules.PersonID) bool {
		return len(roles) == 1 || canFill(h, s, roles[1:], cast.with(role.Name, id))
	})
}

// candidates lists those who could have a role, and have no other.
func candidates[H Host[H]](h H, s *Storyline, role Role, cast Cast) []rules.PersonID {
	return slices.DeleteFunc(considered(h, s, role), func(id rules.PersonID) bool {
		return cast.has(id) || !suits(h, role, id) || gone(h, id) || inAnotherThread(h, s, id)
	})
}

// inAnotherThread reports whether someone has the first role of a thread that is waiting.
// A thread keeps that person to itself, so that no other storyline can contradict it about them.
func inAnotherThread[H Host[H]](h H, s *Storyline, id rules.PersonID) bool {
	return slices.ContainsFunc(h.State().Waiting, func(wait Wait) bool {
		other := h.Shelf().Storyline(wait.Storyline)
		if other == nil || other == s || other.Part != thread || len(other.Roles) == 0 {
			return false
		}
		return wait.Cast[other.Roles[0].Name] == id
	})
}

// considered lists those who could have a role before its conditions are read, whether or not they are still there.
func considered[H Host[H]](h H, s *Storyline, role Role) []rules.PersonID {
	switch {
	case role.New:
		return []rules.PersonID{s.Newcomer(role.Name)}
	case role.Person != "":
		return []rules.PersonID{role.Person}
	}
	return slices.Clone(h.Everyone())
}

// suits reports whether someone meets a role's conditions.
func suits[H Host[H]](h H, role Role, id rules.PersonID) bool {
	return len(role.When) == 0 || role.When.Hold(about(h, id).Get)
}

func gone[H Host[H]](h H, id rules.PersonID) bool {
	return h.Gone(id) || h.State().Memory.Recalls(id, Parted)
}

func (c Cast) has(id rules.PersonID) bool {
	for _, member := range c {
		if member == id {
			return true
		}
	}
	return false
}

func (c Cast) with(role RoleName, id rules.PersonID) Cast {
	more := Cast{role: id}
	maps.Copy(more, c)
	return more
}

// sharedWith keeps the roles that another storyline has too, so that one which follows from this is about the same people.
func (c Cast) sharedWith(other *Storyline) Cast {
	shared := Cast{}
	for _, role := range other.Roles {
		if id := c[role.Name]; id != "" && !role.New && role.Person == "" {
			shared[role.Name] = id
		}
	}
	return shared
}

// about states what the mode knows of someone, and what they remember.
func about[H Host[H]](h H, id rules.PersonID) rules.Facts {
	memory := h.State().Memory
	return append(h.About(id), rules.Fact{Name: remembersFact, Value: memory.Of(id)}, rules.Num(regardFact, memory.Regard(id)))
}

// castFacts states who has each role, as in "walker", and what is so of them, as in "walker.remembers".
func castFacts[H Host[H]](h H, cue Cue) rules.Facts {
	var facts rules.Facts
	for _, role := range slices.Sorted(maps.Keys(cue.Cast)) {
		id := cue.Cast[role]
		facts = append(facts, rules.Who(string(role), id))
		if storyline := h.Shelf().Storyline(cue.Storyline); storyline == nil || !storyline.asksAboutCast {
			continue
		}
		known := about(h, id)
		facts = slices.Grow(facts, len(known))
		for _, fact := range known {
			facts = append(facts, rules.Fact{Name: string(role) + "." + fact.Name, Value: fact.Value})
		}
	}
	return facts
}

// castFactNames lists the names that castFacts can state.
func (s *Storyline) castFactNames(aboutPeople []string) []string {
	var names []string
	for _, role := range s.Roles {
		names = append(names, string(role.Name))
		for _, fact := range slices.Concat(aboutPeople, []string{remembersFact, regardFact}) {
			names = append(names, string(role.Name)+"."+fact)
		}
	}
	return names
}

// Lookup finds the facts about a cue's cast, and then the mode's own.
func Lookup[H Host[H]](h H, cue Cue) rules.Lookup {
	return lookupOver(castFacts(h, cue), h.Lookup())
}

func lookupOver(cast rules.Facts, standing rules.Lookup) rules.Lookup {
	return func(name string) rules.Value {
		if value := cast.Get(name); value != nil {
			return value
		}
		return standing(name)
	}
}

// hold reports whether conditions are met in a scene.
func hold[H Host[H]](h H, cue Cue, conditions rules.Conditions) bool {
	return len(conditions) == 0 || conditions.Hold(Lookup(h, cue))
}
