package campaign

import (
	"fmt"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/dayone"
)

func TestEachTrackActsOnlyPastItsLimit(t *testing.T) {
	tb := sit(t, Story).rolls("dying-breath", hit)
	tb.you().Archetype = scrapper
	tb.do(act(func(g *Game) { g.hurt(g.you(), world.Damage{N: 11}, "hazard") }))
	want(t, "down at 9 + Grit", tb.saw("move/dying-breath/hit"), false)
	tb.do(act(func(g *Game) { g.hurt(g.you(), claws, "hazard") }))
	want(t, "down past it", tb.saw("move/dying-breath/hit"), true)

	tb = sit(t, Story).script("bite", 6, 1)
	tb.bite(tb.you())
	want(t, "fever at 3", []int{tb.you().Infection, tb.you().Fever}, []int{3, 0})
	tb.bite(tb.you())
	atHome(tb).Haven.Barricade = nightsOfBarricade
	want(t, "no cure past it", tb.choresToDo(), nil)
	for range nightsOfFever + 1 {
		want(t, "alive", tb.Over(), false)
		tb.do(night{})
	}
	want(t, "the cause", tb.Cause, byFever)

	tb = sit(t, Story)
	tb.Today.Haul.Resources, tb.you().Fear = 5, 2
	tb.frighten(tb.you())
	want(t, "the haul at Fear 3", tb.Today.Haul.Resources, 5)
	tb.frighten(tb.you())
	want(t, "the selfish acts past it", tb.do().offered(), []rules.ChoiceID{"panic:bolt", "panic:scream", "panic:straight-home"})
	want(t, "the haul after bolting", tb.choose("panic:bolt").Today.Haul.Resources, 0)
	want(t, "Fear the next morning", atHome(tb).script("night", 6).do(night{}).you().Fear, fearLimit)
}

func TestAnAllysHoardingIsFoundAtTheEndOfTheDay(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.ally("ann", along)
	tb.Stock.Resources, tb.person("ann").Fear = 5, fearLimit
	tb.frighten(tb.person("ann"))
	want(t, "the stores at the time", tb.Stock.Resources, 5)
	want(t, "found by morning", tb.do(dusk{}).saw("breaks/hoards"), true)
}

func TestLoad(t *testing.T) {
	for over, expected := range []string{"0 false", "-1 false", "-1 true"} {
		tb := sit(t, Story)
		tb.you().Archetype, tb.Today.Haul.Supplies = runner, unitsInALoad*(8+2+over)
		m := tb.yourMove("sneak", flat, 0)
		want(t, fmt.Sprint(over, " over"), fmt.Sprint(m.modifier, m.doomed), expected)
		if tb.do(explore{}); m.doomed {
			want(t, "the choice", tb.offered(), []rules.ChoiceID{"load:haul", "load:keep"})
			want(t, "after dropping some", tb.choose("load:haul").Load()-tb.LoadLimit(), 1)
		}
	}
}

func TestArmorAndSeveralAttackers(t *testing.T) {
	var taken [][]int
	for _, armor := range []world.Armor{world.Unarmored, world.Protection, world.LightArmor, world.HeavyArmor} {
		var row []int
		for _, pierce := range []world.Pierce{world.Blunt, world.Piercing, world.ArmorPiercing, world.Ignoring} {
			row = append(row, world.Damage{N: 3, Pierce: pierce}.Against(armor))
		}
		taken = append(taken, row)
	}
	want(t, "M24", taken, [][]int{{3, 3, 3, 3}, {2, 3, 3, 3}, {2, 2, 3, 3}, {2, 2, 2, 3}})
	want(t, "M25", []int{fromSeveral(claws, 3, false).N, fromSeveral(claws, 8, false).N, fromSeveral(claws, 8, true).N}, []int{3, 5, 8})
}

func TestHunger(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.Origin.KeepAlive, tb.Stock.Resources = true, 1
	tb.People = append(tb.People, Person{ID: dayone.Child(1), Is: isFollower})
	tb.ally(dayone.Partner, rest)
	tb.ally("ann", rest).Hungry = 1
	hunger := func() (days []int) {
		tb.supper()
		for _, p := range tb.People {
			days = append(days, p.Hungry)
		}
		return days
	}
	want(t, "the child eats first", hunger(), []int{1, 0, 1, 2})
	hunger()
	want(t, "the penalty is taken once", tb.yourMove("sneak", flat, 0).modifier, -1)
	hunger()
	want(t, "four days kill", fmt.Sprint(tb.person("ann").Is, tb.Over()), "deadfalse")
	tb.you().Hungry = 0
	hunger()
	hunger()
	want(t, "but not those who were promised", []Standing{tb.person(dayone.Partner).Is, tb.person(dayone.Child(1)).Is}, []Standing{isAlly, isFollower})
	hunger()
	hunger()
	want(t, "the cause", tb.Cause, byHunger)
}

func TestRestBarricadeAndConfide(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.you().Tracks = Tracks{Wounds: 9, Fear: 3, Infection: 2}
	for _, expected := range []string{"5 2 2", "1 1 1"} {
		tb.do(act((*Game).stayIn))
		want(t, "M22", fmt.Sprint(tb.you().Wounds, tb.you().Fear, tb.you().Infection), expected)
	}

	tb = atHome(sit(t, Story)).do(eveningsWork{}).choose("chore:barricade")
	tb.note(followed)
	tb.withNothingNew()
	var hits []int
	for range 3 {
		hits = append(hits, tb.do(night{}).Haven.Hits)
	}
	want(t, "M19 buys time, and does not hold forever", fmt.Sprint(tb.Stock.Supplies, hits), "3 [0 0 1]")

	tb = atHome(sit(t, Story))
	tb.ally("ann", rest).Ties, tb.Today.Chores = 3, 2
	tb.withNothingNew().ally("bo", rest)
	tb.Routine.Evenings = askEveryEvening
	want(t, "the confidants", tb.do(chores{}).offered(), []rules.ChoiceID{"chore:barricade", "chore:confide:ann", "chore:confide:bo", "chore:sleep"})
	tb.choose("chore:confide:ann")
	want(t, "M20 and M3", fmt.Sprint(tb.person("ann").Ties, tb.XP, tb.offered()), "0 1 [chore:barricade chore:sleep]")
}

func TestExperience(t *testing.T) {
	for chapter, earned := range map[Chapter]int{{Loss: true}: 1, {}: 2, {Progress: true, Confided: true}: 3} {
		tb := sit(t, Story)
		tb.you().Archetype, tb.Moves, tb.Day, tb.XP, tb.Chapter = scout, []Move{layOfTheLand, ghost}, 5, 3, chapter
		tb.do(dusk{})
		want(t, "XP", tb.XP, 3+earned)
		if earned == 3 {
			want(t, "the advances", len(tb.offered()), 1+len(advancedMoves))
			want(t, "afterward", fmt.Sprint(tb.choose("learn:back-way").XP, tb.knows(backWay), tb.Chapter), "0 true {false false false}")
		}
	}
}

func TestAThirdOfTheFollowersLoseTheirJobsOnceTheDeadSwarm(t *testing.T) {
	for followers, working := range map[int]int{1: 1, 2: 2, 3: 2, 10: 7} {
		tb := evacuatingWith(t, 0, followers)
		want(t, "before the swarm", tb.followersWithAJob(), followers)
		tb.Day = daysBeforeTheySwarm + 1
		want(t, "during it", tb.followersWithAJob(), working)
	}
}
