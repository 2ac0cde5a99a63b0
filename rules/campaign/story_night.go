package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

const (
	nightsOfFever = 2
	// noiseThatDraws brings them to the door as surely as being followed.
	noiseThatDraws = 3
)

// night is whatever happens once the work is done.
type night struct{}

func (night) Run(g *Game) {
	g.each(Person.pc, func(p *Person) {
		p.Fear = min(p.Fear, fearLimit)
		p.Mending = max(p.Mending-1, 0)
		if p.Mending == 0 {
			p.Injury = ""
		}
		if p.Fever > nightsOfFever {
			g.die(p, byFever)
		} else if p.Fever > 0 {
			p.Fever++
			g.emit("fever", "worsens", who(p)...)
		}
	})
	if g.isTheEve() {
		g.emit("eve", "evening", g.eveFacts()...)
	}
	g.petsFindTheirWay()
	g.babyMayCry()
	g.Today.Noise += g.householdsNoise()
	if g.Haven.Flimsy && g.d6("repair") == 1 {
		g.Haven.Flimsy = false
		g.hitHaven("night", "gives-way")
	}
	if g.Today.Noise >= noiseThatCarries {
		for i := range g.Threats {
			g.Threats[i].Fuse++
		}
	}
	if g.did(followed) && g.Day > daysOfGrace && g.d6("lingering") <= 3 {
		g.provoke(horde)
	}
	switch {
	case g.comeToAHead():
	case g.Day == 2 && g.needsACaller(): // Day 2 always introduces someone (CH4).
		g.receiveCaller()
	case g.did(hadAFinale): // Nothing is to follow it.
	case g.deadComeTonight():
		g.besiege()
	case g.did(hadAHardScene):
	case g.needsACaller():
		g.receiveCaller()
	case g.did(hadAScene(evening)) || g.isTheEve():
	case g.did(keptThePeace) && len(g.ids(Person.known)) > 0:
		g.wordGetsRound()
	case g.Area.Neighbors.owes() && !g.did(gave) && !g.cameUpLately(string(favorReturned)) && g.d6("callers") <= 2:
		g.play(scene.Cue{Storyline: favorReturned})
	case g.stalled() && g.directIn(atHaven):
	default:
		g.sitUp()
	}
	g.Haven.Barricade = max(g.Haven.Barricade-1, 0)
}

// deadComeTonight reports whether the dead find the Haven. Unless the day has led them to it, a die decides.
func (g *Game) deadComeTonight() bool {
	if g.did(followed) || g.Today.Noise >= noiseThatDraws {
		return true
	}
	if g.deadAreSwarming() {
		return g.d6("night") <= 4
	}
	if g.deadAreBunching() {
		return g.d6("night") <= 2
	}
	return g.d6("night") == 1
}

// besiege has the dead attack the Haven. A barricade holds them off, and is worn down (M19).
func (g *Game) besiege() {
	if g.Haven.Barricade > 0 {
		g.Haven.Barricade = max(g.Haven.Barricade-nightsAnAttackCosts, 0)
		g.emit("night", "held")
		return
	}
	// A scene has the people and the choice, unless this is the hit that loses the Haven.
	if g.Haven.Hits+1 < hitsThatCompromise && g.playSceneFor(inABreach, "") {
		g.Haven.Hits++
		return
	}
	g.hitHaven("night", "breached")
	g.weigh(rules.Grave)
	if !g.Over() {
		g.hurt(g.you(), fromSeveral(claws, 2, false), "quietly")
	}
}

// sitUp is a quiet night: someone says what they think of the day, or confides, or it just goes by.
func (g *Game) sitUp() {
	if g.has(world.Entertains) && g.d6("music") <= 2 {
		g.each(Person.pc, func(p *Person) { p.Fear = max(p.Fear-1, 0) })
	}
	allies := g.ids(func(p Person) bool { return p.ally() && !g.outCold(p) && !scene.IsVisitor(p.ID) })
	if len(allies) == 0 || g.d6("talk") <= 2 {
		g.emit("night", "quiet")
		return
	}
	p := g.person(pick(g, "talker", allies))
	creed := roles[p.Role].creed
	facts := append(who(p), rules.Is("creed", creed))
	switch {
	case !p.Confided && (p.Ties > 0 || g.d6("secret") <= 2):
		p.Confided = true
		g.emit("person", "confides", facts...)
		g.bond(p)
	case g.did(creeds[creed].dislikes):
		g.emit("person", "objects", facts...)
		g.frighten(p)
	case g.did(creeds[creed].likes):
		p.Fear = max(p.Fear-1, 0)
		g.emit("person", "approves", facts...)
	default:
		g.emit("person", "night", facts...)
	}
}
