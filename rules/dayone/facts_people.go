package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// stageFacts names those who are here. Those who are not have facts of other names, so that no passage
// can give a line to someone absent. Each age has its own name, so that none can give a line to a baby either.
func (d *Day) stageFacts(stage scene.Stage) rules.Facts {
	byTurns := func(match func(Person) bool) []rules.PersonID {
		ids := d.ids(match)
		return nth(ids, d.Clock%max(len(ids), 1))
	}
	isPartner := func(p Person) bool { return p.present() && p.ID == Partner }
	isOther := func(p Person) bool { return p.presentAdult() && p.ID != Partner }
	pets := stage.Own(scene.Pet)
	// A scene gives its main line to the first adult, or failing that to the first teenager. The rest are those left over.
	able := slices.Concat(d.ids(isPartner), d.ids(isOther), d.ids(presentAged(Teenager)))
	rest := able[min(1, len(able)):]
	return rules.Facts{
		rules.Who("company", d.ids(Person.presentHuman)...),
		rules.Who("guests", stage.Guests()...), rules.If("alone", stage.Alone()),
		rules.Who("partner", d.ids(isPartner)...), rules.Who("other", nth(d.ids(isOther), 0)...),
		rules.Who("adult", nth(slices.Concat(d.ids(isPartner), d.ids(isOther)), 0)...),
		rules.Who("rest", rest...), rules.Who("second", nth(rest, 0)...),
		rules.Who("adults", stage.Own(scene.Adult)...),
		rules.Who("elder", nth(d.ids(presentAged(Elder)), 0)...),
		rules.Who("minors", stage.Own(scene.Child)...),
		rules.Who("young", d.ids(presentAnd(Life.Young))...),
		rules.Who("kids", d.ids(presentAged(SmallChild, SchoolChild))...),
		rules.Who("kid", byTurns(presentAged(SchoolChild))...),
		rules.Who("tot", nth(d.ids(presentAged(SmallChild)), 0)...),
		rules.Who("baby", nth(d.ids(presentAged(Baby)), 0)...),
		rules.Who("teen", nth(d.ids(presentAged(Teenager)), 0)...),
		rules.Who("slowest", nth(d.ids(presentAnd(Life.slow)), 0)...),
		rules.Who("hosts", d.ids(func(p Person) bool { return p.present() && d.stayingWithKin() && p.Site == d.At })...),
		rules.If("at-kin", d.stayingWithKin()),
		rules.Who("pet", nth(pets, 0)...), rules.Who("pets", pets...),
		rules.Who("infected", nth(d.ids(Person.hidingBite), 0)...),
		rules.Who("injured", stage.Who(func(p scene.Presence) bool { return p.Hurt })...),
		rules.Num("zombies", stage.Foes.Count), rules.If("grave", stage.Gravity == rules.Grave),
	}
}

// absenceFacts names people whether or not they are here.
func (d *Day) absenceFacts() rules.Facts {
	return rules.Facts{
		rules.Who("you", You), rules.Who("neighbor", neighbor), rules.Who("coworker", coworker),
		rules.Who("helper", helper), rules.Who("cellmate", cellmate),
		rules.Who("comrade", comrade), rules.Who("rookie", rookie),
		rules.Who("missing", d.ids(Person.out)...),
		rules.Who("missing-kids", d.ids(func(p Person) bool { return p.out() && p.Minor() })...),
		rules.Who("at-home", d.ids(func(p Person) bool { return p.Is == atHome && p.human() })...),
		rules.Who("pet-at-home", d.ids(func(p Person) bool { return p.Is == atHome && !p.human() })...),
		rules.Who("lodged", d.ids(Person.isLodged)...),
		rules.Who("nearby", d.ids(func(p Person) bool { return p.Is == nearby && p.human() })...),
		rules.Who("far-away", d.ids(func(p Person) bool { return p.Is == farAway })...),
		rules.Who("mourned", d.ids(func(p Person) bool { return p.Is == killed })...),
		rules.Who("children", d.ids(func(p Person) bool { return p.Minor() && p.Is != farAway })...),
		rules.Who("housemates", d.ids(func(p Person) bool { return p.Housemate })...),
	}
}

// These lists are asked for so often that growing them shows. The second leaves room for what the storyline engine adds.
const (
	detailsOfOnePerson  = 10
	factsAboutOnePerson = 22
)

// personFacts states what a storyline can ask about someone in its cast.
func (d *Day) personFacts(id rules.PersonID) rules.Facts {
	p := d.person(id)
	return append(p.addDetails(make(rules.Facts, 0, factsAboutOnePerson)),
		rules.Is("kin", p.Kinship()),
		rules.If("present", p.present() || slices.Contains(d.Story.Guests, id)),
		rules.If("missing", p.out()),
		rules.If("just-met", p.JustMet),
		rules.If("saw-wrong", p.present() && d.sawGraveWrong(id)),
		rules.If("far", p.Is == farAway),
		rules.If("friendly", slices.Contains(d.Friendlies, id) || slices.Contains(d.Friends, id)),
		rules.If("hurt", p.Hurt),
		rules.If("visitor", scene.IsVisitor(id)),
		rules.Num("fear", p.Fear),
	)
}

// addDetails adds those of a Life, and the day's own.
func (p Person) addDetails(facts rules.Facts) rules.Facts {
	return append(p.Life.addDetails(facts), rules.Is("peril", p.Peril), rules.Is("cost", p.Cost), rules.Is("toll", p.Toll))
}
