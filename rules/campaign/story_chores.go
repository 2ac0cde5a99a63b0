package campaign

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

// chores spends the evening by the standing order, and asks the player when there is something to decide (CH5).
type chores struct{}

// aQuietEvening is how the offer of an idle evening is listed among what has come up lately.
const aQuietEvening = "quiet-evening"

func (chores) Run(g *Game) {
	open := slices.DeleteFunc(g.choresToDo(), func(o option) bool { return o.Locked != "" })
	if len(open) == 0 {
		return
	}
	troubleAtHome := slices.ContainsFunc(open, func(o option) bool { return o.Topic == "chore/head-off" })
	chore, called := g.routineChore(open)
	switch {
	case g.Routine.Evenings == askEveryEvening || g.did(stayedIn) || troubleAtHome:
		g.then(eveningsWork{})
	case called:
		g.note(keptToOrders)
		g.emit("routine", "", append(rules.Facts{rules.Is("chore", strings.ReplaceAll(chore.Topic, "/", "-"))}, chore.Facts...)...)
		g.then(chore.Then...)
	case g.mayConfide() && !g.cameUpLately(aQuietEvening) && !g.did(hadAScene(evening)):
		g.noteRecent(aQuietEvening)
		g.then(eveningsWork{})
	}
}

// eveningsWork asks what the evening is for.
type eveningsWork struct{}

func (eveningsWork) Run(g *Game) { g.emit("chores", "") }

func (eveningsWork) Options(g *Game) []option {
	return append(g.choresToDo(), offer("chore", "sleep", func(g *Game) { g.emit("chores", "done") }))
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
	for _, id := range g.worstHurtFirst() {
		options = append(options, g.treatment(g.person(id), wounds, after))
	}
	if g.Today.Chores > 0 {
		options = slices.Concat(options, g.repairs(), g.plainChores())
	}
	return options
}

// worstHurtFirst lists the PCs who have fleshwounds. The game is lost with the player, so theirs count for more.
func (c *Camp) worstHurtFirst() []rules.PersonID {
	urgency := func(id rules.PersonID) int {
		if id == You {
			return c.you().Wounds + woundsWorthCare
		}
		return c.person(id).Wounds
	}
	hurt := c.ids(func(p Person) bool { return p.pc() && p.Wounds > 0 })
	slices.SortStableFunc(hurt, func(a, b rules.PersonID) int { return urgency(b) - urgency(a) })
	return hurt
}

type ailment string

const (
	wounds    ailment = "fleshwounds"
	infection ailment = "infection"
)

func treatmentID(what ailment, whose rules.PersonID) rules.ChoiceID {
	return rules.ChoiceID("treat:" + string(what) + ":" + string(whose))
}

// treatment returns the option of treating someone's fleshwounds (M13) or Infection (M14).
func (g *Game) treatment(p *Person, what ailment, after act) option {
	id, price := p.ID, Stock{Resources: 1}
	help := 0
	if g.has(world.Heals) || g.skills(Person.ally, func(s skill) int { return s.treat }) > 0 {
		help = 1
	}
	treat := func(g *Game, m move) {
		g.payFor(housework, price)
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
	nightsAnAttackCosts = 4
)

// mayConfide reports whether there is an Ally, and the player has not confided in this chapter (M20).
func (c *Camp) mayConfide() bool { return c.Allies() > 0 && !c.Chapter.Confided && c.Today.Chores > 0 }

// plainChores lists those that need no roll.
func (g *Game) plainChores() (options []option) {
	add := func(name string, price Stock, do act) option {
		return g.costing(price, offer("chore", name, func(g *Game) {
			g.payFor(housework, price)
			spendEvening(g)
			g.emit("chore", name)
			do(g)
		}))
	}
	if g.Haven.Barricade == 0 {
		options = append(options, add("barricade", Stock{Supplies: entrances}, func(g *Game) { g.Haven.Barricade = nightsOfBarricade }))
	}
	for _, id := range g.ids(func(p Person) bool { return p.ally() && g.mayConfide() && !scene.IsVisitor(p.ID) }) {
		facts := append(who(g.person(id)), rules.Num("ties", g.person(id).Ties))
		o := about(id, offer("chore", "confide", func(g *Game) { g.confideIn(id) }, facts...))
		o.Group = "confide"
		options = append(options, o)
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

// confideIn tells someone something new, in a scene that says what (M20).
func (g *Game) confideIn(id rules.PersonID) {
	g.Chapter.Confided = true
	g.note(hadAScene(evening))
	spendEvening(g)
	if !g.playSceneFor(onConfiding, id) {
		g.emit("chore", "confide", who(g.person(id))...)
	}
	g.bond(g.person(id))
}
