package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

func (c *Camp) stakeFacts() []rules.Fact {
	return []rules.Fact{
		rules.Is("found", rules.When(!c.Today.Find.Reached, c.Today.Find.Kind)),
		rules.Num("count", c.Today.Find.Count),
		rules.If("mortal", c.oneBlowFromFalling()),
	}
}

// underAttack is the foes' attack on the player.
func (g *Game) underAttack() {
	switch foes := g.Today.Foes; {
	case foes.Aboard:
		g.struckInside(foes.attack(), items[foes.Weapon].Is(world.Firearm))
	case len(foes.Health) > 0:
		g.hurt(g.you(), foes.attack(), string(foes.Kind))
	}
}

// A standoff is what to do about the foes. Until they notice, the player can also just leave.
type standoff struct{}

func (standoff) Run(*Game) {}

func (standoff) Options(g *Game) []option {
	foes, stake := g.Today.Foes, g.stakeFacts()
	var options []option
	if !foes.Engaged {
		options = append(options, gamble("foes", "sneak", g.sneakMove(), (*Game).sneak, stake...))
	}
	if g.driving() && (!foes.Engaged || foes.Aboard) {
		options = append(options,
			gamble("foes", "run-down", g.yourMove("run-down", grit, 0), (*Game).runDown, rules.Num("damage", g.Vehicle.base()+1)))
	}
	options = append(options, g.waysToFight()...)
	if foes.Aboard {
		return append(options, offer("foes", "drive-off", func(g *Game) {
			g.emit("foes", "drove-off")
			g.Today.Foes = Foes{}
			g.abandon()
		}, stake...))
	}
	options = append(options, g.tricks()...)
	if foes.Engaged {
		run := gamble("foes", "run", g.runMove(), (*Game).runForIt, stake...)
		return append(options, run.LockedBy(rules.When(g.you().Injury == ankle, "ankle")))
	}
	return append(options, offer("foes", "leave", func(g *Game) {
		g.emit("foes", "left", stake...)
		g.Today.Foes, g.Today.Find = Foes{}, Find{}
		g.note(gaveWay)
	}, stake...))
}

// tricks are the ways past that need a move, an item or a price of their own.
func (g *Game) tricks() (options []option) {
	foes, stake := g.Today.Foes, g.stakeFacts()
	clearBy := func(name string, price Stock, item ItemID) {
		options = append(options, g.costing(price, offer("foes", name, func(g *Game) {
			g.pay(price)
			g.useUp(item)
			g.note(slippedBy)
			g.emit("foes", name)
			g.Today.Foes = Foes{}
		})))
	}
	switch {
	case foes.Kind == hostile:
		if !foes.Parleyed {
			options = append(options, offer("foes", "parley", func(g *Game) {
				g.Today.Foes.Parleyed = true
				g.play(scene.Cue{Storyline: parley})
			}))
		}
		if g.knows(crazyEyes) {
			options = append(options, gamble("foes", "scare", g.yourMove("scare-them-off", guts, 0), (*Game).scare))
		}
	case g.has(world.Distracts):
		clearBy("timer", Stock{}, "egg-timers")
	case g.knows(noisemaker):
		clearBy("noisemaker", Stock{Supplies: 2}, "")
	}
	if g.you().Injury == ankle || g.Today.Find.Kind == "" || g.Today.Find.Reached {
		return options
	}
	if g.knows(drawThemOff) && foes.Kind == zombies && !foes.Engaged {
		options = append(options, gamble("foes", "draw-off", g.runMove(), func(g *Game, m move) { g.getAway(m, true) }, stake...))
	}
	if g.knows(rooftops) {
		options = append(options, gamble("foes", "rooftops", g.hazardMove(leap), func(g *Game, m move) {
			if !g.leap(m) {
				g.Today.Find = Find{}
			}
			g.Today.Foes = Foes{}
		}, stake...))
	}
	return options
}

// crowdPenalty returns what the foes' numbers take from a Sneak or a run.
func (c *Camp) crowdPenalty() int {
	tooMany := 3
	if c.deadAreBunching() {
		tooMany = 2
	}
	if len(c.Today.Foes.Health) >= tooMany {
		return 1
	}
	return 0
}

func (c *Camp) sneakMove() move {
	helps := c.skills(Person.along, func(s skill) int { return s.sneak })
	if c.Today.Part != dark {
		helps += c.bonusFrom(world.Spots)
	}
	bonus := min(helps, 1) - c.crowdPenalty()
	if c.did(suspected) {
		bonus--
	}
	if !c.knows(pointMan) {
		bonus -= max(len(c.ids(Person.along))-1, 0)
	}
	return c.yourMove("sneak", brains, bonus)
}

// sneak rolls to get past the foes unseen (M7).
func (g *Game) sneak(m move) {
	switch g.rollMove(m) {
	case hit:
		g.note(slippedBy)
		g.Today.Foes = Foes{}
	case partial:
		if g.knows(ghost) && g.Today.Light > 0 {
			g.then(lieLow{})
		} else {
			g.alert()
		}
	case miss:
		g.Today.Foes.Engaged = true
		g.direct()
	}
}

// alert is a Sneak's 7–9: the player is through, and the foes are suspicious but have not found them (M7).
// Any further Sneak today is harder, and the stir counts as noise.
func (g *Game) alert() {
	g.note(slippedBy)
	g.note(suspected)
	g.Today.Noise++
	g.Today.Foes = Foes{}
}

// abandon gives up the find in hand, unless it has been reached already.
func (c *Camp) abandon() {
	c.note(gaveWay)
	if !c.Today.Find.Reached {
		c.Today.Find = Find{}
	}
}

type lieLow struct{}

func (lieLow) Run(*Game) {}

func (lieLow) Options(*Game) []option {
	wait := offer("ghost", "wait", func(g *Game) {
		g.burnDaylight(1)
		g.note(slippedBy)
		g.emit("foes", "outwaited")
		g.Today.Foes = Foes{}
	})
	wait.Effects = []rules.Amount{{Of: "daylight", N: -1}}
	return []option{wait, offer("ghost", "press-on", func(g *Game) {
		g.emit("foes", "pressed-on")
		g.alert()
	})}
}

func (g *Game) scare(m move) {
	switch g.rollMove(m) {
	case miss:
		g.Today.Foes.Engaged = true
		g.direct()
	case partial:
		g.note(followed)
		g.Today.Foes = Foes{}
	case hit:
		g.Today.Foes = Foes{}
	}
}

func (c *Camp) runMove() move {
	stat := body
	if c.knows(backWay) {
		stat = brains
	}
	bonus := -c.crowdPenalty()
	if c.driving() {
		bonus += c.Vehicle.getaway()
	} else {
		bonus += c.ownPace()
	}
	return c.yourMove("run-for-it", stat, bonus)
}

func (g *Game) runForIt(m move) { g.getAway(m, false) }

// getAway rolls Run for It (M8). Whatever the foes were guarding is lost, unless the point was to lead them off it.
func (g *Game) getAway(m move, doubleBack bool) {
	band := g.rollMove(m, rules.If("luring", doubleBack))
	if band == miss {
		g.Today.Foes.Engaged = true
		g.direct()
		return
	}
	if !doubleBack {
		g.note(fled)
		g.abandon()
	}
	if band == partial {
		g.then(priceOfRunning{})
	} else {
		g.Today.Foes = Foes{}
	}
}

// priceOfRunning asks what a run's 7–9 costs (M8).
type priceOfRunning struct{}

func (priceOfRunning) Run(*Game) {}

func (priceOfRunning) Options(g *Game) []option {
	attack := g.Today.Foes.attack()
	struck := offer("run", "struck", func(g *Game) { g.hurt(g.you(), attack, "running") })
	struck.Effects = []rules.Amount{{Of: "wounds", N: attack.Against(g.armor(g.you()))}}
	options := append(g.somethingToLose("run"), struck)
	if !g.did(followed) {
		options = append(options, offer("run", "followed", func(g *Game) {
			g.note(followed)
			g.emit("ran", "followed")
		}))
	}
	if g.Today.Light > 0 {
		lost := offer("run", "lost", func(g *Game) {
			g.burnDaylight(2)
			g.emit("ran", "lost")
			g.each(Person.along, g.frighten)
		})
		lost.Effects = []rules.Amount{{Of: "daylight", N: -min(g.Today.Light, 2)}}
		options = append(options, lost)
	}
	for i := range options {
		options[i].Then = slices.Insert(options[i].Then, 0, step(act(func(g *Game) { g.Today.Foes = Foes{} })))
	}
	return options
}
