package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
)

type comeHome struct{}

func (comeHome) Run(g *Game) {
	t := &g.Today
	haul, out := t.Haul, t.At != ""
	g.Stock = g.Stock.plus(haul)
	t.Haul = Stock{}
	t.At, t.Part = "", evening
	if out {
		g.Story.Guests = nil
		g.emit("home", "", rules.Num("haul", haul.bulk()))
	}
	g.followOrders()
}

func (story) evening(g *Game) {
	g.supper()
	g.then(sortFinds{}, quietMoment{inTheEvening}, lateEvening{}, lateSupper{}, chores{}, night{})
	g.askAboutFevers()
}

const daysThatStarve = 4

// starvesTonight reports whether one more missed supper will kill someone.
func (c *Camp) starvesTonight(p Person) bool {
	return p.eats() && p.Hungry >= daysThatStarve-1 && !c.promised(&p)
}

// lateSupper feeds those who went without, if the evening's scenes have turned up any food.
type lateSupper struct{}

func (lateSupper) Run(g *Game) {
	for _, id := range slices.SortedStableFunc(slices.Values(g.ids(Person.eats)), g.eatsSooner) {
		if p := g.person(id); p.Hungry > 0 && g.Stock.Resources > 0 {
			g.payFor(meals, Stock{Resources: 1})
			p.Hungry = 0
		}
	}
}

// supper feeds everyone for whom there is food, and starves those who have gone too long without (M21).
func (g *Game) supper() {
	var unfed []rules.PersonID
	for _, id := range slices.SortedStableFunc(slices.Values(g.ids(Person.eats)), g.eatsSooner) {
		switch p := g.person(id); {
		case id == You && g.knows(ironStomach) && p.Hungry == 0 && even(g.Day):
		// The player needs nothing today.
		case g.Today.Fed > 0:
			g.Today.Fed--
			g.Today.Accounts.FreeMeals++
			p.Hungry = 0
		case g.Stock.Resources > 0:
			g.payFor(meals, Stock{Resources: 1})
			p.Hungry = 0
		default:
			p.Hungry++
			unfed = append(unfed, id)
		}
	}
	if g.knows(smokehouse) {
		g.earn(Stock{Resources: g.Today.Fed})
	}
	if len(unfed) == 0 {
		g.emit("supper", "fed")
		return
	}
	g.happen(afterHunger, unfed[0])
	g.emit("supper", "short", rules.Who("unfed", slices.DeleteFunc(unfed, func(id rules.PersonID) bool { return id == You })...))
	g.each(Person.eats, func(p *Person) {
		if g.promised(p) {
			p.Hungry = min(p.Hungry, daysThatStarve-1)
		} else if p.Hungry >= daysThatStarve {
			g.die(p, byHunger)
		}
	})
}

// eatsSooner puts children first, then whoever has gone longest without, and among equals the player last.
func (c *Camp) eatsSooner(a, b rules.PersonID) int {
	x, y := c.person(a), c.person(b)
	return cmp.Or(rules.TrueFirst(x.child(), y.child()), y.Hungry-x.Hungry, rules.TrueFirst(a != You, b != You))
}
