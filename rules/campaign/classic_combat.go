package campaign

import (
	"math"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

// encounter rolls the foes' Health, and then for who acts first (C9).
func (g *Game) encounter(find Find) {
	foes := g.foes(find)
	healthDice := 1
	if find.Kind == hostile {
		healthDice = 2
	}
	for range foes.Count {
		foes.Health = append(foes.Health, dice.Sum(g.roll("foe-health", healthDice, routine)))
	}
	g.Today.Foes = foes
	if g.Orders.Playing && g.Orders.Ask {
		g.Orders.Halt = "encounter"
		g.stopPlayingOn()
	}
	if !even(g.rollTwoDice("initiative", shown)) {
		g.emit("initiative", "theirs")
		g.then(foesAttack{})
		return
	}
	g.emit("initiative", "yours")
	if !g.Orders.Playing {
		g.then(partysTurn{First: true})
	}
}

// foesAttack has each foe strike once, and hit on an odd roll (C10).
type foesAttack struct{}

func (foesAttack) Run(g *Game) {
	hits := 0
	for range g.Today.Foes.Health {
		if !even(g.rollTwoDice("defense", routine)) {
			hits++
		}
	}
	g.emit("defend", "", rules.Num("count", hits))
	for ; hits > 0 && !g.Over(); hits-- {
		g.loseHealth(g.victim())
	}
	if g.Orders.Playing {
		g.then(act((*Game).flee))
	} else {
		g.then(partysTurn{})
	}
}

func (g *Game) loseHealth(p *Person) {
	p.Health--
	if p.Health <= 0 {
		g.die(p, byWounds)
	}
}

// partysTurn is attack or flee. With the initiative, it is attack or avoid.
type partysTurn struct{ First bool }

func (partysTurn) Run(*Game) {}

func (s partysTurn) Options(g *Game) []option {
	pcs := len(g.ids(Person.pc))
	allOdd := math.Pow(0.5, float64(pcs))
	away := offer("fight", "flee", (*Game).flee).WithOdds(rules.NewOdds(
		rules.Chance{Outcome: "clean", Tone: rules.Good, P: allOdd}, rules.Chance{Outcome: "scraped", Tone: rules.Bad, P: 1 - allOdd}))
	if s.First {
		away = offer("fight", "avoid", func(g *Game) { g.emit("avoid", "") })
	}
	attack := func(name string, spread bool) option {
		return offer("fight", name, func(g *Game) { g.attack(spread) }).WithOdds(rules.NewOdds(
			rules.Chance{Outcome: "blood", Tone: rules.Good, P: 1 - allOdd}, rules.Chance{Outcome: "wide", Tone: rules.Bad, P: allOdd}))
	}
	options := []option{away, attack("attack", false)}
	if pcs > 1 && g.Today.Foes.Count > 1 {
		options = append(options, attack("spread", true))
	}
	return options
}

// attack has each PC strike the weakest foe, or else each a different one.
func (g *Game) attack(spread bool) {
	foes := &g.Today.Foes
	var dealt, killed, next int
	for range g.ids(Person.pc) {
		if foes.Count == 0 {
			break
		}
		target := slices.Index(foes.Health, slices.Min(foes.Health))
		if spread {
			target = next % foes.Count
		}
		damage := classicDamage(g.roll("attack", 2, shown))
		dealt += damage
		next = target
		if foes.wound(target, damage) {
			killed++ // and the next foe has moved up into that place
		} else {
			next++
		}
	}
	outcome := "wide"
	if dealt > 0 {
		outcome = "blood"
	}
	g.settle("combat", "attack", outcome, rules.Num("count", dealt), rules.Num("killed", killed))
	if foes.Count > 0 {
		g.then(foesAttack{})
	} else {
		g.emit("combat", "over")
	}
}

// classicDamage reads the two dice of an attack: an even total deals 1, and doubles deal 2.
func classicDamage(faces []int) int {
	switch {
	case faces[0] == faces[1]:
		return 2
	case even(faces[0] + faces[1]):
		return 1
	}
	return 0
}

func (g *Game) flee() {
	var hurt []rules.PersonID
	for _, id := range g.ids(Person.pc) {
		if !even(g.rollTwoDice("flee", shown)) {
			hurt = append(hurt, id)
		}
	}
	outcome := "clean"
	if len(hurt) > 0 {
		outcome = "scraped"
	}
	g.settle("combat", "flee", outcome, rules.Num("count", len(hurt)))
	for _, id := range hurt {
		g.loseHealth(g.person(id))
	}
}
