package campaign

import (
	"fmt"
	"testing"

	"dayone/rules"
)

func TestNothingFoundIsPutAwayUnasked(t *testing.T) {
	for choice, expected := range map[rules.ChoiceID]string{
		"find:swap:pistol": "pack [bow], Haven [pistol], Ally ",
		"find:carry":       "pack [pistol bow], Haven [], Ally ",
		"find:give:ann":    "pack [pistol], Haven [], Ally bow",
		"find:leave":       "pack [pistol], Haven [bow], Ally ",
	} {
		tb := atHome(sit(t, Story)).carry("pistol")
		tb.ally("ann", along)
		tb.pickUp("bow")
		tb.do(sortFinds{}).choose(choice)
		want(t, string(choice), fmt.Sprint("pack ", idsOf(tb.Pack), ", Haven ", idsOf(tb.Stash), ", Ally ", tb.person("ann").Weapon.ID), expected)
	}
}

func idsOf(items []Item) (ids []ItemID) {
	for _, item := range items {
		ids = append(ids, item.ID)
	}
	return ids
}

func TestAnAllyIsEquippedFromTheHaven(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.ally("ann", along).Weapon, tb.Stash = Item{ID: "stick"}, []Item{{ID: "ax"}}
	tb.do(giveOrders{}).choose("order:equip:ann", "equip:give:ax")
	want(t, "her weapon, and what is left", fmt.Sprint(tb.person("ann").Weapon.ID, idsOf(tb.Stash)), "ax[stick]")
}

func TestMovingOnOnFootAsksAboutTheStash(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.Stash = []Item{{ID: "ax"}, {ID: "rope"}}
	tb.do(lastLook{}).choose("stash:take:ax", "stash:abandon")
	want(t, "the pack and the stash", fmt.Sprint(idsOf(tb.Pack), idsOf(tb.Stash)), "[ax] []")
}
