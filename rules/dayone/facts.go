package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// Facts implements rules.View.
func (d *Day) Facts() rules.Facts {
	var groups []rules.Facts
	for _, workOut := range d.factGroups() {
		groups = append(groups, workOut())
	}
	return slices.Concat(groups...)
}

// factGroups has first the facts that storylines ask about most, since a lookup stops at the group that it needs.
func (d *Day) factGroups() []func() rules.Facts {
	return []func() rules.Facts{
		d.momentFacts,
		d.answerFacts,
		func() rules.Facts { return d.siteFacts(d.At) },
		func() rules.Facts { return d.stageFacts(d.Stage()) },
		d.gearFacts,
		d.absenceFacts,
		d.deedFacts,
		d.packFacts,
	}
}

func (d *Day) answerFacts() rules.Facts {
	a := d.Answers
	return rules.Facts{
		rules.Num("rep", d.Rep), rules.Is("reaction", d.Reaction),
		rules.Is("age", a.Age), rules.Is("trade", a.Trade), rules.Is("job", a.Job),
		rules.Is("fitness", a.Fitness), rules.Is("experience", a.Experience), rules.If("elite", a.Elite),
		rules.If("has-fired", a.HasFired), rules.Is("area", a.Area), rules.Is("dwelling", a.Dwelling),
		rules.Is("start", a.Start), rules.Is("began", a.DayPart), rules.Is("transport", a.Transport),
		rules.Is("relation", a.Other), rules.Is("animal", a.Pet),
		rules.If("generator", a.Generator), rules.If("well-stocked", a.Food), rules.If("boat", a.Boat),
		{Name: "keeps", Value: rules.WordsOf(a.Luxuries)},
	}
}

func (d *Day) momentFacts() rules.Facts {
	return rules.Facts{
		rules.Num("clock", d.Clock), rules.Num("hours-lost", len(d.Lost)), rules.Is("daypart", d.DayPart()),
		rules.If("on-the-way", d.OnTheWay), rules.If("inside", d.Inside), rules.If("driven", d.Driven),
		rules.Num("paces", d.Approach.Paces), rules.Num("crowd", d.Approach.Crowd.Count),
		rules.If("burning", d.burning()), rules.Who("victim", somebody(d.Approach.Victim)...),
		rules.Num("wounds", d.Wounds), rules.If("bitten", d.Bitten),
		rules.If("met-zombie", d.MetZombie), rules.Num("doubt", d.Doubt),
		{Name: "did", Value: rules.Words(d.Deeds)},
		rules.Is("act", d.Act), rules.Num("noise", d.Noise), rules.Num("defense", d.Defense),
		rules.Num("miles", d.Miles), rules.Num("attackers", d.attackers()),
		rules.Is("destination", d.destination()), rules.If("dawn", d.Dawn), rules.Is("ending", d.Ending),
	}
}

// stageFacts names those who are here. Those who are not have facts of
// other names, so that no passage can give a line to someone absent.
func (d *Day) stageFacts(stage scene.Stage) rules.Facts {
	here := func(id rules.PersonID) []rules.PersonID {
		return stage.Who(func(p scene.Presence) bool { return p.ID == id })
	}
	return rules.Facts{
		rules.Who("company", stage.Who(func(p scene.Presence) bool { return p.Kind != scene.Pet && !p.Guest })...),
		rules.Who("guests", stage.Guests()...), rules.If("alone", stage.Alone()),
		rules.Who("partner", here(Partner)...), rules.Who("other", here(Other)...), rules.Who("pet", here(ThePet)...),
		rules.Who("kids", stage.Own(scene.Child)...), rules.Who("kid", d.talkativeChild()...),
		rules.Who("adult", nth(stage.Own(scene.Adult), 0)...),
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
		rules.Who("missing-kids", d.ids(func(p Person) bool { return p.out() && p.child() })...),
		rules.Who("at-home", d.ids(func(p Person) bool { return p.Is == atHome && p.human() })...),
		rules.Who("pet-at-home", d.ids(func(p Person) bool { return p.Is == atHome && !p.human() })...),
		rules.Who("nearby", d.ids(func(p Person) bool { return p.Is == nearby && p.human() })...),
		rules.Who("mourned", d.ids(func(p Person) bool { return p.Is == killed })...),
		rules.Who("children", d.ids(Person.child)...),
	}
}

// personFacts states what a storyline can ask about someone in its cast.
func (d *Day) personFacts(id rules.PersonID) rules.Facts {
	p := d.person(id)
	return rules.Facts{
		rules.Is("kin", Kinship(id)),
		rules.If("present", p.present() || slices.Contains(d.Story.Guests, id)),
		rules.If("missing", p.out()),
		rules.If("friendly", slices.Contains(d.Friendlies, id) || slices.Contains(d.Friends, id)),
		rules.If("hurt", p.Hurt),
		rules.Num("fear", p.Fear),
		rules.Is("cost", p.Cost),
	}
}

// talkativeChild takes turns by the hour, among those too young to have jobs if there are any.
func (d *Day) talkativeChild() []rules.PersonID {
	kids := d.ids(func(p Person) bool { return p.presentChild() && p.Site.Kind != childWork })
	if kids == nil {
		kids = d.ids(Person.presentChild)
	}
	return nth(kids, d.Clock%max(len(kids), 1))
}

func (d *Day) gearFacts() rules.Facts {
	var atHandKind Transport
	if d.Vehicle.Is == atHand {
		atHandKind = d.Vehicle.Kind
	}
	return rules.Facts{
		rules.Is("weapon", bestMelee(d.Weapons)), rules.Is("gun", bestGun(d.Weapons)),
		rules.Is("stored-weapon", bestMelee(d.Stored)), rules.Is("stored-gun", bestGun(d.Stored)),
		rules.Is("vehicle", atHandKind), rules.Is("ride", d.Vehicle.Kind), rules.Is("parking", d.Vehicle.Is),
		rules.If("cab", d.Vehicle.hasCab()), rules.If("drivable", d.Vehicle.drivable()),
		rules.If("at-the-wheel", d.atTheWheel()), rules.If("camper", d.canCamp()), rules.Num("valuables", d.Pack.valuables()),
		rules.Num("drives", d.Vehicle.Drives),
	}
}

func (d *Day) packFacts() rules.Facts {
	facts := make(rules.Facts, len(goods))
	for i, good := range goods {
		facts[i] = rules.Num(good.String(), d.Pack[good])
	}
	return facts
}

// Tally implements rules.View. Goods count wherever they are kept, so that coming home is no windfall.
func (d *Day) Tally() []rules.Amount {
	tally := make([]rules.Amount, 0, 2*len(goods)+len(weapons))
	for _, good := range goods {
		tally = append(tally, rules.Amount{Of: good.String(), N: d.Pack[good] + d.Larder[good]})
	}
	for _, weapon := range weapons {
		owned := slices.Contains(d.Weapons, weapon) || slices.Contains(d.Stored, weapon)
		tally = append(tally, rules.OneIf(string(weapon), owned))
	}
	return append(tally,
		rules.Amount{Of: "wounds", N: d.Wounds},
		rules.OneIf("bite", d.Bitten),
		rules.Amount{Of: "friendly", N: len(d.Friendlies) + len(d.Friends)},
		rules.Amount{Of: "lead", N: len(d.Leads)},
		rules.Amount{Of: "noise", N: d.Noise},
		rules.Amount{Of: "defense", N: d.Defense},
	)
}

// Goods lists what is in the pile, in a fixed order.
func (s Stock) Goods() []rules.Amount {
	var amounts []rules.Amount
	for _, good := range goods {
		if s[good] != 0 {
			amounts = append(amounts, rules.Amount{Of: good.String(), N: s[good]})
		}
	}
	return amounts
}

func nth(people []rules.PersonID, n int) []rules.PersonID {
	if n >= len(people) {
		return nil
	}
	return people[n : n+1]
}

func somebody(id rules.PersonID) []rules.PersonID {
	if id == "" {
		return nil
	}
	return []rules.PersonID{id}
}
