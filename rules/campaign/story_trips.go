package campaign

import (
	"slices"

	"dayone/rules"
)

// A trip is one reason to go out, with the one or two ways of acting on it.
type trip struct {
	pressure pressure
	ways     []option
}

// A pressure is how badly a trip needs making.
type pressure int

const (
	canWait pressure = iota
	worthALook
	someoneToSee
	rareChance
	aPromise
	aFriend
	cannotWait
	// One of the rolled places is always offered, so that the day can always be spent scavenging.
	alwaysOffered
)

// tripsOffered and staying in make the five that a morning shows (CH3).
const tripsOffered = 4

// trips lists them all, the most pressing first.
func (g *Game) trips() []trip {
	trips := slices.Concat(g.tripsPutByPeople(), g.tripsToTrouble(), g.tripsOnErrands(), g.tripsToPeople(), g.tripsToScavenge())
	if ways := g.setPieceTrips(); len(ways) > 0 {
		pressing := rareChance
		if g.plotUnderWay() != "" {
			pressing = cannotWait
		}
		trips = append(trips, trip{pressing, ways})
	}
	slices.SortStableFunc(trips, func(a, b trip) int { return int(b.pressure - a.pressure) })
	return trips
}

func (g *Game) going(name string, at Location, calling rules.PersonID, facts ...rules.Fact) option {
	facts = slices.Concat(facts, rules.Facts{rules.Is("place", at), rules.Num("left", g.Area.site(at).Left)}, g.NewsFacts(at))
	return offer("go", name, func(g *Game) { g.goOut(at, calling) }, facts...)
}

func (g *Game) tripsToScavenge() (trips []trip) {
	for i, at := range g.Today.Offered {
		pressing := worthALook
		if i == 0 || i == 1 && g.knows(layOfTheLand) {
			pressing = alwaysOffered
		}
		trips = append(trips, trip{pressing, []option{about(at, g.going("scavenge", at, ""))}})
	}
	return trips
}

// shortOfFood is the Resources under which a cache or a lead matters more.
const shortOfFood = 6

func (g *Game) tripsToTrouble() (trips []trip) {
	for _, way := range g.worldTrips() {
		signs, _ := way.Facts.Get("signs").(rules.Number)
		why, _ := way.Facts.Get("reason").(rules.Word)
		hasWhatIsNeeded := why == "cache" && g.Stock.Resources < shortOfFood || why == "refuge" && g.Haven.Hits >= hitsThatAlarm
		unmet := reason(why) == theirShelter && len(g.Area.Neighbors.Dealings) == 0
		pressing := canWait
		switch {
		case way.Locked != "":
		case signs > 1:
			pressing = cannotWait
		case hasWhatIsNeeded:
			pressing = rareChance
		case signs == 1 || unmet:
			pressing = someoneToSee
		}
		trips = append(trips, trip{pressing, []option{way}})
	}
	return trips
}

func (g *Game) tripsOnErrands() (trips []trip) {
	for _, e := range g.Errands {
		pressing := cannotWait
		switch {
		case e.Kind == favor:
			continue // A favor is listed with whoever asked it.
		case e.Kind == followLead && g.Stock.Resources < shortOfFood:
			pressing = someoneToSee
		case e.Kind == followLead:
			pressing = worthALook
		}
		way := about(e.name(), g.going(string(e.Kind), e.At, "", g.errandFacts(e)...))
		if e.Kind == search {
			way = way.WithEffects(rules.Amount{Of: "daylight", N: -daylightToSearch})
		}
		trips = append(trips, trip{pressing, []option{way}})
	}
	return trips
}

func (g *Game) tripsToPeople() (trips []trip) {
	g.each(func(p Person) bool { return p.acquainted() && !g.inAStoryline(p.ID) }, func(p *Person) {
		facts := append(who(p), rules.Is("haunt", p.Haunt), rules.Is("want", rules.When(p.Meetings > 0, roles[p.Role].want)))
		t := trip{someoneToSee, []option{g.going("visit", p.Haunt, p.ID, facts...)}}
		if asked := slices.IndexFunc(g.Errands, func(e Errand) bool { return e.Kind == favor && e.Who == p.ID }); asked >= 0 {
			facts = append(facts, rules.Is("errand", g.Errands[asked].At))
			t = trip{aPromise, []option{g.going("visit", p.Haunt, p.ID, facts...), g.going("favor", g.Errands[asked].At, "", facts...)}}
		}
		if p.Is == isFriend {
			t.pressure = aFriend
		}
		for i := range t.ways {
			t.ways[i] = about(p.ID, t.ways[i])
			t.ways[i].Group = "person/" + string(p.ID)
		}
		trips = append(trips, t)
	})
	return trips
}
