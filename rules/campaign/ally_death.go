package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// This file has an Ally's fever, and what happens when one dies and gets up (M2, M34).

// aFever asks, once, what is to be done about an Ally for whom there is no cure.
type aFever struct{ Who rules.PersonID }

// askAboutFevers puts the question for the first Ally whose fever has not been talked about.
func (g *Game) askAboutFevers() {
	if sick := g.ids(func(p Person) bool { return p.ally() && p.Fever > 0 && p.Deathbed == "" }); len(sick) > 0 {
		g.then(aFever{sick[0]})
	}
}

// A Deathbed is what was settled about an Ally's fever.
type Deathbed string

const (
	// Someone who is watched is kept in bed, and is not let rise.
	watchedOver Deathbed = "watched"
	// Someone who is at large works to the end, and rises wherever they are sleeping.
	atLarge Deathbed = "at-large"
)

func (s aFever) Run(g *Game) { g.emit("fever", "talk", who(g.person(s.Who))...) }

func (s aFever) Options(g *Game) []option {
	facts := who(g.person(s.Who))
	way := func(name string, do func(*Game, *Person)) option {
		return offer("fever", name, func(g *Game) {
			g.emit("fever", name, facts...)
			g.weigh(rules.Grave)
			do(g, g.person(s.Who))
		}, facts...)
	}
	provisions := Stock{Resources: 1}
	return []option{
		way("watch", func(g *Game, p *Person) {
			p.Deathbed, p.Order, g.Weary = watchedOver, rest, 1
			g.bond(p)
		}).WithEffects(rules.Amount{Of: "daylight", N: -1}),
		way("carry-on", func(_ *Game, p *Person) { p.Deathbed = atLarge }),
		g.costing(provisions, way("send-away", func(g *Game, p *Person) {
			g.pay(provisions)
			g.lose(p.ID)
			g.each(Person.ally, g.frighten)
		})),
		way("end-it", func(g *Game, p *Person) {
			g.happen(afterADeath, p.ID)
			g.bury(p)
			g.frighten(g.you())
		}).WithEffects(rules.Amount{Of: "fear", N: 1}),
	}
}

// willRise reports whether an Ally who is dying now will get up: one who is infected and not watched, or whom the dead have killed.
func (c *Camp) willRise(p *Person) bool {
	killedByTheDead := p.along() && c.Today.Foes.Kind == zombies
	return c.Rules == Story && p.Deathbed != watchedOver && (p.Infection > 0 || killedByTheDead)
}

// risen asks what to do about an Ally who has died and got up.
type risen struct{ Who rules.PersonID }

func (s risen) Run(g *Game) {
	g.emit("risen", "", rules.Who("who", s.Who))
	g.weigh(rules.Grave)
}

var aFreshCorpse = world.Damage{N: 2, Pierce: world.Blunt}

func (s risen) Options(g *Game) []option {
	them := rules.Who("who", s.Who)
	options := []option{gamble("risen", "yourself", g.yourMove("lay-to-rest", guts, 0), func(g *Game, m move) {
		switch g.rollMove(m, them) {
		case partial:
			g.hurt(g.you(), aFreshCorpse, "quietly")
		case miss:
			g.bite(g.you())
		case hit:
		}
	}, them)}
	if i := slices.IndexFunc(g.People, func(p Person) bool { return p.ally() && g.withThePlayer(p) }); i >= 0 {
		id := g.People[i].ID
		other := rules.Who("other", id)
		options = append(options, offer("risen", "another", func(g *Game) {
			g.emit("risen", "another", them, other)
			g.person(id).Ties = 0
			g.shake(g.person(id), 2)
		}, them, other))
	}
	return append(options, offer("risen", "leave", func(g *Game) {
		g.emit("risen", "left", them)
		g.Today.Foes.grow()
		g.provoke(horde)
		g.frighten(g.you())
	}, them).WithEffects(rules.Amount{Of: "fear", N: 1}))
}
