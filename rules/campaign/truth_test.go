package campaign

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
)

// last returns the latest event of a topic.
func (tb *table) last(topic string) rules.Event {
	tb.t.Helper()
	for _, e := range slices.Backward(tb.events) {
		if e.Topic() == topic {
			return e
		}
	}
	tb.t.Fatalf("there was no %s", topic)
	return rules.Event{}
}

func TestOnlyTheFindAfterARetreatSaysThatThePlayerGaveWay(t *testing.T) {
	gaveWayAt := func(tb *table) bool { return tb.last("sight/resources").Facts.Get("gave-way") == rules.Flag(true) }
	tb := sit(t, Story).script("foe", 1, 1, 1, 1, 1, 1).script("discovery", 1, 2, 2, 2, 6, 5).do(act(func(g *Game) { g.goOut("mall", "") }))
	want(t, "after leaving them to it", gaveWayAt(tb.rolls("scrounge", hit).choose("foes:leave")), true)
	tb.Today.Finds = []Find{{Kind: resources, Count: 1}}
	want(t, "at the find after that", gaveWayAt(tb.do(act((*Game).approach))), false)
}

func TestAnAllyWhoIsOutColdHasNoLinesUntilMorning(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.ally("ann", forage).Role = "nurse"
	tb.rolls("dying-breath", partial).do(act(func(g *Game) {
		g.dyingBreath(g.person("ann"))
		g.supper()
		g.sitUp()
	}))
	atSupper := tb.last("supper/fed").View.Facts()
	for _, fact := range []string{"ally", "company", "homebody", "our-nurse", "alone"} {
		want(t, fact+" at supper", atSupper.Get(fact).Holds(), false)
	}
	want(t, "a night with no talk", tb.saw("night/quiet"), true)
	tb.do(act(func(g *Game) { story{}.dusk(g) }))
	want(t, "once the night is over", fmt.Sprint(tb.Facts().Get("ally")), "[ann]")
}

func TestTheWarningOfHungerComesOnTheDayThatItKills(t *testing.T) {
	for hungry := range daysThatStarve {
		tb := atHome(sit(t, Story))
		tb.Stock, tb.you().Hungry = Stock{}, hungry
		warned := tb.Facts().Get("must-eat").Holds()
		want(t, fmt.Sprint("dead, after ", hungry), tb.do(act((*Game).supper)).Over(), warned)

		tb = atHome(sit(t, Story))
		tb.Stock, tb.ally("ann", rest).Hungry = Stock{}, hungry
		warned = tb.Facts().Get("starving").Holds()
		want(t, fmt.Sprint("an Ally dead, after ", hungry), tb.do(act((*Game).supper)).person("ann").dead(), warned)
	}
}

func TestMovingOnAsksAboutTheStashBeforeItIsLost(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.Stash = []Item{{ID: "knife"}}
	tb.do(act(func(g *Game) { story{}.journey(g) }))
	want(t, "the choices", tb.offered(), []rules.ChoiceID{"stash:abandon", "stash:take:knife"})
	want(t, "the knife", tb.choose("stash:take:knife").owns("knife"), true)
}

func TestAFavorIsFinishedWhereTheOutingGoesOn(t *testing.T) {
	tb := sit(t, Story)
	tb.People = append(tb.People, Person{ID: "ann", Is: isFriendly, Role: "trucker", Haunt: "school", Meetings: 1, Favors: 1})
	tb.Errands = []Errand{{Kind: favor, Who: "ann", At: "warehouse"}}
	tb.do(act((*Game).runErrand))
	want(t, "where the thanks are said", fmt.Sprint(tb.last("person/thanks").View.Facts().Get("place")), "warehouse")
}

func TestSomeoneCarriedFromTheAirfieldIsKnownToHaveBeen(t *testing.T) {
	tb := evacuatingWith(t, 1, 0)
	tb.Today = Today{Part: afternoon, At: "base", Light: Daylight, Deeds: []Deed{evacuating}, Finds: []Find{{Kind: gate}}}
	tb.rolls("dying-breath", partial).do(act(func(g *Game) { g.dyingBreath(g.you()) }), explore{})
	want(t, "carried", tb.saw("down/carried"), true)
	want(t, "the deeds at the finale", fmt.Sprint(tb.last("finale/too-late").View.Facts().Get("did")), "[evacuating down tempted]")
}

func TestNoMishapOnTheWayToTheHelicopterOffersAWayHome(t *testing.T) {
	for _, id := range []scene.ID{"among-them", "bad-step", "smoke", "fumes", "small-fire"} {
		tb := sit(t, Story)
		tb.Threats = []Threat{{Kind: horde, Signs: 1}, {Kind: "gas-leak", Signs: 1}}
		want(t, string(id)+" on any other day", tb.couldBegin(id, "out"), true)
		tb.note(evacuating)
		want(t, string(id), tb.couldBegin(id, "out"), false)
	}
}

func TestTheEveOfTheHelicopterCountsWhoWillNotFit(t *testing.T) {
	tb := atHome(sit(t, Story))
	for _, id := range []rules.PersonID{"ann", "bob", "cal", "dee"} {
		tb.ally(id, rest)
	}
	want(t, "the eve of an Apocalypse", tb.isTheEve(), false)
	tb.Length, tb.Day = Outbreak, daysOfOutbreak
	want(t, "the eve of an Outbreak", tb.isTheEve(), true)
	eve := rules.Facts(tb.eveFacts())
	want(t, "too many, the last to join and the first", fmt.Sprint(eve.Get("count"), eve.Get("latest"), tb.Facts().Get("mainstay")), "1 [dee] [ann]")
}

func TestANightThatWasUsedUpIsKnownToTheProse(t *testing.T) {
	tb := atHome(sit(t, Story))
	want(t, "up late, on an ordinary night", tb.Facts().Get("up-late").Holds(), false)
	tb.Weary = 1
	want(t, "up late, with tomorrow's daylight spent", tb.Facts().Get("up-late").Holds(), true)
}

func TestOnlyTheFirstCountOfSeatsIsNews(t *testing.T) {
	tb := evacuatingWith(t, 5, 0).do(fourSeats{})
	var again []bool
	for _, e := range tb.events {
		if e.Topic() == "evacuation/seats" {
			again = append(again, e.Facts.Get("again").Holds())
		}
	}
	tb.events = nil
	for _, e := range tb.choose("seats:leave:ally-2").events {
		if e.Topic() == "evacuation/seats" {
			again = append(again, e.Facts.Get("again").Holds())
		}
	}
	want(t, "counted again", again, []bool{false, true})
}

func TestARecruitsOwnWeaponIsNamed(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.ally("ann", forage).Archetype = hunter
	tb.do(act(func(g *Game) { story{}.enlist(g, g.person("ann")) }))
	want(t, "what she brings", tb.last("person/brings").Facts.Get("item"), rules.Value(rules.Word("machete")))
}
