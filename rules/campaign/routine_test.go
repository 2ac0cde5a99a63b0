package campaign

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
)

func TestASlowSearchFollowsTheStandingOrder(t *testing.T) {
	search := func(order Searching, light int) string {
		tb := sit(t, Story).rolls("scrounge", partial)
		tb.Routine.Searching, tb.Today.Light, tb.Today.Finds = order, light, []Find{resourcesOf(2)}
		tb.do(act(func(g *Game) { g.scrounge(suppliesOf(8)) }))
		return fmt.Sprint("got ", tb.Today.Haul.Supplies, ", asked ", len(tb.offered()) > 0)
	}
	want(t, "with light to spare", search(searchSensibly, 3), "got 8, asked false")
	want(t, "with the last of the light", search(searchSensibly, 1), "got 0, asked true")
	want(t, "thoroughly", search(searchThoroughly, 1), "got 8, asked false")
	want(t, "quickly", search(searchQuickly, 3), "got 4, asked false")
}

func TestTheEveningFollowsTheStandingOrder(t *testing.T) {
	evening := func(order Evenings) string {
		tb := atHome(sit(t, Story)).rolls("treat-fleshwounds", hit)
		tb.Routine.Evenings, tb.you().Wounds = order, 4
		tb.do(chores{})
		return fmt.Sprint("wounds ", tb.you().Wounds, ", barricaded ", tb.Haven.Barricade > 0, ", asked ", len(tb.offered()) > 0)
	}
	want(t, "people first", evening(peopleFirst), "wounds 1, barricaded false, asked false")
	want(t, "the Haven first", evening(havenFirst), "wounds 4, barricaded true, asked false")
	want(t, "always asking", evening(askEveryEvening), "wounds 4, barricaded false, asked true")
}

func TestNoChoreIsDroppedFromABusyEvening(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.you().Tracks, tb.Haven.Hits = Tracks{Wounds: 3, Infection: 1}, 1
	tb.ally("ann", rest).Wounds = 2
	want(t, "the chores", tb.do(eveningsWork{}).offered(), []rules.ChoiceID{
		"treat:infection:you", "treat:fleshwounds:you", "treat:fleshwounds:ann", "fix:haven", "chore:barricade", "chore:confide:ann", "chore:sleep",
	})
}

func TestForagingAtDawnLeavesTheRestOfTheDay(t *testing.T) {
	tb := sit(t, Story).rolls("hunt-and-forage", hit)
	tb.Today = Today{Part: morning, Light: Daylight, Offered: []Location{"mall"}}
	tb.do(whereTo{}).choose("day:forage", "forage:one")
	want(t, "the light, and whether there is still a trip", fmt.Sprint(tb.Today.Light, slices.Contains(tb.offered(), "go:scavenge:mall")), "2 true")
}

func TestAMorningShowsFourTripsAndTheRestOnRequest(t *testing.T) {
	tb := sit(t, Story)
	tb.Today = Today{Part: morning, Offered: []Location{"mall", "gas"}}
	for _, id := range []rules.PersonID{"a", "b", "c", "d"} {
		tb.People = append(tb.People, Person{ID: id, Is: isFriendly, Haunt: "school"})
	}
	want(t, "at first", tb.do(whereTo{}).offered(),
		[]rules.ChoiceID{"go:visit:a", "go:visit:b", "go:visit:c", "go:scavenge:mall", "day:elsewhere", "day:stay-in", "day:orders"})
	want(t, "on request", len(tb.choose("day:elsewhere").offered()), 6+2)
}

func TestTheNightsSumsAreItemized(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.Today.Accounts = Accounts{Open: true, Dawn: tb.Stock}
	tb.haulIn(Stock{Resources: 4})
	tb.payFor(ammunition, Stock{Resources: 1})
	tb.Stock.Resources -= 2
	tb.do(comeHome{}, act((*Game).supper), act((*Game).readAccounts))
	i := slices.IndexFunc(tb.events, func(e rules.Event) bool { return e.Topic() == "accounts/resources" })
	var sums []rules.Value
	for _, name := range []string{"at-dawn", "scavenged", "fired", "eaten", "also-lost", "tonight"} {
		sums = append(sums, tb.events[i].Facts.Get(name))
	}
	want(t, "the sums", fmt.Sprint(sums), "[5 4 1 1 2 5]")
}

func TestAFreshSurvivorHasALookAndABackgroundOfTheirOwn(t *testing.T) {
	tb := sit(t, Story).do(chooseBackground{}, chooseLook{}).choose("background:cook", "look:ball-cap")
	facts := tb.Facts()
	want(t, "the facts", fmt.Sprint(facts.Get("trade"), " ", facts.Get("look")), "cook ball-cap")
}

func TestAFrightenedAllyRestsUntilOneMoreFrightWouldNotStandThemDownAgain(t *testing.T) {
	tb := sit(t, Story)
	tb.ally("ann", forage)
	orderAt := func(fear int) Order {
		tb.person("ann").Fear = fear
		return tb.do(act((*Game).restTheUnfit)).person("ann").Order
	}
	want(t, "as Fear rises", []Order{orderAt(2), orderAt(3)}, []Order{forage, rest})
	want(t, "as it eases", []Order{orderAt(2), orderAt(1)}, []Order{rest, forage})
}

func TestAnUnfitAllyRestsAndThenGoesBackToTheirOrder(t *testing.T) {
	tb := sit(t, Story)
	tb.ally("ann", forage).Wounds = 6
	want(t, "while badly hurt", tb.do(act((*Game).restTheUnfit)).person("ann").Order, rest)
	tb.person("ann").Wounds = 2
	want(t, "once better", tb.do(act((*Game).restTheUnfit)).person("ann").Order, forage)
}
