package campaign

import (
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

//go:generate go run ../../cmd/internal/vocabulary
//vocabulary:table group front foe
//vocabulary:never arrive/pockets prize/pockets arrive/across-town prize/across-town person/talk foes/dead
//vocabulary:never epilogue/far-away epilogue/follower epilogue/friendly epilogue/missing epilogue/self
//vocabulary:never discovery/errand discovery/gate sight/hostile sight/zombies
//vocabulary:never foes/errand foes/friendly foes/gate foes/resources foes/supplies
//vocabulary:never harm/errand harm/friendly harm/gate harm/resources harm/supplies
//vocabulary:never passing/errand passing/friendly passing/gate passing/resources passing/supplies

// Speak lists everything that a campaign can say: what the code states, and what comes from its tables and data files.
func Speak() rules.Vocabulary {
	shelf, _ := storylines.Builtin() // New and Load report it if they cannot be read
	return SpeakWith(shelf)
}

// SpeakWith is Speak for a shelf of storylines.
func SpeakWith(shelf *scene.Shelf) rules.Vocabulary {
	told, choices := shelf.Topics(ModeName)
	v := rules.Vocabulary{
		Events:  slices.Concat(statedTopics, told, tableTopics(), rules.Under("opening", dayone.Endings()...)),
		Choices: choices,
		Facts:   rules.WithLabelFacts(slices.Concat(statedFacts, shelf.CastFacts(ModeName, personFactNames()))),
	}
	for _, role := range companions {
		v.Facts = append(v.Facts, companionFact(role))
	}
	for _, h := range hazards() {
		v.Choices = append(v.Choices, "hazard/"+h.name)
	}
	for _, archetype := range Archetypes {
		a := archetypes[archetype]
		v.Choices = slices.Concat(v.Choices, rules.Under("learn", a.optional[:]...), rules.Under("archetype", archetype))
	}
	v.Choices = append(v.Choices, rules.Under("learn", advancedMoves...)...)
	v.Events = rules.Distinct(v.Events)
	v.Words = tableWords()
	v.Words["closest"] = rules.WordsOf(companions)
	maps.Copy(v.Words, storyWords(shelf))
	maps.Copy(v.Words, dayone.DetailWords())
	return v
}

// tableTopics lists the topics that come from the rows of the data files.
func tableTopics() []string {
	introduced := foesWhere(func(f world.Foe) bool { return FoeID(f.ID) != plainDead })
	return slices.Concat(rules.Under("group", everyGroup...), rules.Under("front", prospects...), rules.Under("foe", introduced...))
}

// storyWords lists the values of the facts that come from storylines.
func storyWords(shelf *scene.Shelf) map[string][]string {
	threats, plots, leads := []string{}, []string{}, slices.Clone(neededThings)
	for _, s := range shelf.All() {
		if s.BeginsAt(asAPlot) {
			plots = append(plots, string(s.ID))
		}
		if isThreat(s) {
			threats = append(threats, string(s.ID))
		}
		if lead, isLead := strings.CutPrefix(string(s.ID), leadPrefix); isLead {
			leads = append(leads, lead)
		}
	}
	firstDay := dayone.SpeakWith(shelf).Words
	return map[string][]string{
		"threat": threats, "threats": threats, "lead": leads, "plot": plots, "kin": firstDay["kin"],
		scene.RememberedFact: slices.Concat(firstDay[scene.RememberedFact], firstDay["did"]),
	}
}

// tableWords lists the values of each fact that has a fixed set of them.
func tableWords() map[string][]string {
	items, kinds, groups := rules.WordsOf(builtin.Items.IDs), rules.WordsOf(everyVehicle), rules.WordsOf(everyGroup)
	places, parts := rules.WordsOf(locations()), rules.WordsOf(fixtures)
	return map[string][]string{
		"place":            append(slices.Clip(places), string(acrossTown)),
		"fixture":          parts,
		"strength":         parts,
		"weakness":         parts,
		"improved":         parts,
		"fate":             rules.WordsOf(fates),
		"parked":           kinds,
		"haunt":            places,
		"errand":           places,
		"haven":            havens,
		"archetype":        rules.WordsOf(Archetypes),
		"role":             rules.WordsOf(everyRole()),
		"creed":            rules.WordsOf(slices.Sorted(maps.Keys(creeds))),
		"want":             rules.WordsOf([]wish{wantsFood, wantsGear, wantsComfort, wantsArms}),
		"cause":            rules.WordsOf(causes),
		"ending":           rules.WordsOf([]Ending{Won, Stayed, Dead}),
		"area":             rules.WordsOf([]AreaKind{village, town, city}),
		"part":             rules.WordsOf([]DayPart{morning, afternoon, dark, evening, onRoad}),
		"foes":             {string(zombies), string(hostile)},
		"standing":         rules.WordsOf(standings),
		"item":             items,
		"weapon":           items,
		"gun":              items,
		"old":              items,
		"arms":             items,
		"wears":            items,
		"look":             rules.WordsOf(looks),
		"their-tags":       rules.WordsOf(world.VehicleTags),
		"gear":             rules.WordsOf(world.Knacks),
		"vehicle":          kinds,
		"their-vehicle":    kinds,
		"vehicle-tags":     rules.WordsOf(world.VehicleTags),
		"foe":              rules.WordsOf(everyFoe),
		"side":             rules.WordsOf(world.Sides),
		"gang":             groups,
		"neighbors":        groups,
		"group":            groups,
		"gang-recalls":     rules.WordsOf(dealings),
		"neighbors-recall": rules.WordsOf(dealings),
		"set-piece":        {"piece-mall", "piece-gunshop", "piece-clinic", "piece-marina"},
		"front":            places,
		"was-at":           places,
		"mark":             rules.WordsOf(marks),
		"motive":           motives(),
		"reason":           rules.WordsOf(reasons),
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
