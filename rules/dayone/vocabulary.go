package dayone

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

//go:generate go run ../../cmd/internal/vocabulary -lists Topics,Facts,Deeds
//vocabulary:table objective take victim collected
//vocabulary:never act/dead arrive/street

// Speak lists the vocabulary: what the code states, and what comes from its tables.
func Speak() rules.Vocabulary {
	shelf, _ := storylines.Builtin() // New and Load report it if they cannot be read
	return SpeakWith(shelf)
}

// SpeakWith is Speak for a shelf of storylines.
func SpeakWith(shelf *scene.Shelf) rules.Vocabulary {
	told, choices := shelf.Topics(ModeName)
	v := rules.Vocabulary{
		Events:     slices.Concat(statedTopics, told, objectiveTopics(), shoppingTopics()),
		Choices:    choices,
		Facts:      rules.WithLabelFacts(slices.Concat(statedFacts, shelf.CastFacts(ModeName, personFactNames()))),
		Encounters: encounterDeeds(shelf),
	}
	places, endings := rules.WordsOf(siteKinds), rules.WordsOf(Endings())
	v.Words = map[string][]string{
		"age":                    rules.WordsOf(ages),
		"trade":                  rules.WordsOf(trades),
		"job":                    rules.WordsOf(jobs),
		"fitness":                rules.WordsOf(fitnesses),
		"experience":             rules.WordsOf(experiences),
		"reaction":               rules.WordsOf(slices.Sorted(maps.Values(reactions))),
		"area":                   rules.WordsOf(areas),
		"dwelling":               rules.WordsOf(dwellings),
		"start":                  rules.WordsOf(starts),
		"began":                  rules.WordsOf(dayParts),
		"daypart":                rules.WordsOf(dayParts),
		"transport":              rules.WordsOf(transports),
		"vehicle":                rules.WordsOf(transports),
		"ride":                   rules.WordsOf(transports),
		"workplace":              rules.WordsOf(workplaceKinds),
		"keeps":                  rules.WordsOf(luxuryKinds),
		"weapon":                 rules.WordsOf(weapons),
		"gun":                    rules.WordsOf(weapons),
		"place":                  places,
		"visitor-at":             places,
		"visitor-seen":           rules.WordsOf(signs),
		"act":                    endings,
		"ending":                 endings,
		"cost":                   rules.WordsOf(costs),
		"costliest":              costlyChoices(shelf, "weighs", "wrongs"),
		"wrong":                  costlyChoices(shelf, "wrongs"),
		"went":                   {wentClean, wentRough},
		"word":                   {"went-home", "went-to-school", "collected", "left"},
		rules.DetailKey("peril"): rules.WordsOf(costs),
		rules.DetailKey("cost"):  rules.WordsOf(costs),
		rules.DetailKey("toll"):  rules.WordsOf(tolls[1:]),
		"kin":                    kinships,
		scene.RememberedFact:     rules.Distinct(personalDeeds, shelf.Memories()),
		"did": rules.Distinct(statedDeeds,
			shelf.Choices(ModeName),
			rules.Under("victim", SiteNames()...),
			rules.Under("collected", SiteNames()...)),
	}
	maps.Copy(v.Words, DetailWords())
	return v
}

// encounterDeeds lists the ways through the encounters that have only one scene, and so would
// never be heard of again unless the look back recalled them.
func encounterDeeds(shelf *scene.Shelf) (deeds []string) {
	for _, s := range shelf.All() {
		if !isEncounter(s) || len(s.Scenes) > 1 {
			continue
		}
		for _, option := range s.Scenes[0].Options {
			deeds = append(deeds, s.Key+"/"+option.Name)
		}
	}
	return deeds
}

var siteKinds = []SiteKind{
	bank, school, gasStation, home, boxStore, supermarket, partnerWork, parkingLot, workplace, base, station,
	theirHome, theirWork, pharmacy, refuge, wreck, address, street, daycare, outing,
}

// objectiveTopics lists what each kind of site can turn out to hold (D14).
func objectiveTopics() (topics []string) {
	for kind, row := range objectives {
		for _, cell := range row {
			topics = append(topics, rules.Under("objective/"+string(kind), cell.read(1), cell.read(6))...)
		}
	}
	return rules.Distinct(topics)
}

// shoppingTopics lists what can be taken from a shop's shelves.
func shoppingTopics() []string {
	topics := rules.Under("take", sportingGoods[:3]...)
	for _, good := range boxStoreShelves {
		topics = append(topics, "take/"+good.String())
	}
	return topics
}
