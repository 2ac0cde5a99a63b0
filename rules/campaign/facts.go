package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/dayone"
	"dayone/rules/scene"
)

// Facts implements rules.View.
func (c *Camp) Facts() rules.Facts { return factGroups.All(c) }

// FactsOnDemand implements rules.LargeView.
func (c *Camp) FactsOnDemand() rules.Facts { return factGroups.OnDemand(c) }

var factGroups = rules.NewFactGroups(blankCamp,
	(*Camp).dayFacts,
	(*Camp).survivorFacts,
	func(c *Camp) rules.Facts { return c.peopleFacts(c.Stage()) },
	func(c *Camp) rules.Facts { return c.householdFacts(c.Stage()) },
	func(c *Camp) rules.Facts { return c.Today.Foes.facts() },
	(*Camp).vehicleFacts,
	func(c *Camp) rules.Facts { return c.Area.groupFacts() },
	(*Camp).worldFacts,
	(*Camp).havenFacts,
	(*Camp).companionFacts,
	(*Camp).closestFacts,
)

func (c *Camp) dayFacts() rules.Facts {
	t, you := c.Today, c.you()
	daysLeft := 0
	if c.Length == Outbreak {
		daysLeft = daysOfOutbreak - c.Day
	}
	return rules.Facts{
		rules.If("classic", c.Rules == Classic),
		rules.If("playing-on", c.Orders.Playing),
		rules.Is("length", c.Length),
		rules.Is("began", c.Origin.Ending),
		rules.Who("late", c.ids(func(p Person) bool { return p.ID == Late })...),
		rules.If("widowed", c.Origin.Widowed),
		rules.Is("age", c.Origin.Age),
		rules.Is("trade", c.Origin.Trade),
		rules.Is("archetype", you.Archetype),
		rules.Is("look", c.Origin.Look),
		rules.Num("day", c.Day),
		rules.Num("days-left", daysLeft),
		rules.Is("part", t.Part),
		rules.Is("area", c.Area.Kind),
		rules.Num("areas", c.Area.Number),
		rules.Is("place", t.At),
		rules.Num("light", t.Light),
		rules.If("up-late", c.Weary > 0),
		rules.Is("haven", c.Haven.Kind),
		rules.Num("hits", c.Haven.Hits),
		rules.Num("barricade", c.Haven.Barricade),
		rules.Num("needs", t.Needs),
		rules.Is("fixture", t.Fixture),
		rules.Is("plot", c.plotUnderWay()),
		rules.If("founding", c.Story.HasBegun(founding)),
		rules.Is("parked", c.Left.Vehicle),
		rules.If("generator", c.Haven.Generator),
		rules.If("provided", c.Stock.Supplies >= t.Needs),
		rules.Num("resources", c.Stock.Resources+t.Haul.Resources),
		rules.Num("supplies", c.Stock.Supplies+t.Haul.Supplies),
		rules.Num("luxuries", c.Stock.Luxuries+t.Haul.Luxuries),
		rules.Num("noise", t.Noise),
		{Name: "did", Value: rules.WordsOf(t.Deeds)},
	}
}

func (c *Camp) survivorFacts() rules.Facts {
	you, weapon := c.you(), c.meleeWeapon().ID
	var gear rules.Words
	for _, item := range c.Pack {
		if k := item.spec().Knack; k != "" && !item.Broken {
			gear = append(gear, string(k))
		}
	}
	return rules.Facts{
		rules.Num("health", c.health()),
		rules.Num("wounds", you.Wounds),
		rules.Num("infection", you.Infection),
		rules.Num("fever", you.Fever),
		rules.Num("fear", you.Fear),
		rules.Num("hungry", you.Hungry),
		rules.Is("injury", you.Injury),
		rules.Num("xp", c.XP),
		rules.Num("shaken", -c.Forward),
		rules.Is("weapon", c.packed(weapon).ID),
		rules.Is("gun", c.rangedWeapon().ID),
		{Name: "gear", Value: gear},
		rules.Is("ending", c.Ending),
		rules.Is("cause", c.Cause),
	}
}

// worldFacts are mostly for the conditions of storylines.
func (c *Camp) worldFacts() rules.Facts {
	var underWay rules.Words
	for _, t := range c.Threats {
		if t.Signs > 0 {
			underWay = append(underWay, string(t.Kind))
		}
	}
	haul := c.Today.Haul
	return rules.Facts{
		{Name: "threats", Value: underWay},
		rules.Is("set-piece", rules.When(c.SetPiece != "", "piece-"+c.SetPiece)),
		rules.If("unknown-fronts", c.Area.unknownFront().Reason != ""),
		rules.If("at-front", c.Area.front(c.Today.At).At != ""),
		rules.Num("haul", haul.bulk()),
		rules.Num("haul-resources", haul.Resources),
		rules.If("robbable", c.worthRobbing()),
		rules.If("needed", slices.ContainsFunc(neededThings, c.needs)),
		rules.Num("homebodies", len(c.ids(Person.homebody))),
		rules.If("goodwill", c.hasGoodwill()),
	}
}

// hasGoodwill reports whether the living foes are well disposed. The gang goes by what it remembers, and strangers
// by what they can see.
func (c *Camp) hasGoodwill() bool {
	if gang := c.Area.Gang; c.Today.Foes.Gang {
		return gang.recalls(paid, traded, amends) && !gang.grudge()
	}
	return !slices.ContainsFunc(c.Pack, Item.conspicuous)
}

// peopleFacts has "ally", "kid" and the rest only for those who are with the player, so that nobody absent is given a line.
func (c *Camp) peopleFacts(stage scene.Stage) rules.Facts {
	here := func(match func(Person) bool) []rules.PersonID {
		return stage.Who(func(p scene.Presence) bool { return !p.Guest && match(*c.person(p.ID)) })
	}
	allies := here(Person.ally)
	return rules.Facts{
		rules.Who("you", You),
		rules.Who("company", allies...),
		rules.Who("ally", c.byTurns(allies)...),
		rules.Who("mainstay", allies[:min(len(allies), 1)]...),
		rules.Who("bitten-ally", here(func(p Person) bool { return p.ally() && p.Infection > 0 })...),
		rules.Num("allies", c.Allies()),
		rules.Who("partner", here(func(p Person) bool { return p.ally() && p.ID == dayone.Partner })...),
		rules.Who("guests", stage.Guests()...),
		rules.If("alone", stage.Alone() && (c.Today.At != "" || !slices.ContainsFunc(c.People, c.outCold))),
		rules.Num("pack", stage.Foes.Count),
		rules.If("grave", stage.Gravity == rules.Grave),
		{Name: scene.RememberedFact, Value: c.Story.Memory.All()},
		rules.Who("homebody", c.byTurns(here(Person.homebody))...),
		rules.Who("children", c.ids(func(p Person) bool { return p.follower() && p.child() })...),
		rules.Who("missing", c.ids(func(p Person) bool { return p.missing() && !p.pet() })...),
		rules.Who("mourned", c.byTurns(c.ids(Person.dead))...),
		rules.Who("starving", c.ids(func(p Person) bool { return p.ID != You && c.starvesTonight(p) })...),
		rules.If("must-eat", c.starvesTonight(*c.you())),
		rules.Who("known", c.ids(Person.acquainted)...),
	}
}

// byTurns picks one of several people, and another the next day.
func (c *Camp) byTurns(ids []rules.PersonID) []rules.PersonID {
	if len(ids) == 0 {
		return nil
	}
	return []rules.PersonID{ids[c.Day%len(ids)]}
}

// Tally implements rules.View.
func (c *Camp) Tally() []rules.Amount {
	you := c.you()
	tally := append(c.Stock.plus(c.Today.Haul).tally(),
		rules.Amount{Of: "health", N: you.Health},
		rules.Amount{Of: "wounds", N: you.Wounds},
		rules.Amount{Of: "infection", N: you.Infection},
		rules.Amount{Of: "fear", N: you.Fear},
		rules.Amount{Of: "hits", N: c.Haven.Hits},
		rules.Amount{Of: "allies", N: c.Allies()},
		rules.Amount{Of: "xp", N: c.XP + xpToAdvance*max(len(c.Moves)-2, 0)})
	for _, id := range everyItem {
		tally = append(tally, rules.OneIf(string(id), c.owns(id)))
	}
	return tally
}

// Facts describes an item.
func (i Item) Facts() rules.Facts {
	s := i.spec()
	return rules.Facts{
		rules.Num("damage", i.damage()),
		rules.Num("load", i.Load()),
		rules.If("broken", i.Broken),
		rules.Num("uses", max(s.Uses-i.Used, 0)),
		rules.Is("knack", s.Knack),
		rules.Num("armor", int(s.Armor)),
		rules.If("ranged", s.Ranged()),
		rules.If("long", s.Reach == world.PoleLength),
		rules.If("noisy", s.Is(world.Loud)),
	}
}

// Facts describes someone for the sheet.
func (p Person) Facts() rules.Facts {
	return append(who(&p),
		rules.Is("knack", p.Archetype),
		rules.Is("order", p.Order),
		rules.Is("haunt", p.Haunt),
		rules.Is("want", rules.When(p.Meetings > 0, roles[p.Role].want)),
		rules.Num("wounds", p.Wounds),
		rules.Num("limit", p.limit()),
		rules.Num("infection", p.Infection),
		rules.Num("fever", p.Fever),
		rules.Num("fear", p.Fear),
		rules.Num("hungry", p.Hungry),
		rules.Num("ties", p.Ties),
		rules.Num("health", p.Health),
		rules.Num("most-health", p.MostHealth),
		rules.Is("arms", p.Weapon.ID),
		rules.Is("wears", p.Armor.ID),
		rules.Num("traces", p.Traces))
}
