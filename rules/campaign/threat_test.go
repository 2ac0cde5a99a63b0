package campaign

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/dice"
)

// nextDay is a morning on which nothing new arises.
func (tb *table) nextDay() *table {
	tb.Day++
	tb.Today = Today{Part: morning, Light: Daylight}
	return tb.script("trouble", 6).do(act((*Game).stirTrouble))
}

func (tb *table) threatKinds() (kinds []ThreatID) {
	for _, t := range tb.Threats {
		kinds = append(kinds, t.Kind)
	}
	return kinds
}

func TestAThreatAdvancesWithDaysAndNoise(t *testing.T) {
	for noise, expected := range map[int]string{0: "[1 1 2 2 3 3 3]", noiseThatCarries: "[1 2 3 3]"} {
		tb := sit(t, Story).inTown("wardens", "altos")
		tb.beginThreat("herd", "mall")
		var signs []int
		for !tb.saw("situation/herd-crisis") {
			signs = append(signs, tb.nextDay().Threats[0].Signs)
			tb.Today.Noise, tb.Directed, tb.Haven.Barricade = noise, tb.Day, nightsOfBarricade
			tb.do(night{})
		}
		want(t, "the signs on each day", fmt.Sprint(signs), expected)
		want(t, "the place is finished, and they have followed home", fmt.Sprint(tb.Area.site("mall").Left, tb.threatKinds()), "0 [horde]")
	}
}

func TestAThreatLeftAloneMovesToItsNeighbor(t *testing.T) {
	tb := sit(t, Story).inTown("wardens", "altos")
	tb.spread("herd", "school")
	tb.spread("nest", "mall")
	want(t, "next door, and from the last front home", fmt.Sprint(tb.threatKinds(), tb.Threats[0].At), "[herd horde]mall")
}

func TestHeadingOff(t *testing.T) {
	for band, expected := range map[Band]string{hit: "0 0", partial: "0 2", miss: "1 3"} {
		tb := sit(t, Story).inTown("wardens", "altos").rolls("brains", band)
		tb.beginThreat("gas-leak", "mall")
		tb.nextDay().script("discovery", 2, 2, 2, 2, 2, 2).do(whereTo{}).choose("go:head-off:gas-leak", "way:gas-leak-valve")
		want(t, "threats and wounds after a "+string(band), fmt.Sprint(len(tb.Threats), tb.you().Wounds), expected)
	}

	tb := sit(t, Story).inTown("wardens", "altos").rolls("brains", miss)
	tb.beginThreat("rats", "")
	atHome(tb.nextDay()).do(chores{}).choose("chore:head-off:rats", "way:rats-find-the-hole")
	atHome(tb.nextDay()).do(chores{}).choose("chore:head-off:rats")
	want(t, "what failed is closed", tb.offered(), []rules.ChoiceID{"way:rats-bins", "way:later"})
}

func TestAHordeThatWasLedHomeBesiegesTheHaven(t *testing.T) {
	tb := atHome(sit(t, Story)).inTown("wardens", "altos").script("lingering", 1)
	tb.note(followed)
	tb.do(night{})
	for range SignsBeforeACrisis + 1 {
		tb.nextDay().Directed = tb.Day
		tb.script("night", 6).do(night{})
	}
	want(t, "the siege", tb.offered(), []rules.ChoiceID{"way:horde-crisis-hold-the-door", "way:horde-crisis-out-the-back"})
}

func TestTheLivingRemember(t *testing.T) {
	town := func() *table {
		tb := sit(t, Story).inTown("repo-men", "altos")
		tb.Stock = Stock{9, 9, 9}
		return tb
	}
	tb := town().rolls("brains", hit).playing("camp").choose("way:camp-steal")
	want(t, "a gang that was robbed comes looking", fmt.Sprint(tb.threatKinds(), tb.Area.Gang.grudge()), "[vendetta] true")
	want(t, "and will not hear of a truce", slices.Contains(tb.playing("camp").offered(), "way:camp-truce"), false)

	tb = town()
	tb.beginThreat("raid", "motel")
	want(t, "a truce calls off what they had planned", len(tb.playing("camp").choose("way:camp-truce").nextDay().Threats), 0)
	tb.script("colors", 1).confront(Foes{Kind: hostile, Count: 6})
	want(t, "and their people stand aside", tb.do(act((*Game).face)).offered(), []rules.ChoiceID{"way:truce-met-nod", "way:truce-met-betray"})
	tb.choose("way:truce-met-betray")
	want(t, "until it is broken", fmt.Sprint(tb.Area.Gang.Dealings, tb.threatKinds()), "[betrayed] [vendetta]")

	tb = town().playing("altos").choose("way:altos-give").nextDay()
	want(t, "neighbors who were helped will trade", tb.business(*tb.Area.front("school")), marketDay)
	want(t, "and come in a crisis", slices.Contains(tb.cueing(Threat{Kind: horde}.cue(crisisScene)).offered(), "way:horde-crisis-signal"), true)
	tb = town().playing("altos").choose("way:altos-give").nextDay()
	tb.Directed = tb.Day
	tb.note(introduced)
	tb.script("night", 6).script("callers", 1).do(night{}).choose("way:favor-returned-volunteer")
	want(t, "or else return the favor, once", fmt.Sprint(tb.People[1].Is, tb.Area.Neighbors.owes()), "friendfalse")

	tb = town().playing("altos").choose("way:altos-rob")
	want(t, "those who were robbed fight, and starve", fmt.Sprint(tb.Today.Foes.Leader, tb.Today.Foes.Boss, tb.threatKinds()), "choirmasterwoman-elder[desperate]")
}

func TestAChildComesThroughEveryCrisisAndPromisedFamilyToo(t *testing.T) {
	for _, id := range threatIDs() {
		s := blankCamp().threatStoryline(id)
		for _, way := range s.Scene(crisisScene).Options {
			tb := atHome(sit(t, Story)).inTown("wardens", "altos").script("dying-breath", 6, 6, 1, 1, 1, 1, 1, 1)
			tb.Origin.KeepAlive, tb.People = true, append(tb.People, Person{ID: "child-1", Is: isFollower})
			tb.ally("partner", rest).Wounds = baseLimit
			tb.Stock, tb.Area.Neighbors.Dealings = Stock{20, 20, 20}, []Dealing{helped}
			for _, stat := range Stats {
				tb.script(string(stat), 1, 1)
			}
			// Whoever the threat is about, it is put to the test with someone whom nothing may take.
			threat := Threat{Kind: id, Who: rules.When[rules.PersonID](len(s.Roles) > 0, "child-1")}
			choice := rules.ChoiceID("way:" + wayKey(s.Scene(crisisScene), way))
			tb.cueing(threat.cue(crisisScene)).choose(choice)
			want(t, string(choice), fmt.Sprint(tb.standings(), tb.person("child-1").Tracks == Tracks{}), "[child-1 follower partner ally] true")
		}
	}
}

func TestEveryAreaHasThreeToFiveFrontsAndShowsOnlyThoseKnown(t *testing.T) {
	for i := range 60 {
		tb := sit(t, Story)
		tb.cup.Seed, tb.Area = dice.NewSeed(fmt.Sprint(i)), newArea(nextAreas[i%6], 2)
		tb.layFronts()
		places := map[Location]bool{}
		for _, f := range tb.Area.Fronts {
			places[f.At] = true
		}
		if n := len(tb.Area.Fronts); n < 3 || n > 5 || len(places) != n {
			t.Errorf("the fronts are %v", tb.Area.Fronts)
		}
		want(t, "the view", tb.view().Area.Fronts, []Front{{Reason: ourShelter, Known: true}})
	}
}

func TestTheDirectorGoesForWhatIsAtStakeAndMovesWhenTheStoryStalls(t *testing.T) {
	tb := sit(t, Story)
	var weights []int
	for _, haul := range []int{2, 12} {
		tb.Today.Haul.Resources = haul
		weights = append(weights, tb.fitness(tb.storylines().Storyline("spoil")))
	}
	want(t, "spoiling the haul", weights, []int{2, 6})
	tb.Today.Haul.Resources = 0
	want(t, "and with no haul", tb.couldBegin("spoil", outside), false)

	for since, moves := range []bool{false, false, true} {
		tb = atHome(sit(t, Story)).script("night", 6)
		tb.Directed = tb.Day - since
		tb.note(introduced)
		want(t, fmt.Sprint(since, " days on"), tb.do(night{}).events[0].Kind == "situation", moves)
	}
}

func TestFoesFightByTheirStatBlocks(t *testing.T) {
	foes := Foes{Kind: zombies, Count: 3, Health: []int{5, 2, 2}, Leader: "linebacker", Rest: plainDead}
	want(t, "the highest damage, and 1 for each of the others", foes.attack().N, 4)
	foes.harm(0, world.Damage{N: 3, Pierce: world.Blunt})
	want(t, "through its pads", foes.Health, []int{3, 2, 2})
	foes.harm(0, world.Damage{N: 3, Pierce: world.Piercing})
	want(t, "once it has fallen", fmt.Sprint(foes.Leader, foes.attack().N), "2")

	tb := sit(t, Story).facing(1, true)
	tb.Today.Foes.Leader = "biker"
	want(t, "bare hands would never get through", tb.waysToFight()[0].Facts.Get("item"), rules.Value(rules.Word(brick)))
}

func TestACrisisKeepsThoseAtHomeFromTheirOrdersForSomeDays(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.ally("ann", work)
	tb.do(aftermath{})
	earnedAfter := func(days int) int {
		tb.Day, tb.Stock = tb.Day+days, Stock{}
		return tb.do(act((*Game).followOrders)).Stock.Supplies
	}
	want(t, "work on the last day of clearing up", earnedAfter(daysOfClearingUp), 0)
	want(t, "work on the day after", earnedAfter(1) >= suppliesADaysWork, true)
}

func TestWhatIsGleanedOnTheWayBack(t *testing.T) {
	// This finds the dice for four of each kind.
	faces := map[FindKind][]int{}
	for row, finds := range discoveryChart {
		for column, find := range finds {
			if find.Count == 4 {
				faces[find.Kind] = []int{row + 1, column + 1}
			}
		}
	}
	gleaned := func(day int, deeds ...Deed) (got Stock) {
		tb := sit(t, Story).script("discovery", slices.Concat(faces[resources], faces[supplies], faces[zombies])...)
		tb.Day, tb.Today.Deeds = day, deeds
		tb.do(act(func(g *Game) { got = g.glean() }))
		return got
	}
	want(t, "usually", gleaned(3), Stock{Resources: 2, Supplies: 2})
	want(t, "after heading off a threat", gleaned(3, keptThePeace), Stock{Resources: 4, Supplies: 4})
	want(t, "in a swarm", gleaned(daysBeforeTheySwarm+1), Stock{})
}
