package board

import (
	"maps"
	"slices"
	"strings"

	"dayone/rules"
)

// Speak lists everything that a scenario can say. Own is the part of it that only the scenario's own text can have.
func Speak(s *Scenario) (v rules.Vocabulary, own []string) {
	under := func(kind, details string) []string { return rules.Under(kind, strings.Fields(details)...) }
	own = slices.Concat([]string{"title", "blurb", "briefing"}, rules.Under("finale", Won, Failed, Killed))
	v.Events = slices.Concat(
		strings.Fields(`briefing settings begin moved undo wire out take give smoke drive wound death rises turns horde breach blaze burned hurry your-turn bot
			aboard seats seated bolts ambush fired-on provoked`),
		under("seat", "taken handed-over"), under("squad", "follow fire wait"), under("door", "open shut barricade"), under("nerve", "panicked routed"), under("honor", "first most"),
		under("shot", "killed down unhurt missed"), under("melee", "killed down unhurt bitten falls"), under("mauled", "killed down unhurt bitten falls"),
		under("attempt", "works fails"), under("start", "works fails"), under("free", "works fails"), under("greet", "joins fires"),
		under("card", "zombies horde refugees munitions equipment trap ambush ally nothing"),
		under("lesson", "moving sight following shooting knocked-down melee bitten rising doors barriers wire driving leaving"),
		rules.Under("finale", Won, Failed, Killed), rules.Under("end", Won, Failed, Killed))
	v.Facts = strings.Fields(`who other item rounds smoke armor blade body holds useless count killed shots struck vehicle door ground routine stopped caught empty range bearing prone comrade
		visitor refugee rival infected barred closest upon late saved left carriers first hopefuls near answers objective square ap danger exit target dice decisions day turns
		part status quality panicky kills goal mine side chasing n`)
	for _, o := range s.Objectives {
		v.Events, own = append(v.Events, "done/"+o.ID), append(own, "done/"+o.ID, "choice/use/"+o.ID, "word/"+o.ID)
	}
	for _, p := range s.Parts {
		v.Facts, own = append(v.Facts, p.ID), append(own, "word/"+p.ID)
	}
	for _, vehicle := range s.Vehicles {
		own = append(own, "word/"+vehicle.ID)
	}
	own = append(own, rules.Under("map", slices.Sorted(maps.Keys(s.Signs))...)...)
	for _, fact := range (&Board{Scenario: &Scenario{}}).Facts() {
		v.Facts = append(v.Facts, fact.Name)
	}
	v.Words = map[string][]string{
		"zombies": rules.WordsOf(zombieKinds), "ammo": rules.WordsOf(ammoSettings), "item": rules.WordsOf(weapons), "quality": rules.WordsOf(Qualities),
		"ending": rules.WordsOf([]Ending{Won, Failed, Killed}), "ground": slices.Sorted(maps.Values(groundNames)),
	}
	return v, own
}
