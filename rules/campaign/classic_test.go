package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
)

func TestAllThirtySixDiscoveries(t *testing.T) {
	var chart []string
	for first := 1; first <= 6; first++ {
		var row []string
		for second := 1; second <= 6; second++ {
			find := sit(t, Classic).script("discovery", first, second).discover()
			if find.Row != "" {
				row = append(row, fmt.Sprint(find.Kind, "-", find.Row))
			} else {
				row = append(row, fmt.Sprint(strings.ToUpper(string(find.Kind[:1])), find.Count))
			}
		}
		chart = append(chart, strings.Join(row, " "))
	}
	want(t, "C6", chart, []string{
		"friendly-youth R1 S1 Z1 R2 S2", "friendly-man Z2 R3 S3 Z3 R4", "friendly-woman S4 Z4 R5 S5 Z5",
		"hostile-youth R6 S6 Z6 R7 S7", "hostile-man Z7 R8 S8 Z8 R9", "hostile-woman S9 Z9 R10 S10 Z10",
	})
}

func TestTheFirstWorkedExample(t *testing.T) {
	tb := sit(t, Classic)
	tb.Day, tb.you().Health, tb.you().MostHealth = 0, 11, 11
	z10, s5, woman, z5, r9, z4, z8, s4, z9, z3 := []int{6, 6}, []int{3, 5}, []int{3, 1}, []int{3, 6}, []int{5, 6}, []int{3, 3}, []int{5, 5}, []int{3, 2}, []int{6, 3}, []int{2, 5}
	days := []struct {
		needs, damage, firstPack int
		finds                    []int
		evening                  [4]int
	}{
		{5, 4, 10, slices.Concat(z10, s5, woman), [4]int{7, 0, 0, 0}},
		{5, 0, 5, slices.Concat(z5, r9, z4), [4]int{11, 1, 5, 0}},
		{2, 6, 8, slices.Concat(z8, s4, z9), [4]int{10, 1, 0, 2}},
		{6, 5, 8, slices.Concat(z8, z3, s4), [4]int{5, 1, 0, 0}},
		{3, 5, 10, slices.Concat(s5, z10, z8), [4]int{}},
	}
	for _, day := range days {
		tb.script("needs", day.needs)
	}
	tb.do(dawn{})
	for i, day := range days {
		// The first pack has the initiative and does all of the day's damage. Any second is avoided.
		tb.script("discovery", day.finds...).script("initiative", 1, 2).script("flee", 2, 2)
		for foe := range day.firstPack {
			tb.script("defense", 2, 2-one(foe < day.damage))
		}
		if tb.choose("day:play"); i == 4 {
			break
		}
		if i > 0 {
			tb.script("initiative", 2, 2)
		}
		if tb.choose("fight:flee"); i > 0 {
			tb.choose("fight:avoid")
		}
		want(t, fmt.Sprint("the evening of day ", i+1), [4]int{tb.you().Health, tb.Haven.Hits, tb.Stock.Resources, tb.Stock.Supplies}, day.evening)
	}
	want(t, "the end", fmt.Sprint(tb.Ending, " on day ", tb.Day), "dead on day 5")
}

func TestTheSecondWorkedExample(t *testing.T) {
	tb := sit(t, Classic)
	tb.ally("ann", "").Health = 10
	tb.you().Health = 10
	health := func() int { return tb.you().Health + tb.person("ann").Health }
	tb.script("hostiles", 3).script("foe-health", 2, 2, 1, 2, 4, 4).script("initiative", 1, 2).script("defense", 2, 2, 3, 3, 1, 2)
	tb.do(act(func(g *Game) { g.encounter(Find{Kind: hostile, Row: man}) }))
	want(t, "after the first defense", []int{health(), tb.person("ann").Health}, []int{19, 9})
	tb.script("attack", 4, 4, 2, 4).script("defense", 1, 2, 1, 4, 1, 6).choose("fight:spread")
	want(t, "the hostiles", tb.Today.Foes.Health, []int{2, 2, 8})
	want(t, "after the second", health(), 16)
	tb.script("flee", 2, 2, 1, 3).choose("fight:flee")
	want(t, "after fleeing", health(), 16)
}

func TestFriendliesBecomeFriendsAndAllies(t *testing.T) {
	for _, c := range []struct {
		is    Standing
		faces []int
		to    Standing
	}{
		{isFriendly, []int{1, 3}, isFriend}, {isFriendly, []int{2, 4}, isFriend}, {isFriendly, []int{1, 2}, isFriendly},
		{isFriend, []int{2, 6}, isAlly}, {isFriend, []int{2, 5}, isFriend}, {isFriend, []int{5, 2}, isFriend}, {isFriend, []int{1, 3}, isFriendly},
		// With a third die, a reroll.
		{isFriendly, []int{1, 2, 4}, isFriend}, {isFriend, []int{2, 5, 6}, isAlly}, {isFriend, []int{5, 2, 1}, isFriend}, {isFriend, []int{1, 3, 2}, isFriend},
	} {
		tb := sit(t, Classic).script("regard", c.faces[:2]...).script("reroll", c.faces[2:]...).script("health", 3, 4)
		p := tb.stranger(man)
		p.Is = c.is
		id := p.ID
		tb.befriend(id, len(c.faces) > 2)
		want(t, fmt.Sprint(c), tb.person(id).Is, c.to)
		want(t, "their Health", tb.person(id).Health, 7*one(c.to == isAlly))
		tb.meetRow(man)
		want(t, "strangers met once the row comes up again", tb.Met, 1+one(c.to == isAlly))
	}
}

func TestSixLivingAlliesWin(t *testing.T) {
	for _, dead := range []bool{false, true} {
		tb := sit(t, Classic).script("regard", 2, 2)
		for i := range 5 {
			tb.ally(rules.PersonID(fmt.Sprint("ally-", i)), "")
		}
		if dead {
			tb.die(tb.person("ally-0"), byWounds)
		}
		tb.stranger(woman).Is = isFriend
		tb.befriend("woman-1", false)
		want(t, "the ending", tb.Ending, rules.When(!dead, Won))
	}
}

func TestTheFifthHitCostsTheHavenAndAllItsStock(t *testing.T) {
	tb := sit(t, Classic)
	tb.Today.Needs, tb.Stock, tb.Haven.Hits = 4, Stock{9, 3, 1}, 3
	tb.do(maintain{})
	want(t, "short, the stock is kept", []int{tb.Haven.Hits, tb.Stock.Supplies}, []int{4, 3})
	tb.do(maintain{})
	want(t, "compromised", fmt.Sprint(tb.Haven.Hits, tb.Stock, tb.Haven.Kind == "church"), "0 {0 0 1} false")
}

func TestEachAreaHasItsChartAndItsVisits(t *testing.T) {
	for kind, expected := range map[AreaKind]string{
		village: "6: farmhouse farmhouse pumps pumps general general doctor doctor schoolhouse schoolhouse firehouse",
		town:    "33: base mall house gas apartments motel hardware convenience warehouse school hospital",
		city:    "55: base mall house gas apartments motel hardware convenience warehouse school hospital",
	} {
		tb := sit(t, Classic)
		tb.Area = newArea(kind, 1)
		var chart []string
		for total := 2; total <= 12; total++ {
			chart = append(chart, string(tb.script("location", total/2, total-total/2).rollLocation()))
		}
		visits := 0
		for ; len(tb.Area.open()) > 0; visits++ {
			tb.visit(tb.rollLocation())
		}
		want(t, string(kind), fmt.Sprint(visits, ": ", strings.Join(chart, " ")), expected)
	}
}

func TestMovingOn(t *testing.T) {
	for die, kind := range map[int]AreaKind{1: village, 2: village, 3: town, 4: town, 5: city, 6: city} {
		tb := sit(t, Classic).script("area", die)
		*tb.you() = Person{ID: You, Is: self, Health: 3, MostHealth: 7}
		tb.ally("ann", "")
		tb.stranger(man).Is = isFriend
		tb.Stock, tb.Haven.Hits = Stock{Resources: 8, Supplies: 20}, 4
		tb.do(moveOn{})
		want(t, "the loads", tb.offered(), []rules.ChoiceID{"carry:load:2", "carry:load:1", "carry:load:0"})
		tb.choose("carry:load:1")
		want(t, "afterward", fmt.Sprint(tb.Area.Kind, tb.Stock, tb.Haven.Hits, tb.you().Health, tb.you().MostHealth, len(tb.People)), fmt.Sprint(kind, Stock{6, 6, 0}, 0, 4, 8, 2))
	}
}

func TestPlayingOnStopsForWhatMattersAndAtThirtyDays(t *testing.T) {
	quiet := func() *table {
		tb := sit(t, Classic)
		tb.Area, tb.Day, tb.you().Health, tb.you().MostHealth = newArea(city, 1), 0, 8, 8
		return tb.do(dawn{})
	}
	plenty := slices.Repeat([]int{6, 5}, 3*mostDaysAClick)
	want(t, "with nothing happening", quiet().script("discovery", plenty...).choose("day:play-on").Day, 1+mostDaysAClick)
	hurt := quiet().script("discovery", 6, 6).script("initiative", 1, 2).script("defense", slices.Repeat([]int{1, 2, 2, 2}, 5)...).script("flee", 2, 2)
	want(t, "when hurt", hurt.script("discovery", plenty...).choose("day:play-on").Day, 2)
	asked := quiet().choose("day:orders", "orders:ask", "orders:done").script("discovery", 6, 5, 6, 5, 6, 5, 1, 4).script("initiative", 2, 2).choose("day:play-on")
	want(t, "by a standing order", fmt.Sprint(asked.Day, asked.offered()), "2 [fight:avoid fight:attack]")
}
