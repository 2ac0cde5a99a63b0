package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

func (c *Camp) worthRobbing() bool {
	return c.Today.Haul != Stock{} || slices.ContainsFunc(c.Pack, Item.visible)
}

// rob takes the haul and one thing that could not be hidden, and then they go. A player with wheels can go after them.
func (g *Game) rob() {
	getaway := chase{Hunting: true, Loot: g.Today.Haul, Gang: g.Today.Foes.Gang}
	if i := slices.IndexFunc(g.Pack, Item.visible); i >= 0 {
		getaway.Item = g.Pack[i].ID
		g.drop(getaway.Item)
	}
	g.Today.Haul = Stock{}
	g.emit("robbed", "", rules.Is("item", getaway.Item))
	g.Today.Foes = Foes{}
	g.abandon()
	if g.driving() {
		if getaway.Gang {
			getaway.Theirs.Kind = g.gangsVehicle()
		} else {
			getaway.Theirs.Kind = pick(g, "vehicle", everyVehicle)
		}
		g.then(getaway)
	}
}

func (g *Game) breakWeapon() {
	if weapon := g.meleeWeapon(); g.owns(weapon.ID) {
		g.setBroken(weapon.ID, true)
		g.emit("broken", "", rules.Is("item", weapon.ID))
	}
}

// nameNeed makes an errand of the one thing that the group cannot do without (M27).
func (g *Game) nameNeed(thing string) {
	if g.needs(thing) {
		return
	}
	e := Errand{Kind: need, Lead: thing, At: g.rollLocation(g.Today.At)}
	g.Errands = slices.Insert(g.Errands, 0, e)
	g.emit("needed", "", rules.Is("lead", e.Lead), rules.Is("errand", e.At))
}

// shake adds Fear, or eases it.
func (g *Game) shake(p *Person, fear int) {
	p.Fear = max(p.Fear+min(fear, 0), 0)
	for id := p.ID; fear > 0 && g.person(id).pc(); fear-- {
		g.frighten(g.person(id))
	}
}

// fellAlly takes one of them past their limit, which calls for Dying Breath.
func (g *Game) fellAlly() {
	if allies := g.ids(Person.ally); len(allies) > 0 {
		p := g.person(pick(g, "target", allies))
		g.hurt(p, world.Damage{N: p.limit() - p.Wounds + 1, Pierce: world.Ignoring}, "felled")
	}
}

func (g *Game) loseAcquaintance() {
	if known := g.ids(Person.known); len(known) > 0 {
		p := g.person(pick(g, "target", known))
		facts := append(who(p), rules.Is("haunt", p.Haunt))
		g.bury(p)
		g.emit("person", "lost", facts...)
		g.weigh(rules.Grave)
	}
}

// batter gives the Haven hits, or mends them.
func (g *Game) batter(hits int) {
	g.Haven.Hits = max(g.Haven.Hits+hits, 0)
	if g.Haven.Hits >= hitsThatCompromise {
		g.loseHaven("driven-out")
	}
}

// moveHaven is going by choice, with everything.
func (g *Game) moveHaven() {
	generator := g.Haven.Generator
	g.newHaven()
	g.Haven.Generator = generator
	g.Haven.Barricade = nightsOfBarricade
	g.Chapter.Progress = true
	g.emit("new-haven", "")
}
