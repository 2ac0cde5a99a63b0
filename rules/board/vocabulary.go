package board

import (
	"maps"
	"slices"

	"dayone/rules"
)

//go:generate go run ../../cmd/internal/vocabulary
//vocabulary:never shot/bitten

// Speak lists everything that a scenario can say. Own is the part of it that only the scenario's own text can have.
func Speak(s *Scenario) (v rules.Vocabulary, own []string) {
	own = slices.Concat([]string{"title", "blurb", "briefing"}, rules.Under("finale", Won, Failed, Killed))
	v.Events = slices.Clone(statedTopics)
	v.Facts = rules.WithLabelFacts(statedFacts)
	for _, o := range s.Objectives {
		v.Events = append(v.Events, "done/"+o.ID)
		own = append(own, "done/"+o.ID, "choice/use/"+o.ID, "word/"+o.ID)
	}
	for _, p := range s.Parts {
		v.Facts = append(v.Facts, p.ID)
		own = append(own, "word/"+p.ID)
	}
	for _, vehicle := range s.Vehicles {
		own = append(own, "word/"+vehicle.ID)
	}
	if s.Race {
		own = append(own, rules.Under("word", cityVehicles...)...)
	}
	own = append(own, rules.Under("map", slices.Sorted(maps.Keys(s.Signs))...)...)
	v.Words = map[string][]string{
		"zombies": rules.WordsOf(zombieKinds),
		"ammo":    rules.WordsOf(ammoSettings),
		"item":    rules.WordsOf(weapons),
		"own":     rules.WordsOf(weapons),
		"ends":    rules.WordsOf([]Ending{Won, Failed, Killed}),
		"quality": rules.WordsOf(Qualities),
		"ending":  rules.WordsOf([]Ending{Won, Failed, Killed}),
		"ground":  slices.Sorted(maps.Values(groundNames)),
	}
	return v, own
}
