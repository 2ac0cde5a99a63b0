package dayone

import (
	"slices"

	"dayone/rules"
)

var (
	boxStoreShelves = []Good{food, water, clothes, equipment, luxuries}
	// A die says what is left in sporting goods; on 4 to 6 nothing is.
	sportingGoods = [6]Weapon{shotgun, ax, bat}
)

const roundsInABox = 6

// goShopping gives the player what either shop has left (D14), and lets them pick if there is a choice (DH14).
func (g *Game) goShopping(r result) {
	if r.empty() {
		return
	}
	s := shop{Items: g.Rep}
	if r == pickedOver {
		s.Items -= itemsPickedOver
	}
	if g.At.Kind == boxStore {
		die := g.roll("sporting-goods", 1, atMost(3))[0]
		if weapon := sportingGoods[die-1]; !slices.Contains(g.Weapons, weapon) {
			s.Weapon = weapon
		}
	} else {
		// Where there is only food, there is nothing to pick.
		g.Pack.add(Stock{food: s.Items})
		s.Items = 0
	}
	g.keepShopping(s)
}

func (g *Game) keepShopping(s shop) {
	if s.Items > 0 || g.Pack[cash] > 0 {
		g.then(s)
	} else {
		g.emit("shop", "done")
	}
}

// shop is one pick: free while Items last, and then one for each luxury held as cash.
type shop struct {
	Items  int
	Weapon Weapon
	Picked int
}

func (s shop) Run(g *Game) {
	detail := "pick"
	if s.Items == 0 {
		detail = "cash"
	}
	g.emit("shop", detail, rules.Num("items", s.Items), rules.Num("picked", s.Picked), rules.Is("on-sale", s.Weapon))
}

func (s shop) Options(g *Game) []option {
	if g.At.Kind == supermarket {
		spent := g.Pack[cash]
		buy := offer("shop", "food", spendOnFood{}).WithEffects(rules.Amount{Of: food.String(), N: spent}, rules.Amount{Of: cash.String(), N: -spent})
		return []option{buy, offer("shop", "done", leaveShop{})}
	}
	var options []option
	stock := func(o option, gain string) {
		o.Effects = []rules.Amount{{Of: gain, N: 1}}
		if s.Items == 0 {
			o.Effects = append(o.Effects, rules.Amount{Of: cash.String(), N: -1})
		}
		o.Facts = rules.Facts{rules.Is("on-sale", s.Weapon), rules.Num("items", s.Items)}
		options = append(options, o)
	}
	for _, good := range boxStoreShelves {
		stock(offer("shop", good.String(), take{Shop: s, Good: good}), good.String())
	}
	if s.Weapon != "" {
		stock(offer("shop", "weapon", take{Shop: s, Weapon: true}), string(s.Weapon))
	}
	if s.Items == 0 {
		options = append(options, offer("shop", "done", leaveShop{}))
	}
	return options
}

// take picks a good, or else the weapon.
type take struct {
	Shop   shop
	Good   Good
	Weapon bool
}

func (t take) Run(g *Game) {
	s := t.Shop
	if s.Items > 0 {
		s.Items--
	} else {
		g.Pack.add(Stock{cash: -1})
	}
	s.Picked++
	if !t.Weapon {
		g.Pack[t.Good]++
		g.emit("take", t.Good.String())
	} else {
		g.arm(s.Weapon)
		if s.Weapon.isGun() {
			g.Pack.gain(rounds, roundsInABox)
		}
		g.emit("take", string(s.Weapon))
		s.Weapon = ""
	}
	g.keepShopping(s)
}

// spendOnFood buys a unit for each luxury held as cash (DH14).
type spendOnFood struct{}

func (spendOnFood) Run(g *Game) {
	g.Pack.add(Stock{food: g.Pack[cash], cash: -g.Pack[cash]})
	g.emit("take", food.String())
	g.emit("shop", "done")
}

type leaveShop struct{}

func (leaveShop) Run(g *Game) { g.emit("shop", "done") }
