package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
)

func finishedDay(ending dayone.Ending) *dayone.Day {
	answers := dayone.DefaultAnswers()
	answers.Trade, answers.Generator = "medic", true
	day := &dayone.Day{
		Answers: &answers, Rep: 3, Reaction: "army", Ending: ending, Act: ending, Wounds: 2, Bitten: true, Miles: 40,
		Weapons: []dayone.Weapon{"bat"}, Stored: []dayone.Weapon{"rifle"}, Vehicle: dayone.Vehicle{Kind: "truck", Is: "at-hand", Drives: 8},
		Deeds: []string{"saved-stranger"}, Friendlies: []rules.PersonID{"stranger-bank"}, Leads: []string{"warehouse", "lists"},
		People: []dayone.Person{
			{ID: dayone.Partner, Is: "with-you", Ties: 2, Fear: 1, Cost: "bite"}, {ID: dayone.Child(1), Is: "with-you"},
			{ID: dayone.Child(2), Is: "on-the-road"}, {ID: dayone.Other, Is: "killed"},
		},
	}
	if day.Pack.UnmarshalJSON([]byte(`{"food":2,"medicine":1,"first-aid":1,"barricade":1,"equipment":1,"fuel":1,"cash":1,"luxuries":2}`)) != nil ||
		day.Larder.UnmarshalJSON([]byte(`{"food":3}`)) != nil {
		panic("a good has been renamed")
	}
	return day
}

func handOver(t *testing.T, set RuleSet, ending dayone.Ending) *table {
	t.Helper()
	legacy, err := Inherit(finishedDay(ending))
	must(t, err)
	g, events, err := New(set, legacy, dice.NewSeed(t.Name()))
	must(t, err)
	return &table{g, t, events}
}

func (tb *table) standings() (list []string) {
	for _, p := range tb.People[1:] {
		list = append(list, fmt.Sprint(p.ID, " ", p.Is))
	}
	return list
}

func TestEverythingGatheredComesAlong(t *testing.T) {
	tb := handOver(t, Story, "home").choose("length:apocalypse")
	want(t, "the suggestions", tb.offered(), []rules.ChoiceID{"archetype:hero", "archetype:life-saver", "archetype:shooter", "archetype:another"})
	want(t, "any can be picked", len(tb.choose("archetype:another").offered()), 10)
	tb.choose("archetype:scout", "learn:ghost", "look:red-scarf")
	want(t, "the day", tb.Day, 2)
	want(t, "the stock", tb.Stock, Stock{Resources: 7, Supplies: 5, Luxuries: 3})
	want(t, "the survivor", tb.you().Tracks, Tracks{Wounds: 4, Infection: 1})
	want(t, "the rest", fmt.Sprint(tb.owns("bat"), tb.owns("hunting-rifle"), tb.Vehicle.Kind, tb.Haven), "true truepickup{own-house 0 0 true false 0}")
	want(t, "the people", tb.standings(), []string{"partner ally", "child-1 follower", "child-2 missing", "other dead", "stranger-bank friendly"})
	want(t, "the partner", fmt.Sprint(tb.People[1].Ties, tb.People[1].Fear, tb.People[1].Infection), "2 1 1")
	tb.choose("day:elsewhere")
	for _, id := range []rules.ChoiceID{"go:search:child-2", "go:lead:warehouse", "go:visit:stranger-bank"} {
		want(t, string(id), slices.Contains(tb.offered(), id), true)
	}
	tb.script("discovery", 1, 2, 1, 2, 1, 2).choose("go:search:child-2")
	want(t, "with the lists to go on, one search finds them", tb.person("child-2").Is, isFollower)
	want(t, "the daylight that the search leaves", tb.Today.Light, Daylight-2)

	classic := handOver(t, Classic, "home")
	want(t, "Classic", fmt.Sprint(classic.Stock, classic.standings(), classic.Day), "{7 5 3} [partner ally] 2")
}

func TestEveryEndingHasItsHavenAndItsOpening(t *testing.T) {
	havens := map[dayone.Ending]string{"home": "own-house", "leave": "cabins", "shelter": "offices", "duty": "station", "jail": "station", "dead": "own-house"}
	for _, ending := range dayone.Endings() {
		tb := handOver(t, Story, ending)
		want(t, string(ending), fmt.Sprint(tb.Haven.Kind, tb.saw("opening/"+string(ending))), havens[ending]+"true")
		leftAtHome := slices.ContainsFunc(tb.Errands, func(e Errand) bool { return e.Lead == "home" })
		want(t, "what was at home is here, or is a lead", leftAtHome, !tb.owns("hunting-rifle"))
	}
	heir := handOver(t, Story, "dead")
	want(t, "after a death", heir.standings(), []string{"child-1 follower", "child-2 follower", "other dead", "late dead"})
	want(t, "the partner's own tracks", heir.you().Tracks, Tracks{Infection: 1, Fear: 1})
	if _, err := Inherit(finishedDay("")); err == nil {
		t.Error("an unfinished day was handed over")
	}
}

func TestFoesStandBetweenThePlayerAndAFindOrPassInALine(t *testing.T) {
	tb := sit(t, Story).script("foe", 1, 1, 1, 1, 1, 1).script("discovery", 1, 2, 2, 2, 6, 5).do(act(func(g *Game) { g.goOut("mall", "") }))
	want(t, "the better find is guarded", fmt.Sprint(tb.Today.Find, tb.Today.Foes.Count, tb.Today.Finds), "{supplies 10  <nil> false false} 2 [{resources 1  <nil> false false}]")
	tb = sit(t, Story).script("discovery", 2, 2, 2, 2, 2, 2).do(act(func(g *Game) { g.goOut("mall", "") }))
	want(t, "nothing at stake", fmt.Sprint(tb.saw("passing/zombies"), tb.offered()), "true [hazard:leap prize:leave prize:forage]")
}

func TestOutOfDaylightThePlayerLeavesOrMeetsWorse(t *testing.T) {
	late := func() *table {
		tb := sit(t, Story).rolls("gut-check", hit).script("foe", 1, 1, 1, 1, 1, 1).script("director", 1, 1, 1, 1, 1, 1)
		tb.Today.Light, tb.Today.Finds = 0, []Find{{Kind: resources, Count: 5, Guard: &Foes{Kind: zombies, Count: 3}}}
		return tb.do(explore{})
	}
	want(t, "going home", late().choose("sunset:go-home").saw("home"), true)
	stayed := late().strikes().choose("sunset:stay")
	want(t, "staying tempts fate", stayed.saw("situation/prowlers"), true)
	want(t, "staying meets the dead", stayed.Today.Foes.Kind, zombies)
}

func TestAFavorEarnsARerollAndASecondMeeting(t *testing.T) {
	tb := sit(t, Story).withNothingNew().do(act(func(g *Game) { g.meetInStory(woman) }))
	at, food := tb.Errands[0].At, tb.Stock.Resources
	want(t, "it leads elsewhere", at != tb.Today.At, true)
	tb.script("discovery", 1, 3, 1, 3, 1, 3).script("regard", 1, 2, 2, 2).script("reroll", 2).do(act(func(g *Game) { g.goOut(at, "") }))
	want(t, "after the first", tb.person("woman-1").Is, isFriend)
	tb.choose("meet:talk")
	want(t, "after the second, with three days' food", fmt.Sprint(tb.person("woman-1").Is, tb.Stock.Resources-food), "ally3")
}

func TestDayTwoAlwaysIntroducesSomeone(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.Day = 2
	want(t, "even to someone who stayed in", len(tb.do(night{}).ids(Person.acquainted)), 1)
}

func TestAnOutbreakEndsWithTheEvacuation(t *testing.T) {
	tenth := func() *table {
		tb := atHome(sit(t, Story)).script("gut-check", 6, 6).script("sneak", 6, 6, 6, 6)
		tb.Length, tb.Day = Outbreak, daysOfOutbreak
		return tb.do(dusk{})
	}
	for plan, expected := range map[string]Cause{"evacuate:stay": byChoice, "evacuate:go way:fence-offers-first foes:leave": tooLate, "evacuate:go way:fence-offers-first foes:sneak foes:sneak": evacuated} {
		tb := tenth()
		for id := range strings.FieldsSeq(plan) {
			tb.choose(rules.ChoiceID(id))
		}
		want(t, plan, tb.Cause, expected)
	}
}

func TestMovingOnToughensAndHasScenes(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.Stock.Resources = 6
	tb.withNothingNew().do(moveOn{}).choose("carry:load:1", "hazard:go-round", "hazard:go-round")
	want(t, "CH7", fmt.Sprint(tb.you().limit(), tb.Area.Number, tb.Stock.Resources), "10 2 4")
}

func TestTheTablesAreAsLargeAsPromised(t *testing.T) {
	moves := slices.Clone(advancedMoves)
	for _, a := range archetypes {
		moves = append(moves, a.signature, a.optional[0], a.optional[1])
		want(t, "a stat array", slices.Sorted(slices.Values(a.stats[:])), []int{-1, 0, 1, 2})
	}
	want(t, "archetypes, moves and places", []int{len(archetypes), len(slices.Compact(slices.Sorted(slices.Values(moves)))), len(places)}, []int{10, 38, 17})
	want(t, "enough items, vehicles and people", len(everyItem) >= 40 && len(vehicles) >= 10 && len(roles) >= 30, true)
	findable := foundAt(pockets)
	for _, at := range locations() {
		findable = append(findable, foundAt(at)...)
	}
	for _, id := range everyItem {
		want(t, string(id)+" can be found", slices.Contains(findable, id), true)
	}
}
