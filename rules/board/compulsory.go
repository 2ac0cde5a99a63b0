package board

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

// turnsForBots ends a race that no player is left in, and that the bots cannot finish.
const turnsForBots = 40

// compulsory is the last phase of a turn, in which whatever nobody chooses happens: panic, turning, rising and fire (BH5).
func (g *Game) compulsory() {
	for _, f := range slices.Clone(g.Figures) {
		switch {
		case f.Standing():
			g.steady(f)
			g.choke(f)
			g.sicken(f)
		case f.Is == Dead:
			f.Rises--
			if f.Rises <= 0 {
				g.rise(f)
				g.emit("rises", "", who(f))
			}
		}
	}
	g.strainDoors()
	g.spreadFire()
	for i := range g.Smoke {
		g.Smoke[i].Turns--
	}
	g.Smoke = slices.DeleteFunc(g.Smoke, func(c Cloud) bool { return c.Turns == 0 })
	g.reinforce()
	abandoned := !slices.ContainsFunc(g.teamsInPlay(), func(team int) bool { return g.Teams[team].Player })
	g.judge()
	switch {
	case g.Over():
	case g.Limit > 0 && g.Turn >= g.Limit || abandoned && g.Turn >= turnsForBots:
		g.runOutOfTime()
	case g.Limit-g.Turn == lastTurns:
		g.emit("hurry", "", rules.Num("count", lastTurns))
	}
}

const lastTurns = 3

func (g *Game) runOutOfTime() {
	if g.Race.Holder > 0 {
		g.Order = []int{g.Race.Holder - 1}
		g.liftOff()
	} else {
		g.finish()
	}
}

// A nerve is what a failed morale test leaves (BH4).
type nerve string

const (
	panicked nerve = "panicked"
	routed   nerve = "routed"
)

const (
	// A comrade's fall is felt this many squares off. The test is 2d6 and the figure's skill.
	witnessed  = 6
	steadyOn   = 6
	standingOn = 4
)

func (g *Game) testMorale(fallen *Figure) {
	for _, f := range g.Figures {
		if f.commanded() && g.allied(f.Team, fallen.Team) && f.At.Distance(fallen.At) <= witnessed && g.sees(f.At, fallen.At) {
			faces := g.roll("morale", twoD6, rules.Roll{Sum: true, Plus: f.skill(), Minor: true})
			switch total := dice.Sum(faces) + f.skill(); {
			case total < standingOn:
				f.Shaken = routed
			case total < steadyOn && f.Shaken == "":
				f.Shaken = panicked
			}
		}
	}
}

// steady ends last turn's panic, and begins this one's. A routed figure runs for wherever is farthest from the dead,
// and does not stop to open a door.
func (g *Game) steady(f *Figure) {
	shaken := f.Shaken
	f.Shaken = ""
	f.Panicky = shaken != ""
	if !f.Panicky {
		return
	}
	if shaken == routed && !f.Caught && len(g.Zombies) > 0 {
		r := g.walk(f, profiles[f.Quality].ap)
		room := func(c Cell) int {
			if g.isWayOut(c) || g.At(c) == Wire || slices.ContainsFunc(r.path(c), func(step Cell) bool { return g.At(step).shut() }) {
				return 0
			}
			return g.nearestZombie(c).At.squaredDistance(c)
		}
		to := slices.MaxFunc(r.cells, func(a, b Cell) int { return room(a) - room(b) })
		f.From, f.At = f.At, to
	}
	g.emit("nerve", string(shaken), who(f))
}

const turnsOn = 6

// sicken rolls to see whether someone infected turns (B5). A campaign keeps count of its own people's bites.
func (g *Game) sicken(f *Figure) {
	if f.Infected && !f.Visitor && g.rollAtLeast(turnsOn, "turning") {
		g.dropEverything(f)
		g.rise(f)
		g.emit("turns", "", who(f))
	}
}

const fireSpreadsOn = 5

// fireMayReach reports whether a square could be burning by the end of this turn.
func (b *Board) fireMayReach(c Cell) bool {
	return b.At(c) == Fire || b.At(c).burns() && b.beside(c, Fire) || slices.Contains(b.Scenario.Fires, Blaze{c, b.Turn})
}

func (g *Game) spreadFire() {
	for _, at := range g.where(func(c Cell) bool { return g.At(c) == Fire }) {
		if faces := g.rollUnseen("fire", handful{2, 8}); faces[0] >= fireSpreadsOn {
			if next := at.plus(directions[faces[1]-1]); g.At(next).burns() {
				g.set(next, Fire)
			}
		}
	}
	for _, blaze := range g.Scenario.Fires {
		if blaze.Turn == g.Turn {
			g.set(blaze.At, Fire)
			g.emit("blaze", "")
		}
	}
	g.Zombies = slices.DeleteFunc(g.Zombies, func(z *Zombie) bool { return g.At(z.At) == Fire })
	for _, f := range g.figures(func(f *Figure) bool { return f.Standing() && g.At(f.At) == Fire }) {
		result := g.wound(target{figure: f}, twoD6, false)
		g.emit("burned", "", who(f))
		g.suffer(target{figure: f}, result, nil)
	}
}
