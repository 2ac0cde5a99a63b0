package campaign

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
)

//go:generate go run ../../cmd/internal/vocabulary
//vocabulary:table situation way sign group front foe
//vocabulary:never arrive/pockets prize/pockets person/talk foes/dead
//vocabulary:never epilogue/follower epilogue/friendly epilogue/missing epilogue/self
//vocabulary:never discovery/errand discovery/gate sight/hostile sight/zombies
//vocabulary:never foes/errand foes/friendly foes/gate foes/resources foes/supplies
//vocabulary:never harm/errand harm/friendly harm/gate harm/resources harm/supplies
//vocabulary:never passing/errand passing/friendly passing/gate passing/resources passing/supplies

// Speak lists everything that a campaign can say: what the code states, and what comes from its tables and data files.
func Speak() rules.Vocabulary {
	v := rules.Vocabulary{Events: slices.Concat(statedTopics, rules.Under("opening", dayone.Endings()...)), Facts: rules.WithLabelFacts(statedFacts)}
	for _, h := range hazards() {
		v.Choices = append(v.Choices, "hazard/"+h.name)
	}
	for _, name := range builtin.speak(&v) {
		v.Events = append(v.Events, rules.Under("move/"+name, hit, partial, miss)...)
	}
	for _, archetype := range Archetypes {
		a := archetypes[archetype]
		v.Choices = slices.Concat(v.Choices, rules.Under("learn", a.optional[:]...), rules.Under("archetype", archetype))
	}
	v.Choices = append(v.Choices, rules.Under("learn", advancedMoves...)...)
	v.Events = rules.Distinct(v.Events)
	v.Words = builtin.words()
	return v
}

// speak adds the topics of the data files, and lists their moves.
func (w *world) speak(v *rules.Vocabulary) (moves []string) {
	v.Events = slices.Concat(v.Events, rules.Under("situation", w.situations.ids...), rules.Under("group", w.groups.ids...), rules.Under("front", prospects...),
		rules.Under("foe", w.foes.where(func(f foe) bool { return f.ID != plainDead })...))
	for _, id := range w.threats.ids {
		v.Events = append(v.Events, rules.Under("sign/"+string(id), "1", "2", "3")...)
	}
	for _, id := range w.situations.ids {
		for _, way := range w.situations.rows[id].Ways {
			if v.Choices = append(v.Choices, "way/"+way.id); way.Roll != "" {
				moves = append(moves, way.id)
			} else if !way.Leap {
				v.Events = append(v.Events, "way/"+way.id)
			}
		}
	}
	return moves
}

// words lists the values of each fact that has a fixed set of them.
func (w *world) words() map[string][]string {
	items, kinds, groups, threats := rules.WordsOf(w.items.ids), rules.WordsOf(w.vehicles.ids), rules.WordsOf(w.groups.ids), rules.WordsOf(w.threats.ids)
	places := rules.WordsOf(locations())
	return map[string][]string{
		"place": places, "haunt": places, "errand": places, "haven": havens, "archetype": rules.WordsOf(Archetypes),
		"role": append(rules.WordsOf(roleNames), string(kin)), "creed": rules.WordsOf(slices.Sorted(maps.Keys(creeds))),
		"want": rules.WordsOf([]wish{wantsFood, wantsGear, wantsComfort, wantsArms}), "cause": rules.WordsOf(causes),
		"ending": rules.WordsOf([]Ending{Won, Stayed, Dead}), "area": rules.WordsOf([]AreaKind{village, town, city}),
		"part": rules.WordsOf([]DayPart{morning, afternoon, dark, evening, onRoad}), "foes": {string(zombies), string(hostile)},
		"lead": append(slices.Sorted(maps.Keys(leads)), neededThings...), "item": items, "weapon": items, "gun": items, "gear": rules.WordsOf(knacks),
		"vehicle": kinds, "their-vehicle": kinds, "vehicle-tags": rules.WordsOf(vehicleTags), "foe": rules.WordsOf(w.foes.ids), "side": rules.WordsOf([]side{theDead, badGuys, goodGuys}),
		"gang": groups, "neighbors": groups, "group": groups, "gang-recalls": rules.WordsOf(dealings), "neighbors-recall": rules.WordsOf(dealings),
		"set-piece": {"piece-mall", "piece-gunshop", "piece-clinic", "piece-marina"}, "threat": threats, "threats": threats, "front": places, "reason": rules.WordsOf(reasons),
	}
}

// hazards lists each once.
func hazards() []hazard {
	all := slices.Clone(roadHazards)
	for _, at := range locations() {
		if !slices.Contains(all, places[at].hazard) {
			all = append(all, places[at].hazard)
		}
	}
	return all
}
