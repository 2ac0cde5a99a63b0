package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
)

// A blow is one way to Fight.
type blow struct {
	weapon Item
	world.Item
	// burst is automatic fire, wild is all-in, and sure is a blow at the unaware, which needs no roll.
	burst, wild, sure bool
}

func (b blow) ammunition() (price Stock) {
	if b.Is(world.Firearm) {
		price.Resources++
	}
	if b.burst {
		price.Resources++
	}
	return price
}

func (c *Camp) blowWith(weapon Item) blow { return blow{weapon: weapon, Item: c.fitted(weapon)} }

func (g *Game) waysToFight() (options []option) {
	foes := g.Today.Foes
	add := func(name string, b blow) {
		facts := []rules.Fact{
			rules.Is("item", b.weapon.ID),
			rules.Num("damage", b.Damage.Against(foes.kind(0).Armor)),
			rules.If("safe", g.outOfReach(b)),
			rules.If("noisy", b.Is(world.Loud)),
		}
		o := gamble("foes", name, g.fightMove(b), func(g *Game, m move) { g.fight(b, m) }, facts...)
		if b.sure {
			o = offer("foes", name, func(g *Game) { g.strikeUnaware(b) }, facts...)
		}
		options = append(options, g.costing(b.ammunition(), o))
	}
	melee := g.blowWith(g.meleeWeapon())
	if melee.Damage.Against(foes.kind(0).Armor) == 0 {
		melee = g.blowWith(Item{ID: brick})
	}
	melee.sure = !foes.Engaged && g.knows(ambush) && g.Today.Light > 0
	if melee.sure {
		add("ambush", melee)
	} else {
		add("fight", melee)
	}
	if g.knows(allIn) && len(foes.Health) > 1 {
		melee.sure, melee.wild = false, true
		add("all-in", melee)
	}
	if gun := g.blowWith(g.rangedWeapon()); gun.weapon.ID != "" {
		gun.sure = !foes.Engaged && (gun.Reach == world.Distant || g.knows(coldBarrel))
		if gun.sure {
			add("snipe", gun)
		} else {
			add("shoot", gun)
		}
		if gun.Is(world.Automatic) && !gun.sure {
			gun.burst = true
			add("burst", gun)
		}
	}
	if limited := g.best(func(s world.Item) bool { return s.Uses > 0 }); limited.ID != "" {
		add("throw", g.blowWith(limited))
	}
	return options
}

func (c *Camp) fightMove(b blow) move {
	stat := grit
	if c.knows(onMe) && len(c.ids(Person.along)) > 0 {
		stat = guts
	}
	bonus := 0
	if b.burst {
		bonus++
	}
	if c.knows(nothingToLose) {
		bonus += min(c.you().Fear, 2)
	}
	return c.yourMove("fight", stat, bonus)
}

// outOfReach reports whether a 7–9 leaves the player unhurt, thanks to reach, a shield, or shooting a foe who cannot answer (M9).
func (c *Camp) outOfReach(b blow) bool {
	theirs := items[c.Today.Foes.Weapon]
	switch {
	case b.wild:
		return false
	case theirs.Ranged():
		return b.Reach > theirs.Reach
	case b.Ranged():
		return !c.Today.Foes.Engaged || c.Today.Foes.Rounds == 0 || b.Reach >= world.Far // otherwise it is point-blank
	}
	return b.Reach == world.PoleLength || c.has(world.Shields)
}

// fight rolls one blow, and the foes' answer to it (M9).
func (g *Game) fight(b blow, m move) {
	r, safe := g.attempt(m), g.outOfReach(b)
	answer := g.Today.Foes // both deal damage, so those who fall have their blow too
	g.Today.Foes.Aboard = false
	killed := 0
	if r.Band != miss {
		damage := b.Damage.N
		if r.Band == partial && safe {
			damage--
		}
		killed = g.strike(b, damage, r.Band == hit)
	}
	if r.Band != hit || !g.knows(oneShot) {
		g.pay(b.ammunition())
	}
	g.tellMove(r,
		rules.Is("item", b.weapon.ID),
		rules.If("ranged", b.Ranged()),
		rules.If("gunfire", b.Is(world.Firearm)),
		rules.If("safe", safe),
		rules.Num("killed", killed))
	g.afterBlow(b)
	switch foes := g.Today.Foes; {
	case r.Band == miss && b.Is(world.Dangerous):
		g.hurt(g.you(), world.Damage{N: b.Damage.N - 1, Pierce: b.Damage.Pierce}, "backfire")
	case r.Band == miss:
		g.direct()
	case r.Band == partial && !safe || b.wild:
		g.hurt(g.you(), answer.attack(), string(foes.Kind))
		if foes.Kind == zombies && b.Reach == world.Hand && g.d6("teeth") == 1 && !g.Over() {
			g.bite(g.you())
		}
	}
	g.countTheFallen()
}

func (g *Game) strikeUnaware(b blow) {
	g.pay(b.ammunition())
	if !b.Ranged() {
		g.burnDaylight(1)
	}
	killed := g.strike(b, b.Damage.N, true)
	g.emit("foes", "surprised", rules.Is("item", b.weapon.ID), rules.If("ranged", b.Ranged()), rules.Num("killed", killed))
	g.afterBlow(b)
	g.countTheFallen()
}

// strike deals the player's damage, and then that of whoever is along. It says how many fell.
func (g *Game) strike(b blow, damage int, clean bool) (killed int) {
	foes := &g.Today.Foes
	harm := func(target int, damage world.Damage) {
		if foes.harm(target, damage) {
			killed++
		}
	}
	strikesTwo := clean && !b.Ranged() && g.knows(followThrough)
	for i := len(foes.Health) - 1; i >= 0; i-- {
		switch {
		case i == 0, b.wild, i == 1 && strikesTwo:
			harm(i, world.Damage{N: damage, Pierce: b.Damage.Pierce})
		case b.Is(world.Area):
			harm(i, world.Damage{N: damage - 1, Pierce: b.Damage.Pierce})
		}
	}
	// Each takes a foe of their own, since ganging up gives nothing (M25). The first is the player's until one has fallen.
	for i, id := range g.ids(Person.along) {
		target := len(foes.Health) - 1 - i
		if target > 0 || target == 0 && killed > 0 {
			harm(target, world.Damage{N: 1 + archetypes[g.person(id).Archetype].skill.damage})
		}
	}
	return killed
}

func (g *Game) afterBlow(b blow) {
	foes := &g.Today.Foes
	g.useUp(b.weapon.ID)
	g.note(fought)
	if b.Is(world.Firearm) {
		g.note(firedAGun)
	}
	foes.Engaged = true
	foes.Rounds++
	if b.Is(world.Loud) {
		g.Today.Noise++
		// The first shot is the one that the rest of the pack hears.
		if foes.Rounds == 1 && foes.Kind == zombies && foes.canGrow() {
			g.Today.Foes.grow()
			g.emit("foes", "drawn")
		}
	}
}

// countTheFallen ends a fight that is won. The living give up once they have lost one and are down to their last.
func (g *Game) countTheFallen() {
	foes := g.Today.Foes
	routed := foes.Kind == hostile && len(foes.Health) == 1 && foes.Rounds > 1 && foes.Health[0] < foes.kind(0).Life
	if foes.Kind == "" || len(foes.Health) > 0 && !routed {
		return
	}
	g.emit("foes", "beaten", rules.If("routed", foes.Count > 0))
	g.Today.Foes = Foes{}
	g.outfought(foes)
	g.burnDaylight(1)
	if g.knows(secondWind) {
		g.you().Wounds = max(g.you().Wounds-2, 0)
	}
	switch {
	case foes.Kind == hostile:
		g.findItem([]ItemID{foes.Weapon}, "spoils")
	case g.d6("pockets") == 6:
		g.findItem(foundAt(pockets), "pockets")
	}
}
