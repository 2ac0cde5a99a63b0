package scene

import (
	"maps"
	"slices"
	"strings"

	"dayone/rules"
)

// about states what the mode knows of someone, and what they remember.
func about[H Host[H]](h H, id rules.PersonID) rules.Facts {
	memory := h.State().Memory
	return append(h.About(id), rules.Fact{Name: remembersFact, Value: memory.Of(id)}, rules.Num(regardFact, memory.Regard(id)))
}

// askedOfCast lists by role the facts that a storyline's conditions ask about its cast, such as "walker.regard".
func (s *Storyline) askedOfCast() map[RoleName][]string {
	asked := map[RoleName][]string{}
	for _, condition := range s.conditions() {
		who, _, isDetail := strings.Cut(condition.Fact, ".")
		if role := RoleName(who); isDetail && !slices.Contains(asked[role], condition.Fact) {
			asked[role] = append(asked[role], condition.Fact)
		}
	}
	return asked
}

// movedOn states whether the player has left the town in which a storyline began.
func movedOn[H Host[H]](h H, cue Cue) rules.Fact {
	return rules.If(movedOnFact, cue.Began > 0 && cue.Began <= h.Departed())
}

const movedOnFact = "moved-on"

// castFacts states who has each role, as in "walker", and whatever the storyline asks about them, as in "walker.remembers".
func castFacts[H Host[H]](h H, cue Cue) rules.Facts {
	facts := rules.Facts{movedOn(h, cue)}
	storyline := h.Shelf().Storyline(cue.Storyline)
	for _, role := range slices.Sorted(maps.Keys(cue.Cast)) {
		id := cue.Cast[role]
		facts = append(facts, rules.Who(string(role), id))
		if storyline == nil || len(storyline.asked[role]) == 0 {
			continue
		}
		known := about(h, id)
		for _, name := range storyline.asked[role] {
			_, detail, _ := strings.Cut(name, ".")
			if value := known.Get(detail); value != nil {
				facts = append(facts, rules.Fact{Name: name, Value: value})
			}
		}
	}
	return facts
}

// castFactNames lists the names that castFacts can state.
func (s *Storyline) castFactNames(aboutPeople []string) []string {
	names := []string{movedOnFact}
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
	standing := h.Lookup()
	var cast rules.Facts
	return func(name string) rules.Value {
		if name == movedOnFact {
			return movedOn(h, cue).Value
		}
		if who, _, _ := strings.Cut(name, "."); cue.Cast[RoleName(who)] == "" {
			return standing(name)
		}
		if cast == nil {
			cast = castFacts(h, cue)
		}
		return lookupOver(cast, standing)(name)
	}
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
