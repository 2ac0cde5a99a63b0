package dayone

import (
	"maps"
	"slices"
	"strings"
)

// A Vocabulary is everything that the rules can say, so that prose can be
// checked against it without waiting for a simulation to say it.
type Vocabulary struct {
	// Events and Choices are topics. Choices covers the dilemmas, whose ways can be rare.
	Events, Choices []string
	// Words lists the values of each fact that has a fixed set of them.
	Words map[string][]string
	// Encounters are the deeds that an ending should remember.
	Encounters []string
}

// Speak lists the vocabulary.
func Speak() Vocabulary {
	v := Vocabulary{Events: eventTopics()}
	deeds := slices.Clone(plainDeeds)
	for _, id := range slices.Sorted(maps.Keys(dilemmas)) {
		v.Events = append(v.Events, "dilemma/"+id)
		for _, w := range dilemmas[id].ways {
			deed := id + "/" + w.id
			results := []string{deed}
			if w.check != certain {
				results = under(deed, gamble.good, gamble.bad)
			}
			v.Choices, v.Events = append(v.Choices, deed), append(v.Events, under("dilemma", results...)...)
			deeds = append(append(deeds, deed), results...)
			if isEncounter(id) {
				v.Encounters = append(v.Encounters, deed)
			}
		}
	}
	places, endings := words(siteKinds), words(Endings())
	costs := words([]Cost{hiddenBite, lostCar, debt, followed})
	v.Words = map[string][]string{
		"age": words(ages), "trade": words(trades), "job": words(jobs), "fitness": words(fitnesses),
		"experience": words(experiences), "reaction": words(slices.Collect(maps.Values(reactions))),
		"area": words(areas), "dwelling": words(dwellings), "start": words(starts), "began": words(dayParts), "daypart": words(dayParts),
		"transport": words(transports), "vehicle": words(transports), "ride": words(transports),
		"relation": words(relations), "animal": words(pets), "keeps": words(luxuryKinds), "weapon": words(weapons), "gun": words(weapons),
		"place": places, "act": endings, "ending": endings, "cost": costs,
		"did": slices.Concat(deeds, under("cost", costs...), under("gave-up", places...), under("fetched", places...),
			under("victim", SiteNames()...), under("collected", SiteNames()...)),
	}
	return v
}

var (
	siteKinds = []SiteKind{
		bank, school, gasStation, home, boxStore, supermarket, partnerWork, parkingLot, workplace, base, station,
		otherHome, childWork, pharmacy, refuge, wreck, address, street,
	}
	plainDeeds = strings.Fields(`home/out-together home/wait been-home carjacked fired fought-police killed-one knocked-out left-from-home left-stranger
		refused-duty saved-stranger saw-home shot-someone stayed-at-work`)
)

func under(kind string, details ...string) []string {
	topics := make([]string, len(details))
	for i, detail := range details {
		topics[i] = kind + "/" + detail
	}
	return topics
}

func (f fork) names() []string { return []string{f.good, f.bad} }

func eventTopics() []string {
	fates, acted := []string{"unharmed", "hurt", "killed"}, words(slices.Collect(maps.Keys(acts)))
	topics := slices.Concat(
		strings.Fields(`survivor street crossroads hearth wait contact give-up rescue saved slip drawn overrun patrol report gunpoint carjacking
			go-out/alone go-out/together standoff/crowd standoff/zombies standoff/feeding talk/all patrol/badge patrol/surrender
			witness/collected witness/left witness/went-home witness/went-to-school queue/wait queue/leave hot-wire/abandon
			shop/pick shop/cash shop/done report/turn-back gunpoint/comply homecoming/spared end/dead`),
		under("opening", words(starts)...), under("act", acted...), under("end", acted...),
		under("travel/foot", punctuality[:]...), under("travel/vehicle", punctuality[:]...),
		under("arrive", words(siteKinds[:len(siteKinds)-1])...),
		under("homecoming", words([]Cost{hiddenBite, lostCar, debt, followed})...),
		under("zed", recognition[:]...), under("crowd", scuffle.names()...), under("talk", persuasion[:]...), under("go-round", detour[:]...),
		under("zombies", mauledNot, mauledHurt, mauledBitten, mauledDead), under("companion/zombie", fates...), under("companion/bullet", fates...),
		under("shoot", marksman.names()...), under("warn", warning.names()...), under("hot-wire", ignition.names()...),
		under("patrol/explain", explanation[:]...), under("patrol/run", flight[:]...),
		under("gunpoint/back-away", retreat.names()...), under("gunpoint/fight", brawl.names()...),
		under("carjacking", slices.Concat(handover.names(), bribe.names(), parley[:], getaway[:], struggle.names())...),
		under("take", words(sportingGoods[:3])...),
	)
	for _, good := range boxStoreShelves {
		topics = append(topics, "take/"+good.String())
	}
	for _, errand := range errands {
		topics = append(topics, "errand/"+string(errand.site))
	}
	for kind, row := range objectives {
		for _, cell := range row {
			topics = append(topics, under("objective/"+string(kind), string(cell.read(1)), string(cell.read(6)))...)
		}
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}
