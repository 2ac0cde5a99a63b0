package campaign

import (
	"fmt"
	"testing"

	"dayone/rules"
)

// count says how many events had a topic.
func (tb *table) count(topic string) (n int) {
	for _, e := range tb.events {
		n += one(e.Topic() == topic)
	}
	return n
}

func TestTheUnawareAndTheDistractedTakeDamageWithNoRoll(t *testing.T) {
	tb := sit(t, Story).carry("machete").facing(2, false).do(standoff{})
	want(t, "the odds shown", tb.Prompt(rules.Owner).Open()[1].Odds, nil)
	tb.choose("foes:fight")
	want(t, "unaware", fmt.Sprint(len(tb.Today.Foes.Health), tb.events[0].Rolls, tb.Today.Foes.Engaged), "1 [] true")

	tb = sit(t, Story).carry("machete").facing(1, true)
	tb.ally("ann", along)
	tb.do(standoff{}).choose("foes:fight")
	want(t, "distracted", fmt.Sprint(tb.beset(), tb.events[0].Topic(), tb.events[0].Rolls), "falsefoes/distracted[]")
}

func TestBareHandsFinishAnArmoredZombieThatAnAllyHasDistracted(t *testing.T) {
	tb := sit(t, Story).facing(1, true)
	tb.ally("ann", along)
	tb.Today.Foes.Leader = "riot-cop"
	tb.strikeUnaware(tb.blowWith(tb.meleeWeapon()))
	life := tb.Today.Foes.Health[0]
	tb.strikeUnaware(tb.blowWith(tb.meleeWeapon()))
	if len(tb.Today.Foes.Health) > 0 && tb.Today.Foes.Health[0] >= life {
		t.Fatal("the blow did nothing, so a plan would never end")
	}
}

func TestThePlayerChoosesTheWeapon(t *testing.T) {
	armed := func() *table {
		tb := sit(t, Story).carry("bow", "pistol", "machete", "knife").facing(2, false)
		tb.Stock.Resources = 2
		return tb.do(standoff{})
	}
	want(t, "the ways", armed().offered(),
		[]rules.ChoiceID{"foes:sneak", "foes:fight", "foes:shoot:bow", "foes:shoot:pistol", "foes:other-arms", "foes:leave"})
	for choice, expected := range map[rules.ChoiceID]string{"foes:shoot:bow": "noise 0, Resources 2", "foes:shoot:pistol": "noise 1, Resources 1"} {
		tb := armed().choose(choice)
		want(t, string(choice), fmt.Sprint("noise ", tb.Today.Noise, ", Resources ", tb.Stock.Resources), expected)
	}
	want(t, "the weapon that stays in hand", armed().choose("foes:other-arms", "foes:fight:knife").meleeWeapon().ID, "knife")

	tb := armed()
	tb.Today.Foes.Health[0] = 9
	tb.choose("foes:other-arms", "foes:hurl:machete")
	want(t, "a thrown weapon does less, and leaves the hand", fmt.Sprint(9-tb.Today.Foes.Health[0], tb.owns("machete")), "2 false")
}

func TestAPlanPlaysOnUntilSomethingChanges(t *testing.T) {
	tb := sit(t, Story).carry("shovel").facing(3, true).rolls("fight", hit).rolls("fight", hit).rolls("fight", hit).do(standoff{}).choose("foes:fight")
	want(t, "three clean blows", fmt.Sprint(tb.count("move/fight/hit"), tb.beset()), "3 false")

	tb = sit(t, Story).carry("machete").facing(3, true).rolls("fight", partial).script("teeth", 6)
	tb.you().Wounds = 3
	tb.do(standoff{}).choose("foes:fight")
	want(t, "once badly hurt", fmt.Sprint(tb.count("move/fight/partial"), tb.count("move/fight/hit"), tb.beset()), "1 0 true")
}

func TestAnAllyFightsWithTheirOwnArms(t *testing.T) {
	eachBand(t, "ally-fight", func(tb *table) string {
		ann := tb.facing(2, true).ally("ann", along)
		ann.Weapon, tb.Today.Foes.Health[1] = Item{ID: "machete"}, 9
		tb.do(act((*Game).alliesFight))
		return fmt.Sprint("dealt ", 9-tb.Today.Foes.Health[1], ", hurt ", tb.person("ann").Wounds > 0, ", ", tb.offered())
	}, "dealt 3, hurt false, []", "dealt 3, hurt true, []", "dealt 0, hurt false, [rescue:save rescue:leave]")

	tb := sit(t, Story)
	tb.ally("ann", along).Armor = Item{ID: "vest"}
	tb.hurt(tb.person("ann"), fromSeveral(claws, 2, false), "zombies")
	want(t, "wounds through a vest", tb.person("ann").Wounds, claws.N)
}

func TestAnAllysFeverIsADecision(t *testing.T) {
	for choice, expected := range map[rules.ChoiceID]string{
		"fever:watch": "1 Ally, rises false", "fever:carry-on": "1 Ally, rises true", "fever:send-away": "0 Ally, rises false", "fever:end-it": "0 Ally, rises false",
	} {
		tb := atHome(sit(t, Story))
		tb.ally("ann", work).Tracks = Tracks{Infection: 4, Fever: 1}
		allies := tb.do(act((*Game).askAboutFevers)).choose(choice).Allies()
		if allies > 0 {
			tb.do(act(func(g *Game) { g.die(g.person("ann"), byFever) }))
		}
		want(t, string(choice), fmt.Sprint(allies, " Ally, rises ", tb.saw("risen")), expected)
	}
}

func TestAnAllyWhomTheDeadKillGetsUp(t *testing.T) {
	eachBand(t, "lay-to-rest", func(tb *table) string {
		tb.facing(1, true).ally("ann", along)
		tb.do(act(func(g *Game) { g.die(g.person("ann"), byWounds) })).choose("risen:yourself")
		return fmt.Sprint("wounds ", tb.you().Wounds, ", bitten ", tb.you().Infection > 0)
	}, "wounds 0, bitten false", "wounds 2, bitten false", "wounds 0, bitten true")
}
