package campaign

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"dayone/rules"
)

// eachBand plays a move once in each, and compares what came of it with the rule's three columns.
func eachBand(t *testing.T, move string, play func(*table) string, onHit, onPartial, onMiss string) {
	t.Helper()
	for band, expected := range map[Band]string{hit: onHit, partial: onPartial, miss: onMiss} {
		tb := sit(t, Story).rolls(move, band).strikes()
		want(t, fmt.Sprint(move, " on a ", band), play(tb), expected)
		want(t, "it was told", tb.saw(fmt.Sprint("move/", move, "/", band)), true)
	}
}

func TestTheBandsAndTheirOdds(t *testing.T) {
	var bands []Band
	for _, total := range []int{6, 7, 9, 10} {
		bands = append(bands, move{modifier: 2}.band(total-2))
	}
	want(t, "M6", bands, []Band{miss, partial, partial, hit})
	odds := move{modifier: 1}.odds()
	want(t, "in 36ths", []float64{math.Round(36 * odds[0].P), math.Round(36 * odds[1].P), math.Round(36 * odds[2].P)}, []float64{10, 16, 10})

	tb := sit(t, Story)
	tb.you().Archetype, tb.you().Hungry, tb.Forward = scout, 2, -1
	first := tb.yourMove("sneak", brains, 0)
	tb.rollMove(first)
	want(t, "forward is used up, and ongoing stays", []int{first.modifier, tb.yourMove("sneak", brains, 0).modifier}, []int{0, 1})
}

func TestSneak(t *testing.T) {
	eachBand(t, "sneak", func(tb *table) string {
		tb.facing(2, false).rolls("scrounge", hit).do(explore{}).choose("foes:sneak")
		return fmt.Sprint("haul ", tb.Today.Haul.Resources, ", found ", tb.beset(), ", suspected ", tb.did(suspected), ", wounds ", tb.you().Wounds)
	}, "haul 6, found false, suspected false, wounds 0", "haul 6, found false, suspected true, wounds 0", "haul 0, found true, suspected false, wounds 2")
}

func TestRunForIt(t *testing.T) {
	running := func(tb *table) *table {
		tb.Today.Haul = Stock{Resources: 8}
		return tb.facing(2, true).do(explore{}).choose("foes:run")
	}
	eachBand(t, "run-for-it", func(tb *table) string { return fmt.Sprint(running(tb).offered(), tb.you().Wounds) },
		"[hazard:climb-the-racks prize:leave prize:forage] 0", "[run:haul run:struck run:followed run:lost] 0", "[foes:fight foes:run] 2")
	for price, expected := range map[rules.ChoiceID]string{"run:haul": "4 0 false 3", "run:struck": "8 2 false 3", "run:followed": "8 0 true 3", "run:lost": "8 0 false 1"} {
		tb := running(sit(t, Story).rolls("run-for-it", partial)).choose(price)
		want(t, string(price), fmt.Sprint(tb.Today.Haul.Resources, tb.you().Wounds, tb.did(followed), tb.Today.Light), expected)
		want(t, "away", tb.beset(), false)
	}
}

func TestFight(t *testing.T) {
	// Against two hostiles with 4 life each, who deal 2 and 1 for the second.
	with := func(mine, theirs ItemID) func(*table) string {
		return func(tb *table) string {
			tb.Stock.Resources, tb.Today.Foes = 5, Foes{Kind: hostile, Count: 2, Health: []int{4, 4}, Weapon: theirs, Faced: true, Engaged: true}
			tb.carry(mine).do(act(func(g *Game) { g.fight(g.blowWith(Item{ID: mine})) }))
			return fmt.Sprint("dealt ", 4-tb.Today.Foes.Health[0], ", took ", tb.you().Wounds)
		}
	}
	eachBand(t, "fight", with("machete", "tire-iron"), "dealt 3, took 0", "dealt 3, took 3", "dealt 0, took 3")
	eachBand(t, "fight", with("shovel", "tire-iron"), "dealt 3, took 0", "dealt 2, took 0", "dealt 0, took 3")
	eachBand(t, "fight", with("pistol", "tire-iron"), "dealt 2, took 0", "dealt 1, took 0", "dealt 0, took 3")
	eachBand(t, "fight", with("pistol", "pistol"), "dealt 2, took 0", "dealt 2, took 3", "dealt 0, took 3")
	eachBand(t, "fight", with("hunting-rifle", "pistol"), "dealt 3, took 0", "dealt 2, took 0", "dealt 0, took 3")
}

func TestSaveTheDay(t *testing.T) {
	saving := func(tb *table) *table {
		tb.ally("ann", along)
		return tb.facing(3, true).script("teeth", 6).do(rescue{"ann"}).choose("rescue:save")
	}
	state := func(tb *table) string {
		return fmt.Sprint("ann ", tb.person("ann").Wounds, ", you ", tb.you().Wounds, ", ties ", tb.person("ann").Ties)
	}
	eachBand(t, "save-the-day", func(tb *table) string { return fmt.Sprint(state(saving(tb)), tb.offered()) },
		"ann 0, you 0, ties 1[]", "ann 0, you 0, ties 0[rescue:take-it rescue:soften rescue:warn]", "ann 3, you 3, ties 0[]")
	for choice, expected := range map[rules.ChoiceID]string{
		"rescue:take-it": "ann 0, you 3, ties 1", "rescue:soften": "ann 2, you 0, ties 0", "rescue:warn": "ann 0, you 0, ties 0",
	} {
		// A 6 is only saved by the +1.
		want(t, string(choice), state(saving(sit(t, Story).rolls("save-the-day", partial).rolls("break-free", miss)).choose(choice)), expected)
	}
}

func TestGutCheck(t *testing.T) {
	eachBand(t, "gut-check", func(tb *table) string {
		tb.facing(3, false).Today.Foes.Faced = false
		tb.do(explore{})
		return fmt.Sprint("forward ", tb.Forward, ", fear ", tb.you().Fear)
	}, "forward 0, fear 0", "forward -1, fear 0", "forward 0, fear 1")
}

func TestDyingBreath(t *testing.T) {
	down := func(prepare func(*table)) func(*table) string {
		return func(tb *table) string {
			prepare(tb)
			tb.you().Wounds = baseLimit
			tb.do(act(func(g *Game) { g.hurt(g.you(), claws, "zombies") }))
			return fmt.Sprint(tb.Ending, min(tb.you().Wounds, baseLimit*one(!tb.Over())))
		}
	}
	eachBand(t, "dying-breath", down(func(tb *table) { tb.facing(1, true).ally("ann", along).Ties = 1 }), "9", "9", "dead0")
	eachBand(t, "dying-breath", down(func(tb *table) { tb.Stock.Resources = 1 }), "9", "9", "dead0")
	// Only a miss kills, even alone among them with nothing to dress the wound.
	eachBand(t, "dying-breath", down(func(tb *table) { tb.facing(1, true) }), "9", "9", "dead0")
}

func atHome(tb *table) *table {
	tb.Today, tb.Stock = Today{Part: evening, Chores: 1}, Stock{Resources: 5, Supplies: 5}
	return tb
}

func TestTreating(t *testing.T) {
	treat := func(choice rules.ChoiceID) func(*table) string {
		return func(tb *table) string {
			atHome(tb).you().Tracks = Tracks{Wounds: 5, Infection: 3}
			tb.do(eveningsWork{}).choose(choice)
			return fmt.Sprint(tb.you().Wounds, tb.you().Infection, tb.Stock.Resources)
		}
	}
	eachBand(t, "treat-fleshwounds", treat("treat:fleshwounds:you"), "2 3 4", "3 3 4", "4 3 4")
	eachBand(t, "treat-infection", treat("treat:infection:you"), "5 1 4", "5 2 4", "5 3 4")

	tb := atHome(sit(t, Story))
	tb.you().Infection, tb.Errands = 1, []Errand{{Kind: need, Lead: antibiotics, At: "mall"}}
	want(t, "once one thing is needed, only that will do", tb.do(eveningsWork{}).offered(), []rules.ChoiceID{"chore:barricade", "chore:sleep"})
}

func TestFixSomething(t *testing.T) {
	fixing := func(tb *table) *table {
		atHome(tb).Haven.Hits = 2
		return tb.script("catch", 1, 1, 1, 1, 1, 1).do(eveningsWork{}).choose("fix:haven")
	}
	eachBand(t, "fix-something", func(tb *table) string { return fmt.Sprint(fixing(tb).Haven.Hits, tb.Stock.Supplies, tb.offered()) },
		"1 4 [catch:stock catch:time catch:flimsy]", "1 3 []", "2 4 []")
	for choice, expected := range map[rules.ChoiceID]string{"catch:stock": "3 0 false", "catch:time": "4 1 false", "catch:flimsy": "4 0 true"} {
		tb := fixing(sit(t, Story).rolls("fix-something", hit)).choose(choice)
		want(t, string(choice), fmt.Sprint(tb.Stock.Supplies, tb.Weary, tb.Haven.Flimsy), expected)
	}
}

func TestScrounge(t *testing.T) {
	scrounging := func(tb *table) *table {
		tb.Routine.Searching = askEverySearch
		return tb.script("wheels", 1).do(act(func(g *Game) { g.scrounge(suppliesOf(7)) }))
	}
	state := func(tb *table) string {
		return fmt.Sprint(tb.Today.Haul.Supplies, tb.Today.Light, tb.saw("situation/prowlers"), tb.offered())
	}
	eachBand(t, "scrounge", func(tb *table) string { return state(scrounging(tb)) }, "7 3 false []", "0 3 false [scrounge:all scrounge:some]", "7 2 true []")
	for choice, expected := range map[rules.ChoiceID]string{"scrounge:all": "7 2 false []", "scrounge:some": "3 3 false []"} {
		want(t, string(choice), state(scrounging(sit(t, Story).rolls("scrounge", partial)).choose(choice)), expected)
	}
	for helpers, bonus := range []int{0, 1, 2, 2} {
		tb := sit(t, Story)
		for i := range helpers {
			tb.ally(rules.PersonID(fmt.Sprint(i)), along)
		}
		want(t, "the helpers' bonus", scrounging(tb).events[0].Facts.Get("modifier"), rules.Value(rules.Number(bonus)))
	}
}

func TestHuntAndForage(t *testing.T) {
	eachBand(t, "hunt-and-forage", func(tb *table) string {
		tb.Today = Today{Part: morning, Light: Daylight}
		tb.script("meals", 5, 2).do(forageAtDawn{}).choose("forage:one")
		return fmt.Sprint(tb.Today.Fed, tb.saw("situation/prowlers"))
	}, "5 false", "2 false", "0 true")
	var bonuses []int
	for _, choice := range []rules.ChoiceID{"forage:one", "forage:two", "forage:three"} {
		modifier, _ := sit(t, Story).do(forageAtDawn{}).choose(choice).events[1].Facts.Get("modifier").(rules.Number)
		bonuses = append(bonuses, int(modifier))
	}
	want(t, "by the hour", bonuses, []int{0, 1, 2})
}

func TestLeap(t *testing.T) {
	leaping := func(tb *table) *table {
		tb.Today.At = "mall"
		return tb.carry("riot-gear", "knife").do(temptation{}).choose("hazard:leap")
	}
	eachBand(t, "leap", func(tb *table) string {
		return fmt.Sprint(leaping(tb).did(wonPrize), tb.you().Wounds, len(tb.offered()))
	}, "true 0 0", "true 0 2", "false 5 0")
	tb := leaping(sit(t, Story).rolls("leap", partial)).choose("landing:ankle").facing(1, true).do(standoff{})
	want(t, "on a turned ankle", slices.Contains(tb.offered(), "foes:run"), false)
}

func TestEveryPlacesHazardCostsOnceOrTwice(t *testing.T) {
	for _, h := range hazards() {
		if h == leap {
			continue
		}
		var costs []int
		for _, band := range []Band{hit, partial, miss} {
			tb := sit(t, Story).rolls(h.name, band)
			tb.Stock.Resources = 9
			want(t, h.name+" gets through", tb.brave(h, tb.hazardMove(h)), band != miss)
			costs = append(costs, tb.you().Wounds+tb.you().Fear+tb.Today.Noise+9-tb.Stock.Resources+Daylight-tb.Today.Light+tb.Today.Foes.Count)
		}
		if costs[0] != 0 || costs[1] == 0 || costs[2] <= costs[1] {
			t.Errorf("%s costs %v", h.name, costs)
		}
	}
}
