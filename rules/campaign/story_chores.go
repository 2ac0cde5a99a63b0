package campaign

import (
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
	var open, locked []option
	for _, o := range g.choresToDo() {
		if o.Locked == "" {
			open = append(open, o)
		} else {
			locked = append(locked, o)
		}
	}
	options := slices.Concat(open, locked)
	sleep := offer("chore", "sleep", func(g *Game) { g.emit("chores", "done") })
	return append(options[:min(len(options), mostChoresOffered)], sleep)
}

// spendEvening uses the time for one chore, and asks about the next.
func spendEvening(g *Game) {
	g.Today.Chores--
	g.then(chores{})
}

// choresToDo lists them, most pressing first.
func (g *Game) choresToDo() (options []option) {
	free := g.knows(triage) && !g.did(usedTriage)
	if g.Today.Chores <= 0 && !free {
		return nil
	}
	after := spendEvening
	if free {
		after = func(g *Game) {
			g.note(usedTriage)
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
	urgency := func(id rules.PersonID) int {
		if id == You {
			return g.you().Wounds + 2
		}
		return g.person(id).Wounds
	}
	slices.SortStableFunc(hurt, func(a, b rules.PersonID) int { return urgency(b) - urgency(a) })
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

// treatment returns the option of treating someone's fleshwounds (M13) or Infection (M14).
func (g *Game) treatment(p *Person, what ailment, after act) option {
	id, price := p.ID, Stock{Resources: 1}
	help := 0
	if g.has(world.Heals) || g.skills(Person.ally, func(s skill) int { return s.treat }) > 0 {
		help = 1
	}
	treat := func(g *Game, m move) {
		g.pay(price)
		r, p := g.attempt(m), g.person(id)
		if what == wounds {
			p.Wounds = max(p.Wounds-byBand(r.Band, 3, 2, 1), 0)
		} else {
			p.Infection = max(p.Infection-byBand(r.Band, 2, 1, 0), 0)
		}
		after(g)
		g.tellMove(r, who(p)...)
	}
	m := g.yourMove("treat-"+string(what), brains, help)
	return about(id, g.costing(price, gamble("treat", string(what), m, treat, who(p)...)))
}

// A barricade costs a Supply for each way in (M19).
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
	// The player confides in whoever is closest to the next step of Ties (M20).
	if allies := g.ids(Person.ally); len(allies) > 0 && !g.Chapter.Confided {
		id := slices.MaxFunc(allies, func(a, b rules.PersonID) int { return g.person(a).Ties - g.person(b).Ties })
		options = append(options, add("confide", Stock{}, func(g *Game) {
			g.Chapter.Confided = true
			g.bond(g.person(id))
		}, who(g.person(id))...))
	}
	if g.Haven.Generator && !g.did(ranGenerator) && g.Haven.Hits+g.you().Wounds > 0 {
		options = append(options, add("generator", Stock{Supplies: 1}, func(g *Game) {
			g.note(ranGenerator)
			g.Today.Chores += 2
			g.Today.Noise++
		}))
	}
	if stock := g.Stock; g.knows(quartermaster) && stock.Supplies > stock.Resources+4 {
		options = append(options, add("to-resources", Stock{Supplies: 4}, func(g *Game) { g.Stock.Resources += 3 }))
	} else if g.knows(quartermaster) && stock.Resources > stock.Supplies+4 {
		options = append(options, add("to-supplies", Stock{Resources: 4}, func(g *Game) { g.Stock.Supplies += 3 }))
	}
	return options
}
