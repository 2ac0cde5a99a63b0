package dayone

import (
	"math"

	"dayone/rules"
	"dayone/rules/dice"
)

// DH9.
const hitsOn = 8

var (
	shotDrawsOn = map[Area]int{urban: 5, suburban: 6, rural: 6}
	marksman    = fork{good: "hit", bad: "miss"}
	warning     = fork{good: "scattered", bad: "thinned"}
	oneRound    = rules.Amount{Of: rounds.String(), N: -1}
)

// hitsFrom is the lowest die that hits. A 1 never does.
func (d *Day) hitsFrom() int {
	longGun := armory[bestGun(d.Weapons)].skill == longGuns
	return max(hitsOn-d.Rep+one(!d.Answers.HasFired)-one(d.Reaction == army)-one(longGun), 2)
}

func (d *Day) hitOdds() float64 { return 1 - dice.AtMost(d.hitsFrom()-1) }

// fire spends a round, and reports a hit.
func (g *Game) fire() bool {
	g.Pack.add(Stock{rounds: -1})
	g.note("fired")
	return g.roll("shot", 1, atLeast(g.hitsFrom()))[0] >= g.hitsFrom()
}

// whyNoShot is why the player cannot fire, or empty.
func (d *Day) whyNoShot() string {
	switch {
	case !d.hasGun():
		return "gun-at-home"
	case !d.loadedGun():
		return "no-rounds"
	}
	return ""
}

// whyNoShotAtZombie adds DH8: no shot while in doubt.
func (d *Day) whyNoShotAtZombie() string {
	if reason := d.whyNoShot(); reason != "" || d.Doubt == 0 {
		return reason
	}
	return "doubt"
}

// shotsPerTurn gives a second shot to someone practiced with the gun in hand (DH3).
func (d *Day) shotsPerTurn() int {
	return min(1+one(d.practicedWith(bestGun(d.Weapons))), d.Pack[rounds])
}

func (g *Game) shootOption() option {
	o := withEffects(offer("approach", "shoot", shoot{}), oneRound)
	o.Facts = rules.Facts{rules.Num("shots", g.shotsPerTurn())}
	o.Odds = marksman.odds(1 - math.Pow(1-g.hitOdds(), float64(g.shotsPerTurn())))
	return lockedBy(o, g.whyNoShotAtZombie())
}

// shoot fires at the nearest zombies, or at the one that has hold of a stranger.
type shoot struct{}

func (shoot) Run(g *Game) {
	a := &g.Approach
	feeding := a.Dead.Count == 0
	shots, hits := 0, 0
	for most := g.shotsPerTurn(); shots < most && hits < max(a.Dead.Count, 1); shots++ {
		hits += one(g.fire())
	}
	if !feeding {
		a.Dead.Count -= hits
	}
	if hits > 0 {
		g.note("killed-one")
	}
	g.settle("shoot", "", marksman.outcome(hits > 0), rules.Num("dropped", hits), rules.If("feeding", feeding))
	if feeding && hits > 0 {
		g.saveVictim()
	}
	g.afterShots(shots)
}

// A warning shot sends a die and this many more running the other way.
const warningScatters = 2

func (g *Game) warnOption() option {
	o := withEffects(offer("approach", "warn", warn{}), oneRound)
	o.Odds = warning.odds(1 - dice.AtMost(g.Approach.Crowd.Count-warningScatters-1))
	return lockedBy(o, g.whyNoShot())
}

// warn fires over the heads of a crowd.
type warn struct{}

func (warn) Run(g *Game) {
	crowd := &g.Approach.Crowd
	g.Pack.add(Stock{rounds: -1})
	g.note("fired")
	die := g.roll("warning", 1, atLeast(max(crowd.Count-warningScatters, 1)))[0]
	crowd.Count = max(crowd.Count-die-warningScatters, 0)
	g.settle("warn", "", warning.outcome(crowd.Count == 0))
	g.afterShots(1)
}

// afterShots sees who heard: the dead (DH9), and the police (DH10).
func (g *Game) afterShots(shots int) {
	drawsOn := shotDrawsOn[g.Answers.Area]
	if drawn := shots - dice.Count(g.roll("heard", shots, rules.Roll{AtMost: drawsOn - 1}), drawsOn-1); drawn > 0 {
		g.Approach.NewDead += drawn
		g.emit("drawn", "", rules.Num("count", drawn))
	}
	comeOn := encounterRatings[g.Answers.Area] - 2
	switch {
	case comeOn < 1 || g.roll("police", 1, atLeast(comeOn+1))[0] > comeOn:
		g.then(theirMove{})
	case g.Reaction == police:
		g.emit("patrol", "badge")
		g.then(theirMove{})
	default:
		g.then(patrol{})
	}
}
