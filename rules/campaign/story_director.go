package campaign

import (
	"slices"

	"dayone/rules"
)

// A directorMove is one of M39's. Its weight is how well it fits the scene, and 0 if it does not.
type directorMove struct {
	weight func(*Camp) int
	make   func(*Game)
}

func (c *Camp) beset() bool { return c.Today.Foes.Engaged && len(c.Today.Foes.Health) > 0 }

func whenBeset(weight int, also func(*Camp) bool) func(*Camp) int {
	return func(c *Camp) int { return weight * one(c.beset() && (also == nil || also(c))) }
}

func whenAlone(weight int, also func(*Camp) bool) func(*Camp) int {
	return func(c *Camp) int { return weight * one(!c.beset() && (also == nil || also(c))) }
}

func directorMoves() []directorMove {
	return []directorMove{
		{whenBeset(5, nil), func(g *Game) { g.hurt(g.you(), g.Today.Foes.attack(), string(g.Today.Foes.Kind)) }},
		{whenBeset(4, func(c *Camp) bool { return c.Today.Foes.Kind == zombies }), (*Game).sinkTeeth},
		{whenBeset(3, func(c *Camp) bool { return c.Today.Foes.Kind == hostile && c.worthRobbing() }), (*Game).rob},
		{whenBeset(2, func(c *Camp) bool { return c.Today.Foes.canGrow() }), func(g *Game) {
			g.Today.Foes.grow()
			g.emit("director", "escalate")
		}},
		{whenBeset(4, func(c *Camp) bool { return len(c.ids(Person.along)) > 0 }), func(g *Game) {
			g.then(rescue{pick(g, "target", g.ids(Person.along))})
		}},
		{whenBeset(1, func(c *Camp) bool { return c.owns(c.meleeWeapon().ID) }), (*Game).breakWeapon},
		{whenBeset(1, func(c *Camp) bool { return c.you().Injury == "" }), func(g *Game) { g.injure(shoulder) }},

		{whenAlone(4, nil), func(g *Game) {
			g.emit("director", "threat")
			g.confront(Foes{Kind: zombies, Count: g.d6("prowlers"), Engaged: true})
		}},
		{whenAlone(2, nil), func(g *Game) {
			g.Forward--
			g.emit("director", "hamper")
		}},
		{whenAlone(2, func(c *Camp) bool { return c.Today.Haul.Resources > 1 }), func(g *Game) {
			g.Today.Haul.Resources -= 2
			g.emit("director", "spoil")
		}},
		{whenAlone(2, func(c *Camp) bool { return !c.did("followed") }), func(g *Game) {
			g.note("followed")
			g.emit("director", "foreshadow")
		}},
		{whenAlone(1, nil), func(g *Game) {
			g.emit("director", "reveal")
			g.gutCheck("gore")
		}},
		{whenAlone(3, func(c *Camp) bool { return c.did("drove") && c.Vehicle.runs() }), func(g *Game) {
			g.Vehicle.Damage++
			g.emit("director", "dent")
		}},
		{whenAlone(2, func(c *Camp) bool { return c.wanting() != "" }), func(g *Game) {
			e := Errand{Kind: need, Lead: g.wanting(), At: g.rollLocation(g.Today.At)}
			g.Errands = slices.Insert(g.Errands, 0, e)
			g.emit("director", "need", rules.Is("lead", e.Lead), rules.Is("errand", e.At))
		}},
	}
}

// direct is M38: a move that fits the scene, drawn by lot, and never named to the player.
func (g *Game) direct() {
	if g.Over() {
		return
	}
	var lots []directorMove
	for _, m := range directorMoves() {
		lots = append(lots, slices.Repeat([]directorMove{m}, m.weight(&g.Camp))...)
	}
	pick(g, "director", lots).make(g)
}

func (g *Game) sinkTeeth() {
	if g.bite(g.you()); !g.Over() {
		g.hurt(g.you(), claws, "quietly")
	}
}

func (c *Camp) worthRobbing() bool {
	return c.Today.Haul != Stock{} || slices.ContainsFunc(c.Pack, func(i Item) bool { return !i.spec().is(small | worn) })
}

// rob takes the haul and one thing that could not be hidden, and then they go.
func (g *Game) rob() {
	var taken ItemID
	if i := slices.IndexFunc(g.Pack, func(i Item) bool { return !i.spec().is(small | worn) }); i >= 0 {
		taken = g.Pack[i].ID
		g.drop(taken)
	}
	g.Today.Haul = Stock{}
	g.emit("director", "rob", rules.Is("item", taken))
	g.Today.Foes = Foes{}
	g.abandon()
}

func (g *Game) breakWeapon() {
	weapon := g.meleeWeapon()
	g.Pack[slices.Index(g.Pack, weapon)].Broken = true
	g.emit("director", "break", rules.Is("item", weapon.ID))
}

// wanting is a thing that the director could name as needed (M27), if there is none already.
func (c *Camp) wanting() string {
	switch {
	case c.needs(antibiotics) || c.needs(hinges) || len(c.Area.open()) == 0:
		return ""
	case c.you().Infection > 0:
		return antibiotics
	}
	return when(c.Haven.Hits > 0, hinges)
}
