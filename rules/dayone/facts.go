package dayone

import (
	"slices"

	"dayone/rules"
)

// Facts implements rules.View.
func (d *Day) Facts() rules.Facts { return factGroups.All(d) }

// FactsOnDemand implements rules.LargeView.
func (d *Day) FactsOnDemand() rules.Facts { return factGroups.OnDemand(d) }

var factGroups = rules.NewFactGroups(blankDay,
	(*Day).momentFacts,
	(*Day).answerFacts,
	func(d *Day) rules.Facts { return d.siteFacts(d.At) },
	func(d *Day) rules.Facts { return d.stageFacts(d.Stage()) },
	(*Day).approachFacts,
	(*Day).gearFacts,
	(*Day).absenceFacts,
	(*Day).deedFacts,
	(*Day).weighedFacts,
	(*Day).crossingFacts,
	(*Day).packFacts,
	func(d *Day) rules.Facts { return rules.Facts{{Name: rules.RosterFact, Value: roster(d.People)}} },
)

func (d *Day) answerFacts() rules.Facts {
	a := d.Answers
	return rules.Facts{
		rules.Num("rep", d.Rep), rules.Is("reaction", d.Reaction),
		rules.Is("age", a.Age), rules.Is("trade", a.Trade), rules.Is("job", a.Job),
		rules.Is("fitness", a.Fitness), rules.Is("experience", a.Experience), rules.If("elite", a.Elite),
		rules.If("has-fired", a.HasFired), rules.Is("area", a.Area), rules.Is("dwelling", a.Dwelling),
		rules.Is("start", a.Start), rules.Is("began", a.DayPart), rules.Is("transport", a.Transport),
		rules.Is("workplace", a.workplaceKind()), rules.If("teenage", a.Age == teenage), rules.If("metric", a.Units == Metric),
		rules.If("wheelchair", d.inAWheelchair()), rules.If("cane", d.withACane()), rules.If("nimble", !d.inAWheelchair() && !d.withACane()),
		rules.If("bicycle", a.Transport == bicycle), rules.If("cycling", d.cycling()),
		rules.If("generator", a.Generator), rules.If("well-stocked", a.Food), rules.If("boat", a.Boat),
		{Name: "keeps", Value: rules.WordsOf(a.Luxuries)},
	}
}

func (d *Day) momentFacts() rules.Facts {
	return rules.Facts{
		rules.Num("clock", d.Clock), rules.Num("hours-lost", len(d.Lost)), rules.Is("daypart", d.DayPart()),
		rules.If("on-the-way", d.OnTheWay), rules.If("inside", d.Inside), rules.If("driven", d.Driven),
		rules.If("upstairs", d.atOwnApartment()), rules.If("barricaded", d.did("doors/boards") || d.did("doors/furniture")),
		rules.If("burning", d.burning()), rules.Is("word", d.Word), rules.Num("trips", len(d.Route)),
		rules.Num("wounds", d.Wounds), rules.If("bitten", d.Bitten),
		rules.If("met-zombie", d.MetZombie), rules.Num("doubt", d.Doubt),
		{Name: "did", Value: rules.Words(d.Deeds)},
		rules.Is("act", d.Act), rules.Num("noise", d.Noise), rules.Num("defense", d.Defense),
		rules.Num("miles", d.Miles), rules.Num("distance", d.Answers.Units.distance(d.Miles).N), rules.Num("attackers", d.attackers()),
		rules.Is("destination", d.destination()), rules.If("nightfall", d.Act != "" && d.NightFell == d.Decisions), rules.If("dawn", d.Dawn), rules.Is("ending", d.Ending),
	}
}

// atOwnApartment reports whether there are stairs between the player's door and the street where a scene is set.
func (d *Day) atOwnApartment() bool {
	return d.Answers.Dwelling == apartment && d.At.Kind == home && (d.Act == "" || d.Act == barredDoor)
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
		rules.Num("drives", d.Vehicle.Drives), rules.If("bow", d.hasBow()), rules.Num("arrows", d.arrows()),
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
