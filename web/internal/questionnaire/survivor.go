package questionnaire

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story"
)

// Survivor reads a draft in which Check has found no mistakes.
func (d Draft) Survivor() story.Survivor {
	experience, elite := strings.CutSuffix(d.value("experience"), "-elite")
	s := story.Survivor{Cast: story.Cast{}, Answers: dayone.Answers{
		Age: dayone.Age(d.value("age")), Trade: dayone.Trade(d.value("trade")),
		Fitness: dayone.Fitness(d.value("fitness")), Job: dayone.Job(d.value("job")),
		Start: dayone.Start(d.value("start")), DayPart: dayone.DayPart(d.value("daypart")),

		Other: dayone.Relation(d.value("other")), Pet: dayone.Pet(d.value("pet")), KeepAlive: d.ticked("keep-alive", "yes"),

		Experience: dayone.Experience(experience), Elite: elite, HasFired: d.value("has-fired") != "",
		Knows: ticks[dayone.Skill](d, "knows"),

		Area: dayone.Area(d.value("area")), Dwelling: dayone.Dwelling(d.value("dwelling")), Food: d.value("food") != "",
		Medicine: d.ticked("stores", "medicine"), FirstAid: d.ticked("stores", "first-aid"),
		Barricade: d.ticked("stores", "barricade"), Generator: d.ticked("stores", "generator"),
		Luxuries: ticks[dayone.Luxury](d, "luxuries"),

		Transport: dayone.Transport(d.value("transport")), ParkedAway: d.value("parked") != "", Tank: d.number("tank"),
		Trailer: d.ticked("tows", "trailer"), Boat: d.ticked("tows", "boat"), Cash: d.number("cash"),
	}}
	d.addPeople(&s)
	d.addWeapons(&s.Answers)
	return s
}

func (d Draft) addPeople(s *story.Survivor) {
	cast := func(id rules.PersonID, prefix string) dayone.Whereabouts {
		name, _ := story.TidyName(d.value(prefix + "name"))
		s.Cast[id] = story.Person{Name: name, Pronouns: story.Pronouns(d.value(prefix + "pronouns"))}
		return dayone.Whereabouts(d.value(prefix + "where"))
	}
	cast(dayone.You, "")
	if d.value("partner") != "" {
		s.Partner = cast(dayone.Partner, "partner-")
	}
	for n := 1; n <= d.number("children"); n++ {
		s.Children = append(s.Children, cast(dayone.Child(n), string(dayone.Child(n))+"-"))
	}
	if s.Other != "" {
		cast(dayone.Other, "other-")
	}
	if s.Pet != "" {
		cast(dayone.ThePet, "pet-")
	}
}

func (d Draft) addWeapons(a *dayone.Answers) {
	for _, weapon := range slices.Concat(firearms, handWeapons) {
		switch d.value(weapon.Value) {
		case "carried":
			a.Carried = append(a.Carried, dayone.Weapon(weapon.Value))
		case "stored":
			a.Stored = append(a.Stored, dayone.Weapon(weapon.Value))
		default:
			continue
		}
		if slices.Contains(firearms, weapon) {
			a.Rounds = d.number("rounds")
		}
	}
}

// ticks lists what is ticked, once each and in the form's order.
func ticks[T ~string](d Draft, key string) []T {
	var values []T
	for _, choice := range fields[key].Choices {
		if d.ticked(key, choice.Value) {
			values = append(values, T(choice.Value))
		}
	}
	return values
}
