package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// What can be fixed, besides an item.
const (
	theHaven   = "haven"
	theVehicle = "vehicle"
)

// repairs lists the options of fixing the Haven, a broken item and the vehicle (M15).
func (g *Game) repairs() (options []option) {
	add := func(name, what string, locked string) {
		price := Stock{Supplies: 1}
		facts := []rules.Fact{rules.Is("what", name), rules.Is("item", rules.When(name == "item", what))}
		m := g.yourMove("fix-something", brains, g.bonusFrom(world.Repairs))
		o := gamble("fix", name, m, func(g *Game, m move) {
			g.payFor(housework, price)
			spendEvening(g)
			g.fix(what, g.rollMove(m, facts...))
		}, facts...)
		options = append(options, g.costing(price, o).LockedBy(locked))
	}
	if g.Haven.Hits > 0 {
		add(theHaven, theHaven, rules.When(g.needs(hinges), hinges))
	}
	owned := slices.Concat(g.Pack, g.Stash)
	if i := slices.IndexFunc(owned, func(i Item) bool { return i.Broken }); i >= 0 {
		add("item", string(owned[i].ID), "")
	}
	if g.Vehicle.Damage > 0 {
		add(theVehicle, theVehicle, "")
	}
	return options
}

func (g *Game) fix(what string, band Band) {
	if band == miss {
		return
	}
	masterly := band == hit && g.knows(builtToLast)
	switch what {
	case theHaven:
		mended := 1
		if masterly {
			mended = 2
		}
		g.Haven.Hits = max(g.Haven.Hits-mended, 0)
	case theVehicle:
		g.Vehicle.Damage = 0
	default:
		g.setBroken(ItemID(what), false)
	}
	switch {
	case masterly:
	case band == hit:
		g.then(catch{what})
	default:
		open := slices.DeleteFunc(catch{what}.Options(g), func(o option) bool { return o.Locked != "" })
		g.then(pick(g, "catch", open).Then...)
	}
}

func (c *Camp) setBroken(id ItemID, broken bool) {
	for _, list := range [][]Item{c.Pack, c.Stash} {
		if i := slices.IndexFunc(list, func(i Item) bool { return i.ID == id }); i >= 0 {
			list[i].Broken = broken
		}
	}
}

// A catch is what a repair costs besides: the player picks it on a 10+, and the director on a 7–9.
type catch struct{ What string }

func (catch) Run(*Game) {}

func (s catch) Options(g *Game) []option {
	more := Stock{Supplies: 1}
	late := offer("catch", "time", func(g *Game) {
		g.Weary = 1
		g.emit("catch", "time")
	})
	late.Effects = []rules.Amount{{Of: "daylight", N: -1}}
	return []option{
		g.costing(more, offer("catch", "stock", func(g *Game) {
			g.payFor(housework, more)
			g.emit("catch", "stock")
		})),
		late,
		offer("catch", "flimsy", func(g *Game) {
			g.emit("catch", "flimsy")
			switch {
			case s.What == theHaven:
				g.Haven.Flimsy = true
			case g.d6("repair") > 2:
			case s.What == theVehicle:
				g.Vehicle.Damage++
				g.emit("catch", "fails")
			default:
				g.setBroken(ItemID(s.What), true)
				g.emit("catch", "fails")
			}
		}),
	}
}
