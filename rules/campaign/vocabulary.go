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
			chores chores/done sunset evacuation`),
		under("opening", "classic afresh place home leave shelter duty jail dead"), under("set-up", "length archetype move"),
		under("upkeep", "paid short"), under("supper", "fed short"), under("initiative", "yours theirs"), under("play-on", "stop"),
		under("combat", "attack/blood attack/wide flee/clean flee/scraped"), under("orders", "open changed done along forage work rest"), under("pack", "open changed"),
		under("discovery", "resources supplies zombies friendly hostile"), under("sight", "resources supplies friendly errand gate"), under("passing", "zombies hostile"), under("drive", "goes stalls"),
		under("person", `first again remembers passed gift tend asks thanks moves bond recovered confides objects approves night dies
			regard/warms regard/joins regard/unmoved regard/cools`),
		under("errand", "favor lead need trace found"), under("scrounged", "all some"), under("sunset", "left stayed"), under("dropped", "haul item nothing running"),
		under("prize", "left nose"), under("loot", "prize luxury parts vehicle spoils pockets"), under("ran", "followed lost"),
		under("foes", "zombies hostile left pay timer noisemaker waiting outwaited pressed-on surprised drawn beaten"),
		under("harm", "zombies hostile hazard running backfire ally shielding deserted foraging quietly bite sleeve ankle shoulder"),
		under("down", "staggers carried waits helpless"), under("fever", "begins worsens"), under("breaks", "hoards bolts"),
		under("director", "threaten escalate threat hamper spoil foreshadow reveal dent need rob break"),
		under("chore", "barricade confide generator to-resources to-supplies"), under("catch", "stock time flimsy fails"),
		under("night", "quiet held breached gives-way pet caller"), under("evacuation", "sets-out fence"), under("epilogue", "ally friend dead pet"),
		rules.Under("finale", causes...), rules.Under("end", Won, Stayed, Dead), rules.Under("new-area", village, town, city),
		rules.Under("arrive", Locations()...), rules.Under("prize", Locations()...),
	)}
	moves := strings.Fields(`sneak run-for-it fight save-the-day gut-check dying-breath treat-fleshwounds treat-infection fix-something scrounge
		hunt-and-forage scare-them-off break-free`)
	for _, h := range roadHazards {
		v.Events = append(v.Events, "hazard/"+h.name)
	}
	for _, h := range hazards() {
		moves, v.Choices = append(moves, h.name), append(v.Choices, "hazard/"+h.name)
	}
	for _, name := range moves {
		v.Events = append(v.Events, rules.Under("move/"+name, hit, partial, miss)...)
	}
	for _, archetype := range Archetypes {
		a := archetypes[archetype]
		v.Choices = slices.Concat(v.Choices, rules.Under("learn", a.optional[:]...), rules.Under("archetype", archetype))
	}
	v.Choices = append(v.Choices, rules.Under("learn", advancedMoves...)...)
	v.Facts = strings.Fields("sought young traces unfed widowed bang all left rises promised luring why killed food gear")
	places := rules.WordsOf(Locations())
	v.Words = map[string][]string{
		"place": places, "haunt": places, "errand": places, "haven": havens, "archetype": rules.WordsOf(Archetypes),
		"role": append(rules.WordsOf(roleNames), string(kin)), "creed": rules.WordsOf(slices.Sorted(maps.Keys(creeds))),
		"want": rules.WordsOf([]wish{wantsFood, wantsGear, wantsComfort, wantsArms}), "cause": rules.WordsOf(causes),
		"ending": rules.WordsOf([]Ending{Won, Stayed, Dead}), "area": rules.WordsOf([]AreaKind{village, town, city}),
		"part": rules.WordsOf([]DayPart{morning, afternoon, dark, evening, onRoad}), "foes": {string(zombies), string(hostile)},
		"lead": append(slices.Sorted(maps.Keys(leads)), antibiotics, hinges), "vehicle": rules.WordsOf(vehicleKinds),
		"item": rules.WordsOf(slices.Sorted(maps.Keys(items))), "weapon": rules.WordsOf(Items), "gun": rules.WordsOf(Items),
	}
	return v
}

// hazards lists each once.
func hazards() []hazard {
	all := slices.Clone(roadHazards)
	for _, at := range Locations() {
		if !slices.Contains(all, places[at].hazard) {
			all = append(all, places[at].hazard)
		}
	}
	return all
}
