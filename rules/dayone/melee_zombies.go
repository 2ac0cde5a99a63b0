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
	outcome string
	dropped int
}

// fightZombies has one exchange with each, until the player is past or down (DH7).
// If it kills the player it also ends the day.
func (g *Game) fightZombies(s stance, count int) maul {
	m := maul{outcome: mauledUnhurt}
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
	again := g.Bitten
	if m.outcome == mauledBitten {
		g.Bitten = true
		if g.nerve("tear-free", g.Rep).Passes == 0 {
			m.outcome = mauledDead
		}
	}
	if m.dropped > 0 {
		g.note(killedOne)
	}
	g.settle("zombies", "", m.outcome,
		rules.Is("stance", s), rules.Num("count", count), rules.Num("dropped", m.dropped), rules.If("again", again))
	if count > 0 {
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
	return m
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
