package campaign

import (
	"cmp"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// temptation is the place's own prize, behind its own hazard.
type temptation struct{}

func (temptation) Run(g *Game) {
	g.note(tempted)
	g.unnote(gaveWay)
	g.emit("prize", string(g.Today.At))
}

func (temptation) Options(g *Game) []option {
	h := places[g.Today.At].hazard
	options := []option{
		gamble("hazard", h.name, g.hazardMove(h), func(g *Game, m move) {
			g.burnDaylight(1)
			if g.brave(h, m) {
				g.claimPrize()
			}
		}).LockedBy(rules.When(h == leap && g.you().Injury == ankle, "ankle")),
		offer("prize", "leave", func(g *Game) { g.emit("prize", "left") }),
	}
	options = append(options, g.forageAtDusk()...)
	if g.knows(noseForIt) && !g.did(usedNose) {
		options = append(options, offer("prize", "nose", func(g *Game) {
			g.note(usedNose)
			g.emit("prize", "nose")
			g.survey(1)
			// It never takes the last of the light from something that it has found.
			if len(g.Today.Finds) == 0 || g.Today.Light > 1 {
				g.burnDaylight(1)
			}
		}))
	}
	if g.knows(fieldDressing) && g.you().Wounds > 0 {
		options = append(options, g.treatment(g.you(), wounds, func(g *Game) {
			g.burnDaylight(1)
			g.then(temptation{})
		}))
	}
	return options
}

func (c *Camp) hazardMove(h hazard) move {
	if h.stat == body {
		return c.yourMove(h.name, h.stat, c.bonusFrom(world.Belays))
	}
	return c.yourMove(h.name, h.stat, 0)
}

// brave reports whether the player got through.
func (g *Game) brave(h hazard, m move) bool {
	if h == leap {
		return g.leap(m)
	}
	band := g.rollMove(m)
	switch band {
	case partial:
		g.suffer(h.cost, 1)
	case miss:
		g.suffer(h.cost, 2)
	case hit:
	}
	return band != miss && !g.Over()
}

func (g *Game) suffer(c cost, times int) {
	g.burnDaylight(times * c.light)
	g.Today.Noise += times * c.noise
	g.pay(Stock{Resources: times * c.spill})
	if c.dead > 0 {
		g.confront(Foes{Kind: zombies, Count: times * c.dead, Engaged: true})
	}
	for range times * c.fear {
		g.frighten(g.you())
	}
	if c.damage.N > 0 {
		g.hurt(g.you(), world.Damage{N: times * c.damage.N, Pierce: c.damage.Pierce}, "hazard")
	}
}

var fall = world.Damage{N: 5, Pierce: world.Ignoring}

// leap rolls a jump, and reports whether the player got across (M18).
func (g *Game) leap(m move) bool {
	switch g.rollMove(m) {
	case partial:
		g.then(landing{})
	case miss:
		g.Today.Foes = Foes{}
		damage := fall
		if g.knows(rooftops) {
			damage.N -= 2
		}
		g.hurt(g.you(), damage, "hazard")
		return false
	case hit:
	}
	return true
}

// landing asks what a leap's 7–9 costs (M18).
type landing struct{}

func (landing) Run(*Game) {}

func (landing) Options(g *Game) []option {
	return append(g.somethingToLose("landing"), offer("landing", "ankle", func(g *Game) { g.injure(ankle) }))
}

// somethingToLose offers half of the day's haul, or without one the weapon in hand.
func (c *Camp) somethingToLose(family string) []option {
	if haul := c.Today.Haul; haul.bulk() > 1 {
		o := offer(family, "haul", func(g *Game) {
			g.Today.Haul = haul.half()
			g.emit("dropped", "running")
		})
		for i, amount := range haul.tally() {
			if lost := haul.half().tally()[i].N - amount.N; lost != 0 {
				o.Effects = append(o.Effects, rules.Amount{Of: amount.Of, N: lost})
			}
		}
		return []option{o}
	}
	if item := cmp.Or(c.packed(c.meleeWeapon().ID), c.rangedWeapon()); item.ID != "" {
		return []option{offer(family, "item", func(g *Game) {
			g.drop(item.ID)
			g.emit("dropped", "item", rules.Is("item", item.ID))
		}, rules.Is("item", item.ID))}
	}
	return nil
}

func (g *Game) claimPrize() {
	p := places[g.Today.At]
	g.note(wonPrize)
	g.haulIn(p.stock)
	if p.vehicle {
		g.findVehicle(g.Today.At)
	} else {
		g.findItem(foundAt(g.Today.At), "prize")
	}
}
