package campaign

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

func (tb *table) groupDoes(next world.Act) *table {
	return tb.do(act(func(g *Game) { want(tb.t, string(next)+" can be done", g.carryOut(next), true) }))
}

func (tb *table) marked(m mark) []Location {
	return tb.Area.placesWhere(func(s Site) bool { return tb.markAt(s.At) == m })
}

// deadMet returns how many are met at the warehouse, where the chart says four.
func (tb *table) deadMet() int {
	tb.script("foe", 1, 1, 1, 1, 1, 1).confront(Foes{Kind: zombies, Count: 4})
	return tb.Today.Foes.Count
}

func TestAGroupDoesWhatItsGoalCallsForEveryThirdDay(t *testing.T) {
	for id, expected := range map[GroupID]string{
		"wedding-guests": "[0 neighbors/clear 3 neighbors/move 6 neighbors/gather 9 neighbors/settle]",
		"night-bakers":   "[0 neighbors/gather 3 neighbors/clear 6 neighbors/gather 9 neighbors/settle]",
		"wardens":        "[0 gang/posts 3 gang/posts 6 gang/fortifies 9 gang/posts]",
		"repo-men":       "[0 gang/strips 3 gang/posts 6 gang/strips 9 gang/strips]",
	} {
		tb := sit(t, Story).inTown("", id)
		if groups[id].Drives != "" {
			tb.inTown(id, "")
		}
		var acts []string
		for day := range 10 {
			tb.events = nil
			for _, e := range tb.do(act(func(g *Game) { g.stirGroups() })).events {
				acts = append(acts, fmt.Sprint(day, " ", e.Topic()))
			}
			tb.Day++
		}
		want(t, string(id), fmt.Sprint(acts), expected)
	}
}

func TestNeighborsClearAPlaceOrLeaveAWarning(t *testing.T) {
	withAPack := func() *table {
		tb := sit(t, Story).inTown("wardens", "altos")
		tb.Day = 5 // before the dead swarm
		tb.Area.addDead(4, "warehouse")
		return tb
	}
	want(t, "with the pack", withAPack().deadMet(), 8)
	want(t, "after a warning", withAPack().groupDoes(world.Warn).deadMet(), 4)
	tb := withAPack().groupDoes(world.Clear)
	want(t, "once cleared", tb.deadMet(), 2)
	tb.Day += daysAMarkLasts
	want(t, "and some days later", tb.deadMet(), 4)
}

func TestNeighborsMoveUntilTheySettle(t *testing.T) {
	tb := sit(t, Story).inTown("wardens", "altos").groupDoes(world.Move)
	home := *tb.Area.frontFor(theirShelter)
	want(t, "they have left the school clear", fmt.Sprint(home.At != "school", tb.marked(cleared)), "true [school]")
	want(t, "and still ask for help", tb.business(home), "altos")
	tb.groupDoes(world.Settle)
	want(t, "settled, they trade and stay", fmt.Sprint(tb.business(home), " ", tb.neighborsCanMove()), "market false")
}

func TestWhatNeighborsGatherMakesOneTradeBetter(t *testing.T) {
	tb := sit(t, Story).inTown("wardens", "altos").groupDoes(world.Gather)
	tb.Stock.Luxuries = 2
	want(t, "the first", tb.playing(marketDay).choose("way:market-treats").Today.Haul.Resources, 6)
	want(t, "and the second", tb.playing(marketDay).choose("way:market-treats").Today.Haul.Resources, 6+4)
}

func TestAGangsTollIsMetUntilItIsBeatenOrThereIsATruce(t *testing.T) {
	tolling := func() *table {
		tb := sit(t, Story).inTown("wardens", "altos").groupDoes(world.TakeTolls)
		tb.Today.At = tb.marked(tolled)[0]
		return tb
	}
	want(t, "the toll", tolling().do(explore{}).offered(), []rules.ChoiceID{"way:toll-post-back-way", "way:toll-post-refuse"})
	tb := tolling()
	tb.Area.Gang.record(truce)
	want(t, "under a truce", len(tb.marked(tolled)), 0)
	tb = tolling()
	tb.outfought(Foes{Kind: hostile, Gang: true, Boss: "man-foe-1"})
	want(t, "once beaten", len(tb.marked(tolled)), 0)
}

func TestAGangThatFortifiesHasMoreGuards(t *testing.T) {
	tb := sit(t, Story).inTown("deacons", "altos").groupDoes(world.Fortify).do(act((*Game).confrontChief))
	want(t, "at the camp", tb.Today.Foes.Count, atCamp+1)
}

func TestTheOptionOfGoingSomewhereHasItsNews(t *testing.T) {
	tb := sit(t, Story).inTown("wardens", "altos")
	tb.Area.addDead(4, "warehouse")
	tb.Today.Offered = []Location{"warehouse"}
	open := tb.groupDoes(world.Warn).do(whereTo{}).Prompt(rules.Owner).Open()
	facts := open[slices.IndexFunc(open, func(c rules.Choice) bool { return c.ID == "go:scavenge:warehouse" })].Facts
	want(t, "the news", fmt.Sprint(facts.Get("mark"), " ", facts.Get("dead-there")), "warned 4")
}

func TestAMotiveChangesWhatAFoeDoes(t *testing.T) {
	meeting := func(tb *table, leader FoeID) string {
		tb.confront(Foes{Kind: hostile, Count: 2, Leader: leader, Boss: "man-foe-1"})
		tb.do(act((*Game).face))
		return fmt.Sprintf("near %d, engaged %t, forward %d, noise %d", len(tb.Today.Foes.Health), tb.Today.Foes.Engaged, tb.Forward, tb.Today.Noise)
	}
	for leader, expected := range map[FoeID]string{
		"scum-bag":    "near 1, engaged true, forward 0, noise 0",
		"bad-ass":     "near 1, engaged true, forward 0, noise 0",
		"goon":        "near 1, engaged false, forward -1, noise 0",
		"drunk":       "near 1, engaged false, forward 1, noise 0",
		"wrecker":     "near 1, engaged false, forward 0, noise 1",
		"dog-handler": "near 1, engaged false, forward 0, noise 0",

		"false-deputy": "near 2, engaged false, forward 0, noise 0",
	} {
		want(t, string(leader), meeting(sit(t, Story), leader), expected)
	}
	tb := sit(t, Story).carry("pistol")
	tb.Stock.Resources = 5
	want(t, "a gun is not easy pickings", meeting(tb, "scum-bag"), "near 0, engaged false, forward 0, noise 0")
	tb = sit(t, Story)
	tb.Today.Haul.Resources = 2
	want(t, "a dog smells food", meeting(tb, "dog-handler"), "near 1, engaged true, forward 0, noise 0")
	want(t, "and can be fed", len(tb.playing(parley).choose("way:parley-feed").Today.Foes.Health), 0)

	for leader, stands := range map[FoeID]bool{"companion": true, "follower": false} {
		tb = sit(t, Story)
		meeting(tb, leader)
		want(t, string(leader)+" makes a stand", tb.choose("way:holdouts-force").beset(), stands)
	}
}

func TestAGameCanBeSavedInAFightForTheRichestStores(t *testing.T) {
	tb := sit(t, Story).inTown("repo-men", "altos")
	for range mostLaidBy + 1 {
		tb.groupDoes(world.Strip)
	}
	saved, err := tb.do(act((*Game).confrontChief), explore{}).Save()
	must(t, err)
	loaded, err := Load(saved)
	must(t, err)
	want(t, "their stores", loaded.Today.Find.Count, 16)
}
