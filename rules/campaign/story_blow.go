package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// This file has the ways to Fight that the player is offered. story_fight.go plays them out.

// A blow is one way to Fight.
type blow struct {
	weapon Item
	world.Item
	// A burst is automatic fire, a wild blow is aimed at every foe, and a hurled weapon leaves the hand.
	burst, wild, hurled bool
	// A patient blow waits for one of the foes to stray from the rest.
	patient bool
}

func (c *Camp) blowWith(weapon Item) blow { return blow{weapon: weapon, Item: c.fitted(weapon)} }

// hurling returns the blow of throwing a hand weapon, which does less than swinging it (M28).
func (c *Camp) hurling(weapon Item) blow {
	b := c.blowWith(weapon)
	b.hurled, b.Reach = true, world.Near
	b.Damage.N--
	return b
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

// repeatable reports whether a blow can be a plan for the whole fight.
func (b blow) repeatable() bool { return !b.burst && !b.wild && !b.hurled && !b.patient && b.Uses == 0 }

// needsNoRoll reports whether the foes are unaware, or are one zombie whose attention an Ally has (M9, M25).
func (c *Camp) needsNoRoll() bool {
	foes := c.Today.Foes
	distracted := foes.Kind == zombies && len(foes.Health) == 1 && !foes.Aboard && slices.ContainsFunc(c.People, Person.along)
	return !foes.Engaged || distracted
}

// waysToFight offers the weapon in hand, and everything in the pack that shoots.
func (g *Game) waysToFight() []option {
	foes, melee := g.Today.Foes, g.blowWith(g.meleeWeapon())
	if melee.Damage.Against(foes.kind(0).Armor) == 0 {
		melee = g.blowWith(Item{ID: brick})
	}
	options := []option{g.striking("fight", melee)}
	if patient := melee; g.knows(ambush) && !foes.Engaged && len(foes.Health) > 1 && g.Today.Light > 0 {
		patient.patient = true
		options = append(options, g.striking("ambush", patient).WithEffects(rules.Amount{Of: "daylight", N: -1}))
	}
	if wild := melee; g.knows(allIn) && len(foes.Health) > 1 {
		wild.wild = true
		options = append(options, g.striking("all-in", wild))
	}
	for _, weapon := range g.ready(world.Item.Ranged) {
		b := g.blowWith(weapon)
		if b.Damage.Against(foes.kind(0).Armor) == 0 && !b.Is(world.Area) {
			continue
		}
		if b.Uses > 0 {
			options = append(options, about(weapon.ID, g.striking("throw", b)))
			continue
		}
		options = append(options, about(weapon.ID, g.striking("shoot", b)))
		if b.Is(world.Automatic) && !g.needsNoRoll() {
			b.burst = true
			options = append(options, about(weapon.ID, g.striking("burst", b)))
		}
	}
	if len(g.otherWaysToFight()) > 0 {
		options = append(options, offer("foes", "other-arms", func(g *Game) {
			g.emit("arms", "open")
			g.then(otherArms{})
		}))
	}
	return options
}

// otherWaysToFight offers the rest of the hand weapons, and throwing any that is light enough.
func (g *Game) otherWaysToFight() (options []option) {
	for _, weapon := range g.ready(handWeapon) {
		if weapon.ID != g.meleeWeapon().ID {
			options = append(options, about(weapon.ID, g.striking("fight", g.blowWith(weapon))))
		}
		if b := g.hurling(weapon); b.Is(world.Small|world.Light) && b.Damage.N > 0 {
			options = append(options, about(weapon.ID, g.striking("hurl", b)))
		}
	}
	return options
}

// otherArms asks which of those to use.
type otherArms struct{}

func (otherArms) Run(*Game) {}

func (otherArms) Options(g *Game) []option {
	return append(g.otherWaysToFight(), offer("arms", "back", func(g *Game) { g.emit("arms", "shut") }))
}

// striking returns the option of one blow, with its price and any odds.
func (g *Game) striking(name string, b blow) option {
	sure := g.needsNoRoll()
	facts := []rules.Fact{
		rules.Is("item", b.weapon.ID),
		rules.Num("damage", b.Damage.Against(g.Today.Foes.kind(0).Armor)),
		rules.If("sure", sure),
		rules.If("safe", g.outOfReach(b)),
		rules.If("noisy", b.Is(world.Loud)),
		rules.If("mortal", g.oneBlowFromFalling()),
	}
	o := offer("foes", name, func(g *Game) { g.fightOn(b) }, facts...)
	if !sure {
		o = gamble("foes", name, g.fightMove(b), func(g *Game, _ move) { g.fightOn(b) }, facts...)
	}
	return g.costing(b.ammunition(), o)
}

// oneBlowFromFalling reports whether the foes' next attack would call for Dying Breath.
func (c *Camp) oneBlowFromFalling() bool {
	return c.Today.Foes.attack().Against(c.armor(c.you())) > c.health()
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
	if b.hurled {
		return c.yourMove("hurl", stat, bonus)
	}
	return c.yourMove("fight", stat, bonus)
}

// outOfReach reports whether a 7–9 leaves the player unhurt, thanks to reach, a shield, or shooting a foe who cannot answer (M9).
func (c *Camp) outOfReach(b blow) bool {
	shielded := !b.Ranged() && !items[c.Today.Foes.Weapon].Ranged() && c.has(world.Shields)
	return !b.wild && (shielded || c.Today.Foes.keptOffBy(b.Item))
}

// keptOffBy reports whether the foes cannot answer a weapon.
func (f Foes) keptOffBy(weapon world.Item) bool {
	switch theirs := items[f.Weapon]; {
	case theirs.Ranged():
		return weapon.Reach > theirs.Reach
	case weapon.Ranged():
		pointBlank := f.Engaged && f.Rounds > 0 && weapon.Reach < world.Far
		return !pointBlank
	}
	return weapon.Reach == world.PoleLength
}
