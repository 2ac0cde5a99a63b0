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

func (b blow) ammunition() Stock {
	return Stock{Resources: one(b.Is(world.Firearm)) + one(b.burst)}
}

func (c *Camp) blowWith(weapon Item) blow { return blow{weapon: weapon, Item: c.fitted(weapon)} }

func (g *Game) waysToFight() (options []option) {
	foes := g.Today.Foes
	add := func(name string, b blow) {
		facts := []rules.Fact{rules.Is("item", b.weapon.ID), rules.Num("damage", b.Damage.Against(foes.kind(0).Armor)), rules.If("safe", g.outOfReach(b)), rules.If("noisy", b.Is(world.Loud))}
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
	if melee.sure = !foes.Engaged && g.knows(ambush) && g.Today.Light > 0; melee.sure {
		add("ambush", melee)
	} else {
		add("fight", melee)
	}
	if melee.sure, melee.wild = false, true; g.knows(allIn) && len(foes.Health) > 1 {
		add("all-in", melee)
	}
	if gun := g.blowWith(g.rangedWeapon()); gun.weapon.ID != "" {
		if gun.sure = !foes.Engaged && (gun.Reach == world.Distant || g.knows(coldBarrel)); gun.sure {
			add("snipe", gun)
		} else {
			add("shoot", gun)
		}
		if gun.burst = true; gun.Is(world.Automatic) && !gun.sure {
			add("burst", gun)
		}
	}
	if limited := g.best(func(s world.Item) bool { return s.Uses > 0 }); limited.ID != "" {
		add("throw", g.blowWith(limited))
	}
	return options
}

func (c *Camp) fightMove(b blow) move {
	stat, you := grit, c.you()
	if c.knows(onMe) && len(c.ids(Person.along)) > 0 {
		stat = guts
	}
	return c.yourMove("fight", stat, one(b.burst)+one(c.knows(nothingToLose))*min(you.Fear, 2))
}

// outOfReach is M9's second kind of 7–9: reach, a shield, or shooting a foe who cannot answer.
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

// fight is M9.
func (g *Game) fight(b blow, m move) {
	r, safe := g.attempt(m), g.outOfReach(b)
	answer := g.Today.Foes // both deal damage, so those who fall have their blow too
	g.Today.Foes.Aboard = false
	killed := 0
	if r.Band != miss {
		killed = g.strike(b, b.Damage.N-one(r.Band == partial && safe), r.Band == hit)
	}
	if r.Band != hit || !g.knows(oneShot) {
		g.pay(b.ammunition())
	}
	g.tell(r, rules.Is("item", b.weapon.ID), rules.If("ranged", b.Ranged()), rules.If("gunfire", b.Is(world.Firearm)), rules.If("safe", safe), rules.Num("killed", killed))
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
	g.burn(one(!b.Ranged()))
	killed := g.strike(b, b.Damage.N, true)
	g.emit("foes", "surprised", rules.Is("item", b.weapon.ID), rules.If("ranged", b.Ranged()), rules.Num("killed", killed))
	g.afterBlow(b)
	g.countTheFallen()
}

// strike deals the player's damage, and then that of whoever is along. It says how many fell.
func (g *Game) strike(b blow, damage int, clean bool) (killed int) {
	foes := &g.Today.Foes
	for i := len(foes.Health) - 1; i >= 0; i-- {
		switch {
		case i == 0, b.wild, i == 1 && clean && !b.Ranged() && g.knows(followThrough):
			killed += one(foes.harm(i, world.Damage{N: damage, Pierce: b.Damage.Pierce}))
		case b.Is(world.Area):
			killed += one(foes.harm(i, world.Damage{N: damage - 1, Pierce: b.Damage.Pierce}))
		}
	}
	// Each takes a foe of their own, since ganging up gives nothing (M25).
	for i, id := range g.ids(Person.along) {
		if target := len(foes.Health) - 1 - i; target >= one(killed == 0) {
			killed += one(foes.harm(target, world.Damage{N: 1 + archetypes[g.person(id).Archetype].skill.damage}))
		}
	}
	return killed
}

func (g *Game) afterBlow(b blow) {
	foes := &g.Today.Foes
	g.useUp(b.weapon.ID)
	g.note("fought")
	if b.Is(world.Firearm) {
		g.note("shot")
	}
	foes.Engaged, foes.Rounds = true, foes.Rounds+1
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
	g.burn(1)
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

// rescue is M10, put to the player when the foes go for someone else.
type rescue struct{ Who rules.PersonID }

func (rescue) Run(*Game) {}

func (s rescue) Options(g *Game) []option {
	facts := who(g.person(s.Who))
	return []option{
		gamble("rescue", "save", g.yourMove("save-the-day", guts, 0), func(g *Game, m move) {
			switch g.make(m, facts...) {
			case hit:
				g.bond(g.person(s.Who))
			case partial:
				g.then(halfSaved(s))
			case miss:
				g.maul(s.Who, 0, true)
				g.direct()
			}
		}, facts...),
		offer("rescue", "leave", func(g *Game) { g.maul(s.Who, 0, true) }, facts...),
	}
}

// maul is the foes' attack on an Ally.
func (g *Game) maul(id rules.PersonID, less int, teeth bool) {
	attack := g.Today.Foes.attack()
	attack.N -= less
	g.hurt(g.person(id), attack, "ally")
	if p := g.person(id); p.ally() && teeth && g.Today.Foes.Kind == zombies && g.d6("teeth") <= 2 {
		g.bite(p)
	}
}

// halfSaved is M10's 7–9.
type halfSaved struct{ Who rules.PersonID }

func (halfSaved) Run(*Game) {}

func (s halfSaved) Options(g *Game) []option {
	facts := who(g.person(s.Who))
	return []option{
		offer("rescue", "take-it", func(g *Game) {
			g.bond(g.person(s.Who))
			g.hurt(g.you(), g.Today.Foes.attack(), "shielding")
		}, facts...),
		offer("rescue", "soften", func(g *Game) { g.maul(s.Who, 1, false) }, facts...),
		offer("rescue", "warn", func(g *Game) {
			// With +1 forward, they make their own Run for It.
			p := g.person(s.Who)
			if g.make(p.move("break-free", body, 1), facts...) == miss {
				g.maul(s.Who, 0, true)
			}
		}, facts...),
	}
}
