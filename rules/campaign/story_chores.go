package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// chores asks what the evening is for, as long as there is time and anything to do.
type chores struct{}

func (chores) Run(g *Game) {
	if slices.ContainsFunc(g.choresToDo(), func(o option) bool { return o.Locked == "" }) {
		g.then(eveningsWork{})
	}
}

type eveningsWork struct{}

func (eveningsWork) Run(g *Game) { g.emit("chores", "") }

const mostChoresOffered = 4

func (eveningsWork) Options(g *Game) []option {
	options := g.choresToDo()
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(one(a.Locked != ""), one(b.Locked != "")) })
	return append(options[:min(len(options), mostChoresOffered)], offer("chore", "sleep", func(g *Game) { g.emit("chores", "done") }))
}

// spendEvening uses the time for one chore, and asks about the next.
func spendEvening(g *Game) {
	g.Today.Chores--
	g.then(chores{})
}

// choresToDo lists them, most pressing first.
func (g *Game) choresToDo() (options []option) {
	free := g.knows(triage) && !g.did("triaged")
	if g.Today.Chores <= 0 && !free {
		return nil
	}
	after := spendEvening
	if free {
		after = func(g *Game) {
			g.note("triaged")
			g.then(chores{})
		}
	}
	g.each(Person.pc, func(p *Person) {
		if p.Infection > 0 && p.Fever == 0 {
			options = append(options, g.treatment(p, infection, after).LockedBy(rules.When(g.needs(antibiotics), antibiotics)))
		}
	})
	if g.Today.Chores > 0 {
		options = append(options, g.domesticChores()...)
	}
	hurt := g.ids(func(p Person) bool { return p.pc() && p.Wounds > 0 })
	slices.SortStableFunc(hurt, func(a, b rules.PersonID) int {
		return g.person(b).Wounds + 2*one(b == You) - g.person(a).Wounds - 2*one(a == You)
	})
	for _, id := range hurt[:min(len(hurt), 2)] {
		options = append(options, g.treatment(g.person(id), wounds, after))
	}
	if g.Today.Chores > 0 {
		options = slices.Concat(options, g.repairs(), g.housework())
	}
	return options
}

type ailment string

const (
	wounds    ailment = "fleshwounds"
	infection ailment = "infection"
)

// treatment is M13 or M14.
func (g *Game) treatment(p *Person, what ailment, after act) option {
	id, price := p.ID, Stock{Resources: 1}
	help := min(one(g.has(world.Heals))+g.skills(Person.ally, func(s skill) int { return s.treat }), 1)
	return about(id, g.costing(price, gamble("treat", string(what), g.yourMove("treat-"+string(what), brains, help), func(g *Game, m move) {
		g.pay(price)
		r, p := g.attempt(m), g.person(id)
		if what == wounds {
			p.Wounds = max(p.Wounds-byBand(r.Band, 3, 2, 1), 0)
		} else {
			p.Infection = max(p.Infection-byBand(r.Band, 2, 1, 0), 0)
		}
		after(g)
		g.tell(r, who(p)...)
	}, who(p)...)))
}

// What can be fixed, besides an item.
const (
	theHaven   = "haven"
	theVehicle = "vehicle"
)

// repairs is M15.
func (g *Game) repairs() (options []option) {
	add := func(name, what string, locked string) {
		price := Stock{Supplies: 1}
		facts := []rules.Fact{rules.Is("what", name), rules.Is("item", rules.When(name == "item", what))}
		options = append(options, g.costing(price, gamble("fix", name, g.yourMove("fix-something", brains, one(g.has(world.Repairs))), func(g *Game, m move) {
			g.pay(price)
			spendEvening(g)
			g.fix(what, g.make(m, facts...))
		}, facts...)).LockedBy(locked))
	}
	if g.Haven.Hits > 0 {
		add(theHaven, theHaven, rules.When(g.needs(hinges), hinges))
	}
	if i := slices.IndexFunc(slices.Concat(g.Pack, g.Stash), func(i Item) bool { return i.Broken }); i >= 0 {
		add("item", string(slices.Concat(g.Pack, g.Stash)[i].ID), "")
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
		g.Haven.Hits = max(g.Haven.Hits-1-one(masterly), 0)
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
			g.pay(more)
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

// M19: a Supply for each way in.
const (
	entrances           = 2
	nightsOfBarricade   = 8
	nightsAnAttackCosts = 3
)

// housework is the chores that need no roll.
func (g *Game) housework() (options []option) {
	add := func(name string, price Stock, do act, facts ...rules.Fact) option {
		return g.costing(price, offer("chore", name, func(g *Game) {
			g.pay(price)
			spendEvening(g)
			g.emit("chore", name, facts...)
			do(g)
		}, facts...))
	}
	if g.Haven.Barricade == 0 {
		options = append(options, add("barricade", Stock{Supplies: entrances}, func(g *Game) { g.Haven.Barricade = nightsOfBarricade }))
	}
	// M20, with whoever is closest to the next step of Ties.
	if allies := g.ids(Person.ally); len(allies) > 0 && !g.Chapter.Confided {
		id := slices.MaxFunc(allies, func(a, b rules.PersonID) int { return g.person(a).Ties - g.person(b).Ties })
		options = append(options, add("confide", Stock{}, func(g *Game) {
			g.Chapter.Confided = true
			g.bond(g.person(id))
		}, who(g.person(id))...))
	}
	if g.Haven.Generator && !g.did("generator") && g.Haven.Hits+g.you().Wounds > 0 {
		options = append(options, add("generator", Stock{Supplies: 1}, func(g *Game) {
			g.note("generator")
			g.Today.Chores, g.Today.Noise = g.Today.Chores+2, g.Today.Noise+1
		}))
	}
	if stock := g.Stock; g.knows(quartermaster) && stock.Supplies > stock.Resources+4 {
		options = append(options, add("to-resources", Stock{Supplies: 4}, func(g *Game) { g.Stock.Resources += 3 }))
	} else if g.knows(quartermaster) && stock.Resources > stock.Supplies+4 {
		options = append(options, add("to-supplies", Stock{Resources: 4}, func(g *Game) { g.Stock.Supplies += 3 }))
	}
	return options
}
