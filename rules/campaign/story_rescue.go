package campaign

import "dayone/rules"

// A rescue asks whether to step in when the foes go for someone else (M10).
type rescue struct{ Who rules.PersonID }

func (rescue) Run(*Game) {}

func (s rescue) Options(g *Game) []option {
	facts := who(g.person(s.Who))
	return []option{
		gamble("rescue", "save", g.yourMove("save-the-day", guts, 0), func(g *Game, m move) {
			switch g.rollMove(m, facts...) {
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

// halfSaved asks what a rescue's 7–9 comes to (M10).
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
			if g.rollMove(p.move("break-free", body, 1), facts...) == miss {
				g.maul(s.Who, 0, true)
			}
		}, facts...),
	}
}
