package dayone

import (
	"maps"
	"slices"
	"strings"

	"dayone/rules"
)

// Speak lists the vocabulary.
func Speak() rules.Vocabulary {
	v := rules.Vocabulary{Events: eventTopics()}
	deeds := slices.Clone(plainDeeds)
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
		"did": slices.Concat(deeds, rules.Under("cost", costs...), rules.Under("gave-up", places...), rules.Under("fetched", places...),
			rules.Under("victim", SiteNames()...), rules.Under("collected", SiteNames()...)),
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

func (f fork) names() []string { return []string{f.good, f.bad} }

func eventTopics() []string {
	fates, acted := []string{"unharmed", "hurt", "killed"}, rules.WordsOf(slices.Collect(maps.Keys(acts)))
	topics := slices.Concat(
		strings.Fields(`survivor street crossroads hearth wait contact give-up rescue saved slip drawn overrun patrol report gunpoint carjacking
			go-out/alone go-out/together standoff/crowd standoff/zombies standoff/feeding talk/all patrol/badge patrol/surrender
			witness/collected witness/left witness/went-home witness/went-to-school queue/wait queue/leave hot-wire/abandon
			shop/pick shop/cash shop/done report/turn-back gunpoint/comply homecoming/spared end/dead`),
		rules.Under("opening", rules.WordsOf(starts)...), rules.Under("act", acted...), rules.Under("end", acted...),
		rules.Under("travel/foot", punctuality[:]...), rules.Under("travel/vehicle", punctuality[:]...),
		rules.Under("arrive", rules.WordsOf(siteKinds[:len(siteKinds)-1])...),
		rules.Under("homecoming", rules.WordsOf([]Cost{hiddenBite, lostCar, debt, followed})...),
		rules.Under("zed", recognition[:]...), rules.Under("crowd", scuffle.names()...), rules.Under("talk", persuasion[:]...), rules.Under("go-round", detour[:]...),
		rules.Under("zombies", mauledNot, mauledHurt, mauledBitten, mauledDead), rules.Under("companion/zombie", fates...), rules.Under("companion/bullet", fates...),
		rules.Under("shoot", marksman.names()...), rules.Under("warn", warning.names()...), rules.Under("hot-wire", ignition.names()...),
		rules.Under("patrol/explain", explanation[:]...), rules.Under("patrol/run", flight[:]...),
		rules.Under("gunpoint/back-away", retreat.names()...), rules.Under("gunpoint/fight", brawl.names()...),
		rules.Under("carjacking", slices.Concat(handover.names(), bribe.names(), parley[:], getaway[:], struggle.names())...),
		rules.Under("take", rules.WordsOf(sportingGoods[:3])...),
	)
	for _, good := range boxStoreShelves {
		topics = append(topics, "take/"+good.String())
	}
	for _, errand := range errands {
		topics = append(topics, "errand/"+string(errand.site))
	}
	for kind, row := range objectives {
		for _, cell := range row {
			topics = append(topics, rules.Under("objective/"+string(kind), string(cell.read(1)), string(cell.read(6)))...)
		}
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}
