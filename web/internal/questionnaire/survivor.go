package questionnaire

import (
	"slices"
	"strings"

	"dayone/rules/dayone"
	"dayone/story"
)

// Survivor reads a draft in which Check has found no mistakes.
func (d Draft) Survivor() story.Survivor {
	experience, elite := strings.CutSuffix(d.value("experience"), "-elite")
	player := d.player()
	s := story.Survivor{Cast: story.Cast{}, Answers: dayone.Answers{
		Age: player.Age, DayPart: player.DayPart, Trade: dayone.Trade(d.value("trade")),
		Fitness: dayone.Fitness(d.value("fitness")), Job: dayone.Job(d.value("job")), Start: dayone.Start(d.value("start")),
		Mobility: dayone.Mobility(d.value("mobility")), Units: dayone.Units(d.value("units")), KeepAlive: d.ticked("keep-alive", "yes"),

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

// player has the answers that the defaults for everyone else follow from.
func (d Draft) player() dayone.Answers {
	return dayone.Answers{Age: dayone.Age(d.value("age")), DayPart: dayone.DayPart(d.value("daypart"))}
}

func (d Draft) addPeople(s *story.Survivor) {
	named := func(prefix string) story.Person {
		name, _ := story.TidyName(d.value(prefix + "name")) // Check refuses one that is too long.
		return story.Person{Name: name, Pronouns: story.Pronouns(d.value(prefix + "pronouns"))}
	}
	var everyone []story.Person
	for n := 1; n <= d.length(People); n++ {
		s.People = append(s.People, d.member(n))
		everyone = append(everyone, named(People.key(n, "")))
	}
	for n := 1; n <= d.length(Pets); n++ {
		s.Pets = append(s.Pets, dayone.Animal{Kind: dayone.Pet(d.value(Pets.key(n, "kind")))})
		everyone = append(everyone, named(Pets.key(n, "")))
	}
	s.Cast[dayone.You] = named("")
	for i, kin := range s.Household() {
		s.Cast[kin.ID] = everyone[i]
	}
}

func (d Draft) addWeapons(a *dayone.Answers) {
	for _, weapon := range slices.Concat(firearms, handWeapons, rareWeapons) {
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
