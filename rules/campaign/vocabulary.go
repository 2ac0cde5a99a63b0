package campaign

import (
	"maps"
	"slices"
	"strings"

	"dayone/rules"
)

// Speak lists everything that a campaign can say.
func Speak() rules.Vocabulary {
	under := func(kind, details string) []string { return rules.Under(kind, strings.Fields(details)...) }
	v := rules.Vocabulary{Events: slices.Concat(
		strings.Fields(`dawn dusk compromised move-on journey detour mend avoid defend combat/over move-in advance learned chapter stay-in rest home overloaded
			chores chores/done sunset evacuation arrive/picked-clean again later driven-out loner headed-off countdown sized-up robbed broken needed new-haven gang-broken run-over`),
		under("opening", "classic afresh place home leave shelter duty jail dead"), under("set-up", "length archetype move"),
		under("upkeep", "paid short"), under("supper", "fed short"), under("initiative", "yours theirs"), under("play-on", "stop"),
		under("combat", "attack/blood attack/wide flee/clean flee/scraped"), under("orders", "open changed done along forage work rest"), under("pack", "open changed"),
		under("discovery", "resources supplies zombies friendly hostile"), under("sight", "resources supplies friendly errand gate"), under("passing", "zombies hostile"), under("drive", "goes stalls"),
		under("person", `first again remembers passed gift tend asks thanks moves bond recovered confides objects approves night dies lost back grateful wary
			regard/warms regard/joins regard/unmoved regard/cools`),
		under("errand", "favor lead need trace found"), under("scrounged", "all some"), under("sunset", "left stayed"), under("dropped", "haul item nothing running"),
		under("prize", "left nose"), under("loot", "prize luxury parts vehicle spoils pockets"), under("ran", "followed lost"),
		under("foes", "zombies hostile bad good left drove-off timer noisemaker waiting outwaited pressed-on surprised drawn beaten"),
		under("harm", "zombies hostile hazard running backfire ally shielding deserted foraging carried-off felled shot-at quietly bite sleeve ankle shoulder"),
		under("down", "staggers carried waits helpless"), under("fever", "begins worsens"), under("breaks", "hoards bolts"),
		under("set-piece", "heard sets-out after won rescued"), under("chase", "begins given-up crashed floored shots"), under("ram", "square clip"), under("run-down", "square clip"), under("vehicle", "dies wrecked proof"),
		under("chore", "barricade confide generator to-resources to-supplies"), under("catch", "stock time flimsy fails"),
		under("night", "quiet held breached gives-way pet caller"), under("evacuation", "sets-out fence seats left-behind flown"), under("epilogue", "ally friend dead pet bad good"),
		rules.Under("finale", causes...), rules.Under("end", Won, Stayed, Dead), rules.Under("new-area", village, town, city),
		rules.Under("arrive", locations()...), rules.Under("prize", locations()...),
	)}
	moves := strings.Fields(`sneak run-for-it fight save-the-day gut-check dying-breath treat-fleshwounds treat-infection fix-something scrounge
		hunt-and-forage scare-them-off break-free car-chase ram run-down`)
	for _, h := range roadHazards {
		v.Events = append(v.Events, "hazard/"+h.name)
	}
	for _, h := range hazards() {
		moves, v.Choices = append(moves, h.name), append(v.Choices, "hazard/"+h.name)
	}
	moves = append(moves, builtin.speak(&v)...)
	for _, name := range moves {
		v.Events = append(v.Events, rules.Under("move/"+name, hit, partial, miss)...)
	}
	for _, archetype := range Archetypes {
		a := archetypes[archetype]
		v.Choices = slices.Concat(v.Choices, rules.Under("learn", a.optional[:]...), rules.Under("archetype", archetype))
	}
	v.Choices = append(v.Choices, rules.Under("learn", advancedMoves...)...)
	v.Facts = strings.Fields("sought young traces unfed widowed bang all left rises promised luring why killed won food hardware hunting their-vehicle their-sound")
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
