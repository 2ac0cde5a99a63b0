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
func CanCast[H Host[H]](h H, s *Storyline, given Cast) bool {
	return (&audition[H]{host: h}).canFill(s, s.Roles, given)
}

// Fill casts every role that is not given, each with a different person. It reports false if it cannot.
func Fill[H Host[H]](h H, s *Storyline, given Cast) (Cast, bool) {
	a, cast := audition[H]{host: h}, given
	for i, role := range s.Roles {
		if cast[role.Name] != "" {
			continue
		}
		// Someone who is the only one for a later role is kept for it.
		later := s.Roles[i+1:]
		possible := slices.DeleteFunc(a.candidates(s, role, cast), func(id rules.PersonID) bool {
			return len(later) > 0 && !a.canFill(s, later, cast.with(role.Name, id))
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

// An audition tries people for roles, and asks the mode about each of them only once. It is used only until something changes.
type audition[H Host[H]] struct {
	host     H
	everyone []rules.PersonID
	known    map[rules.PersonID]rules.Facts
}

func (a *audition[H]) canFill(s *Storyline, roles []Role, cast Cast) bool {
	if len(roles) == 0 {
		return true
	}
	role := roles[0]
	if cast[role.Name] != "" {
		return a.canFill(s, roles[1:], cast)
	}
	// One more than there are roles to come is enough to try, since those can take no more than that.
	possible := a.candidates(s, role, cast)
	return slices.ContainsFunc(possible[:min(len(possible), len(roles))], func(id rules.PersonID) bool {
		return len(roles) == 1 || a.canFill(s, roles[1:], cast.with(role.Name, id))
	})
}

// candidates lists those who could have a role, and have no other.
func (a *audition[H]) candidates(s *Storyline, role Role, cast Cast) []rules.PersonID {
	var ids []rules.PersonID
	for _, id := range a.considered(s, role) {
		if !cast.has(id) && a.suits(role, id) && !gone(a.host, id) && !inAnotherThread(a.host, s, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// considered lists those who could have a role before its conditions are read, whether or not they are still there.
func (a *audition[H]) considered(s *Storyline, role Role) []rules.PersonID {
	switch {
	case role.New:
		return []rules.PersonID{s.Newcomer(role.Name)}
	case role.Person != "":
		return []rules.PersonID{role.Person}
	case a.everyone == nil:
		a.everyone = a.host.Everyone()
	}
	return a.everyone
}

// suits reports whether someone meets a role's conditions.
func (a *audition[H]) suits(role Role, id rules.PersonID) bool {
	if IsVisitor(id) && !role.When.Mention(visitorFact) {
		return false
	}
	if len(role.When) == 0 {
		return true
	}
	if a.known == nil {
		a.known = map[rules.PersonID]rules.Facts{}
	}
	if a.known[id] == nil {
		a.known[id] = about(a.host, id)
	}
	return role.When.Hold(a.known[id].Get)
}

// inAnotherThread reports whether someone has the first role of a thread that is waiting.
// A thread keeps that person to itself, so that no other storyline can contradict it about them.
func inAnotherThread[H Host[H]](h H, s *Storyline, id rules.PersonID) bool {
	return slices.ContainsFunc(h.State().Waiting, func(wait Wait) bool {
		other := h.Shelf().Storyline(wait.Storyline)
		if other == nil || other == s || other.Part != Thread || len(other.Roles) == 0 {
			return false
		}
		return wait.Cast[other.Roles[0].Name] == id
	})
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
