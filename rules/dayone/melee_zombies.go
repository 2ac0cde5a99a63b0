package dayone

import "dayone/rules"

// How a melee with zombies can end.
const (
	mauledUnhurt = "unhurt"
	mauledHurt   = "wounded"
	mauledBitten = "bitten"
	mauledDead   = "dead"
)

type maul struct {
	outcome        string
	stance         stance
	count, dropped int
	// again is set if the player had been bitten before.
	again bool
}

// fightZombies is a melee that is told in the game's own words. If it kills the player it also ends the day.
func (g *Game) fightZombies(s stance, count int) maul {
	m := g.exchangeBlows(s, count)
	g.tellMaul(m)
	if m.dropped > 0 {
		g.putOneDown()
	}
	g.afterMaul(m)
	return m
}

// exchangeBlows has one exchange with each, until the player is past or down (DH7).
func (g *Game) exchangeBlows(s stance, count int) maul {
	m := maul{outcome: mauledUnhurt, stance: s, count: count, again: g.Bitten}
	bonus := g.stanceDice(s) + g.edgeAgainstZombies()
	var worst exchange
	for range count {
		e := g.exchange(g.meleeDice(bonus, g.Wounds), zombieDice)
		if e.worseThan(worst) {
			worst = e
		}
		if e.margin < 0 {
			g.Wounds++
			m.outcome = mauledHurt
		} else if e.loserDown {
			m.dropped++
		}
		if e.playerDown() {
			m.outcome = mauledBitten
			break
		}
	}
	g.highlight(worst)
	if m.outcome == mauledBitten {
		g.Bitten = true
		if g.nerve("tear-free", g.Rep).Passes == 0 {
			m.outcome = mauledDead
		}
	}
	return m
}

// putOneDown lets a scene answer the first time that the player does. It is only for a kill that the page shows:
// the words of an obstacle get the player past, and do not know what the dice of its melee left lying.
func (g *Game) putOneDown() {
	if !g.did(killedOne) {
		g.note(killedOne)
		g.Story.Happen(afterFirstKill, You)
	}
}

func (g *Game) tellMaul(m maul) {
	g.settle("zombies", "", m.outcome,
		rules.Is("stance", m.stance), rules.Num("count", m.count), rules.Num("dropped", m.dropped), rules.If("again", m.again))
}

// afterMaul follows the event that told of it.
func (g *Game) afterMaul(m maul) {
	if m.count > 0 {
		g.Doubt = 0
	}
	switch m.outcome {
	case mauledBitten:
		g.weigh(rules.Grave)
		g.Story.Happen(afterABite, You)
		g.frighten(1)
		g.endanger("zombie")
	case mauledDead:
		g.agenda.Clear()
		g.then(end{died})
	}
}

type maulChances struct{ unhurt, wounded, bitten, dead float64 }

// maulOdds follows fightZombies through every number of wounds taken on the way.
func (d *Day) maulOdds(stanceBonus, count int) maulChances {
	bonus := stanceBonus + d.edgeAgainstZombies()
	standing := [mostZombiesAtOnce + 1]float64{1} // by new wounds
	downed := 0.0
	for round := range count {
		for wounds := round; wounds >= 0; wounds-- {
			_, loss, down := exchangeOdds(d.meleeDice(bonus, d.Wounds+wounds), zombieDice)
			downed += standing[wounds] * down
			standing[wounds+1] += standing[wounds] * loss
			standing[wounds] *= 1 - loss - down
		}
	}
	dead := downed * d.nerveOdds()[0]
	return maulChances{unhurt: standing[0], wounded: 1 - standing[0] - downed, bitten: downed - dead, dead: dead}
}

func (c *maulChances) add(other maulChances, weight float64) {
	c.unhurt += other.unhurt * weight
	c.wounded += other.wounded * weight
	c.bitten += other.bitten * weight
	c.dead += other.dead * weight
}

func (c maulChances) odds() rules.Odds {
	return rules.NewOdds(
		rules.Chance{Outcome: mauledUnhurt, Tone: rules.Good, P: c.unhurt},
		rules.Chance{Outcome: mauledHurt, Tone: rules.Mixed, P: c.wounded},
		rules.Chance{Outcome: mauledBitten, Tone: rules.Bad, P: c.bitten},
		rules.Chance{Outcome: mauledDead, Tone: rules.Fatal, P: c.dead},
	)
}
