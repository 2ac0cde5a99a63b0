package dayone

import (
	"maps"
	"slices"

	"dayone/rules"
)

//go:generate go run ../../cmd/internal/vocabulary -lists Topics,Facts,Deeds
//vocabulary:table dilemma objective take victim collected
//vocabulary:never act/dead arrive/street cost/spared

// Speak lists the vocabulary: what the code states, and what comes from its tables.
func Speak() rules.Vocabulary {
	v := rules.Vocabulary{Events: slices.Concat(statedTopics, objectiveTopics(), shoppingTopics()), Facts: rules.WithLabelFacts(statedFacts)}
	deeds := slices.Clone(statedDeeds)
	for _, id := range slices.Sorted(maps.Keys(dilemmas)) {
		v.Events = append(v.Events, "dilemma/"+id)
		for _, w := range dilemmas[id].ways {
			deed := id + "/" + w.id
			results := []string{deed}
			if w.check != certain {
				results = rules.Under(deed, gamble.good, gamble.bad)
			}
			v.Choices, v.Events = append(v.Choices, deed), append(v.Events, rules.Under("dilemma", results...)...)
			deeds = append(append(deeds, deed), results...)
			if isEncounter(id) {
				v.Encounters = append(v.Encounters, deed)
			}
		}
	}
	places, endings := rules.WordsOf(siteKinds), rules.WordsOf(Endings())
	costs := rules.WordsOf([]Cost{hiddenBite, lostCar, debt, followed})
	v.Words = map[string][]string{
		"age": rules.WordsOf(ages), "trade": rules.WordsOf(trades), "job": rules.WordsOf(jobs), "fitness": rules.WordsOf(fitnesses),
		"experience": rules.WordsOf(experiences), "reaction": rules.WordsOf(slices.Collect(maps.Values(reactions))),
		"area": rules.WordsOf(areas), "dwelling": rules.WordsOf(dwellings), "start": rules.WordsOf(starts), "began": rules.WordsOf(dayParts), "daypart": rules.WordsOf(dayParts),
		"transport": rules.WordsOf(transports), "vehicle": rules.WordsOf(transports), "ride": rules.WordsOf(transports),
		"relation": rules.WordsOf(relations), "animal": rules.WordsOf(pets), "keeps": rules.WordsOf(luxuryKinds), "weapon": rules.WordsOf(weapons), "gun": rules.WordsOf(weapons),
		"place": places, "act": endings, "ending": endings, "cost": costs,
		"did": rules.Distinct(deeds, rules.Under("victim", SiteNames()...), rules.Under("collected", SiteNames()...)),
	}
	return v
}

var siteKinds = []SiteKind{
	bank, school, gasStation, home, boxStore, supermarket, partnerWork, parkingLot, workplace, base, station,
	otherHome, childWork, pharmacy, refuge, wreck, address, street,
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
