package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
)

// alliesFight has each Ally who is along Fight one foe, since ganging up gives nothing (M25).
// The first foe is the player's. It stops if an Ally needs saving.
func (g *Game) alliesFight() {
	for i, id := range g.ids(Person.along) {
		target := len(g.Today.Foes.Health) - 1 - i
		if target < 1 || g.Over() || !g.allyFights(g.person(id), target) {
			return
		}
	}
}

// armsOf returns what an Ally strikes with. A gun with nothing to put in it is a club.
func (c *Camp) armsOf(p *Person) Item {
	switch held := p.Weapon; {
	case held.ID == "" || held.Broken:
		return Item{ID: fists}
	case held.spec().Is(world.Firearm) && c.lacks(Stock{Resources: 1}) != "":
		return held.asAClub()
	}
	return p.Weapon
}

// allyFights rolls one Ally's Fight (M9), and reports whether they are still holding their own.
func (g *Game) allyFights(p *Person, target int) bool {
	foes, weapon := &g.Today.Foes, g.armsOf(p)
	arms := weapon.spec()
	r, safe, answer := g.attempt(p.move("ally-fight", grit, 0)), foes.keptOffBy(arms), foes.attackOfOne()
	damage := world.Damage{N: weapon.damage() + archetypes[p.Archetype].skill.damage, Pierce: arms.Damage.Pierce}
	if r.Band == partial && safe {
		damage.N--
	}
	killed := r.Band != miss && foes.harm(target, damage)
	if arms.Is(world.Firearm) {
		g.payFor(ammunition, Stock{Resources: 1})
	}
	g.tellMove(r, append(who(p),
		rules.Is("item", weapon.ID), rules.If("ranged", arms.Ranged()), rules.If("safe", safe), rules.If("felled", killed))...)
	g.hear(arms)
	switch {
	case r.Band == miss:
		g.then(rescue{p.ID})
		return false
	case r.Band == partial && !safe:
		g.hurt(p, answer, "quietly")
	}
	return true
}

// attackOfOne returns the damage that one of the rank and file deals.
func (f Foes) attackOfOne() world.Damage {
	f.Leader, f.Health = "", f.Health[:1]
	return f.attack()
}
