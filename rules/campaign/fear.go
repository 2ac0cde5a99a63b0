package campaign

import "dayone/rules"

// gutCheck tests the player's nerve. A 7–9 spoils their next roll, and a 6− adds Fear (M11).
func (g *Game) gutCheck(why string) {
	if g.knows(oldHand) || g.Over() {
		return
	}
	switch g.rollMove(g.yourMove("gut-check", guts, 0), rules.Is("why", why)) {
	case partial:
		g.Forward--
	case miss:
		g.frighten(g.you())
	case hit:
	}
}

// frighten adds Fear, and past the limit comes a selfish act (M2). Fear goes back to the limit overnight.
func (g *Game) frighten(p *Person) {
	p.Fear++
	switch {
	case p.Fear != fearLimit+1:
		p.Fear = min(p.Fear, fearLimit+1)
	case p.ID == You:
		g.then(breakingPoint{})
	default:
		g.note(hoarding(p.ID))
	}
}

const mostHoarded = 3

// countTheStores finds what frightened Allies have taken today. It waits for the end of the day, so as not to break into a scene.
func (g *Game) countTheStores() {
	g.each(func(p Person) bool { return p.ally() && g.did(hoarding(p.ID)) }, g.hoard)
}

func (g *Game) hoard(p *Person) {
	taken := min(g.Stock.Resources, mostHoarded)
	g.Stock.Resources -= taken
	g.emit("breaks", "hoards", append(who(p), rules.Num("count", taken))...)
}

// A breakingPoint asks which selfish act the player's Fear comes to. Each endangers the group in its own way.
type breakingPoint struct{}

func (breakingPoint) Run(g *Game) { g.emit("breaks", "begins") }

func (breakingPoint) Options(g *Game) []option {
	if g.Today.At == "" {
		return g.selfishActsAtHome()
	}
	options := []option{
		offer("panic", "bolt", (*Game).bolt),
		offer("panic", "scream", func(g *Game) {
			g.Today.Noise += noiseThatDraws
			g.Today.Foes.Engaged = g.Today.Foes.Kind != ""
			g.Today.Foes.grow()
			g.emit("breaks", "screams")
		}).WithEffects(rules.Amount{Of: "noise", N: noiseThatDraws}),
	}
	if g.Today.Haul.bulk() > 0 {
		options = append(options, offer("panic", "straight-home", func(g *Game) {
			g.note(followed)
			g.emit("breaks", "leads-them-home")
			g.desertAllies()
		}))
	}
	return options
}

func (g *Game) selfishActsAtHome() []option {
	eat := offer("panic", "eat", func(g *Game) { g.hoard(g.you()) })
	return []option{
		eat.WithEffects(rules.Amount{Of: "resources", N: -min(g.Stock.Resources, mostHoarded)}).
			LockedBy(rules.When(g.Stock.Resources == 0, "no-resources")),
		offer("panic", "wall-in", func(g *Game) {
			g.emit("breaks", "walls-in")
			g.batter(1)
		}).WithEffects(rules.Amount{Of: "hits", N: 1}),
	}
}

func (g *Game) bolt() {
	g.emit("breaks", "bolts")
	g.Today.Haul = Stock{}
	g.desertAllies()
}

// desertAllies ends the outing, and leaves whoever is nearest to take what was coming.
func (g *Game) desertAllies() {
	attack, deserted := g.Today.Foes.attack(), g.ids(Person.along)
	g.callItADay()
	if len(deserted) > 0 {
		ally := g.person(deserted[0])
		ally.Ties = 0
		g.hurt(ally, attack, "deserted")
	}
}
