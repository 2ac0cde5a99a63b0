package campaign

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/scene"
)

// This file has what the questionnaire's people, and the survivor's own body, change about a campaign (CH2).

// life makes up for the saves and legacies that name someone of the household without saying who they are.
func (p Person) life() dayone.Life {
	switch {
	case p.Life != dayone.Life{}:
		return p.Life
	case p.ID == dayone.Partner:
		return dayone.Life{Relation: "partner", Age: dayone.Adult, Housemate: true}
	case p.ID == dayone.Other:
		return dayone.Life{Relation: "friend", Age: dayone.Adult}
	case p.ID == dayone.ThePet:
		return dayone.Life{Animal: "small"}
	case strings.HasPrefix(string(p.ID), "child-"):
		return dayone.Life{Relation: "child", Age: dayone.SchoolChild, Housemate: true}
	}
	return dayone.Life{}
}

func followerAged(ages ...dayone.AgeGroup) func(Person) bool {
	return func(p Person) bool { return p.follower() && slices.Contains(ages, p.life().Age) }
}

// keepsHouse reports whether someone is a grown follower.
func (p Person) keepsHouse() bool { return p.follower() && !p.child() }

func (p Person) couldBeAnAlly() bool { return p.ID == dayone.Partner || p.life().Age == dayone.Adult }

// whenFound returns the standing of one of the household who joins a group. The partner and one other adult are Allies.
// The rest keep house, or a large family would have founded its settlement on the first morning.
func (p Person) whenFound(group []Person) Standing {
	placeIsTaken := slices.ContainsFunc(group, func(other Person) bool { return other.ally() && other.family() && other.ID != dayone.Partner })
	switch {
	case p.pet():
		return isPet
	case p.ID == dayone.Partner, p.couldBeAnAlly() && !placeIsTaken:
		return isAlly
	}
	return isFollower
}

// partyOf names the place that someone went missing from, if an adult was there.
func partyOf(day *dayone.Day, p dayone.Person) string {
	hasAnAdult := slices.ContainsFunc(day.People, func(other dayone.Person) bool { return other.Site == p.Site && other.Grown() })
	if !hasAnAdult || p.Animal != "" {
		return ""
	}
	return p.Site.String()
}

// takeWhatTheyBring adds the gun of someone who carries one.
func (l *Legacy) takeWhatTheyBring(life dayone.Life) {
	if gun := armsByName["handgun"]; life.Armed && !slices.Contains(l.Items, gun) {
		l.Items = append(l.Items, gun)
	}
}

// welcomeBack brings one of the household into the group.
func (g *Game) welcomeBack(id rules.PersonID) {
	if p := g.person(id); p.whenFound(g.People) == isAlly {
		g.join(id)
	} else {
		p.Is, p.Tracks = isFollower, Tracks{}
		g.Chapter.Progress = true
	}
	g.bond(g.person(id))
	g.happen(afterReunion, id)
}

// reuniteWith brings in someone who was far away.
func (g *Game) reuniteWith(p *Person) {
	if p.Is == isFarAway {
		g.welcomeBack(p.ID)
	}
}

// settleHousehold tells the player what their own life means for the days to come.
func (g *Game) settleHousehold() {
	if g.Origin.Ending != "" {
		g.emit("household", "", rules.Who("carried", g.ids(g.carries)...), rules.Num("din", g.householdsNoise()))
	}
}

// carries reports whether someone is too small to be left, and there is nobody at the Haven to leave them with.
func (c *Camp) carries(p Person) bool {
	if !p.follower() || !p.life().NeedsMinding() {
		return false
	}
	return !slices.ContainsFunc(c.People, func(sitter Person) bool { return sitter.homebody() || sitter.follower() && !sitter.life().Young() })
}

// ownLoad is what the survivor's own life adds to what they can carry. Bags hang well on a chair or a bicycle, and a child takes up room.
func (c *Camp) ownLoad() int {
	load := 0
	if c.Origin.Mobility == dayone.Wheelchair || c.Origin.Bicycle {
		load += 2
	}
	if slices.ContainsFunc(c.People, c.carries) {
		load -= 2
	}
	return load
}

// ownPace is what it adds to getting away without a vehicle.
func (c *Camp) ownPace() int {
	switch {
	case c.Origin.Mobility == dayone.Wheelchair, c.Origin.Mobility == dayone.Slow:
		return -1
	case c.Origin.Bicycle:
		return 1
	}
	return 0
}

// nursing is the further fleshwounds that a day's rest heals when an elder is there to see to them.
func (c *Camp) nursing() int {
	if slices.ContainsFunc(c.People, func(p Person) bool { return p.eats() && p.life().Age == dayone.Elder }) {
		return 1
	}
	return 0
}

// daysToATeenagersSupply is how long it takes the teenagers to turn up a Supply, besides their own keep.
const daysToATeenagersSupply = 3

func (g *Game) teenagersHelp() {
	if teens := g.ids(followerAged(dayone.Teenager)); len(teens) > 0 && g.Day%daysToATeenagersSupply == 0 {
		g.earn(Stock{Supplies: 1})
		g.emit("household", "teen-helps")
	}
}

// babyMayCry adds to the noise that the dead may follow.
func (g *Game) babyMayCry() {
	if slices.ContainsFunc(g.People, followerAged(dayone.Baby)) && g.d6("cry") == 1 {
		g.Today.Noise++
		g.emit("household", "baby-cries")
	}
}

// followersToANoise is how many Followers can be heard from the street, however careful they are.
const followersToANoise = 3

// householdsNoise is what a crowded Haven adds to the noise of every day.
func (c *Camp) householdsNoise() int { return len(c.ids(Person.follower)) / followersToANoise }

// dayPetsComeBack is when those that were left behind find the group.
const dayPetsComeBack = 4

func (g *Game) petsFindTheirWay() {
	lost := func(p Person) bool { return p.pet() && p.missing() }
	if g.Day >= dayPetsComeBack && slices.ContainsFunc(g.People, lost) {
		g.each(lost, func(p *Person) { p.Is = isPet })
		g.emit("night", "pet")
	}
}

// householdsEpilogue speaks once of each group that has no epilogue for each of its members, leaving out those who have been told.
func (g *Game) householdsEpilogue(told []rules.PersonID) {
	untold := func(match func(Person) bool) []rules.PersonID {
		return g.ids(func(p Person) bool { return match(p) && !slices.Contains(told, p.ID) })
	}
	if pets := g.ids(func(p Person) bool { return p.Is == isPet }); len(pets) > 0 {
		g.emit("epilogue", string(isPet), who(g.person(pets[0]))...)
	}
	if kinfolk := untold(Person.keepsHouse); len(kinfolk) > 0 {
		g.emit("afterward", "kinfolk", rules.Who("who", kinfolk...))
	}
	if children := untold(func(p Person) bool { return p.follower() && p.child() }); len(children) > 0 {
		g.emit("afterward", "children", rules.Who("who", children...))
	}
	if far := untold(func(p Person) bool { return p.Is == isFarAway }); len(far) > 0 {
		g.emit("afterward", "far-away", rules.Who("who", far...))
	}
	if slices.ContainsFunc(g.People, func(p Person) bool { return p.missing() && !p.pet() }) {
		g.emit("afterward", "missing")
	}
}

// householdFacts gives each age its own name, as Day One does, so that no passage can give a line to a baby.
func (c *Camp) householdFacts(stage scene.Stage) rules.Facts {
	here := func(match func(Person) bool) []rules.PersonID {
		return stage.Who(func(p scene.Presence) bool { return !p.Guest && match(*c.person(p.ID)) })
	}
	// A small child who is carried about town is kept out of what happens there.
	kids := here(func(p Person) bool { return followerAged(dayone.SmallChild, dayone.SchoolChild)(p) && c.allTogether() })
	pets := stage.Own(scene.Pet)
	return rules.Facts{
		rules.Who("minors", stage.Own(scene.Child)...),
		rules.Who("kids", kids...),
		rules.Who("kid", c.byTurns(here(followerAged(dayone.SchoolChild)))...),
		rules.Who("tot", c.byTurns(here(followerAged(dayone.SmallChild)))...),
		rules.Who("baby", c.byTurns(here(followerAged(dayone.Baby)))...),
		rules.Who("teen", c.byTurns(here(followerAged(dayone.Teenager)))...),
		rules.Who("elder", c.byTurns(here(func(p Person) bool { return p.life().Age == dayone.Elder }))...),
		rules.Who("kinfolk", here(Person.keepsHouse)...),
		rules.Who("pet", pets[:min(len(pets), 1)]...),
		rules.Who("pets", pets...),
		rules.Who("far-away", c.ids(func(p Person) bool { return p.Is == isFarAway })...),
		rules.If("teenage", c.Origin.Teenage),
		rules.If("wheelchair", c.Origin.Mobility == dayone.Wheelchair),
		rules.If("cane", c.Origin.Mobility == dayone.Slow),
		rules.If("bicycle", c.Origin.Bicycle),
		rules.If("metric", c.Origin.Metric),
		{Name: rules.RosterFact, Value: roster(c.People)},
	}
}

// A roster is everyone whom the player knows, as conditions ask about them. It implements rules.Roster.
type roster []Person

func (r roster) Holds() bool { return len(r) > 0 }

func (r roster) Details(id rules.PersonID) rules.Facts {
	if i := slices.IndexFunc(r, func(p Person) bool { return p.ID == id }); i >= 0 {
		return r[i].life().Details()
	}
	return nil
}
