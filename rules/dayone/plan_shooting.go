package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// A warning shot sends a die and this many more running the other way.
const warningScatters = 5

// warnPlan fires over the heads of a crowd.
var warnPlan = plan{
	stance: pushing,
	ways: func(d *Day, count int) (ways []way) {
		for die := 1; die <= 6; die++ {
			meets := max(count-die-warningScatters, 0)
			ways = append(ways, way{chance: (1 - d.drawOdds()) / 6, meets: meets}, way{chance: d.drawOdds() / 6, meets: meets, drawsDead: true})
		}
		return ways
	},
	roll: func(g *Game, count int) way {
		g.spendRound()
		die := g.roll("warning", 1, atLeast(max(count-warningScatters, 1)))[0]
		w := way{meets: max(count-die-warningScatters, 0), drawsDead: g.shotDraws()}
		if w.drawsDead {
			g.Approach.NewDead++
		}
		return w
	},
	whyNot: (*Day).whyNoShot,
	spends: func(*Day) rules.Amount { return oneRound },
}

// A volley is shots at a pack, until it is down or they are spent. Any of the dead that they draw arrive in time to be met.
type volley struct {
	shots             int
	hitOdds, drawOdds float64
}

func (v volley) ways(count, drawn int, chance float64) []way {
	if v.shots == 0 || count == 0 {
		return []way{{chance: chance, meets: count + drawn}}
	}
	v.shots--
	var ways []way
	for hits, ifHit := range []float64{1 - v.hitOdds, v.hitOdds} {
		for draws, ifDrawn := range []float64{1 - v.drawOdds, v.drawOdds} {
			if ifDrawn > 0 {
				ways = append(ways, v.ways(count-hits, drawn+draws, chance*ifHit*ifDrawn)...)
			}
		}
	}
	return ways
}

func (v volley) roll(g *Game, count int, shoot func() (hit, draws bool)) way {
	drawn := 0
	for shot := 0; shot < v.shots && count > 0; shot++ {
		hit, draws := shoot()
		if hit {
			count--
		}
		if draws {
			drawn++
		}
	}
	if count+drawn == 0 {
		g.putOneDown()
	}
	return way{meets: count + drawn}
}

// gunVolley has two shots, and four for someone practiced with the gun in hand (DH9).
func (d *Day) gunVolley() volley {
	shots := 2
	if d.practicedWith(bestGun(d.Weapons)) {
		shots = 4
	}
	return volley{shots: min(shots, d.Pack[rounds]), hitOdds: d.hitOdds(), drawOdds: d.drawOdds()}
}

var shootPlan = plan{
	stance: pushing,
	ways:   func(d *Day, count int) []way { return d.gunVolley().ways(count, 0, 1) },
	roll: func(g *Game, count int) way {
		return g.gunVolley().roll(g, count, func() (hit, draws bool) { return g.fire(), g.shotDraws() })
	},
	whyNot: (*Day).whyNoShotAtZombie,
	spends: func(d *Day) rules.Amount { return rules.Amount{Of: rounds.String(), N: -d.gunVolley().shots} },
}

// bowVolley is heard by neither the dead nor the police.
func (d *Day) bowVolley() volley {
	return volley{shots: min(2, d.arrows()), hitOdds: 1 - dice.AtMost(d.arrowHitsFrom()-1)}
}

var loosePlan = plan{
	stance: pushing,
	ways:   func(d *Day, count int) []way { return d.bowVolley().ways(count, 0, 1) },
	roll: func(g *Game, count int) way {
		return g.bowVolley().roll(g, count, func() (hit, draws bool) { return g.looseArrow(), false })
	},
	whyNot: (*Day).whyNoArrow,
	spends: func(d *Day) rules.Amount { return rules.Amount{Of: "arrows", N: -d.bowVolley().shots} },
}
