package dayone

import (
	"math"

	"dayone/rules"
	"dayone/rules/dice"
)

// A shot hits when a die and Rep come to hitsOn or more (DH9).
const hitsOn = 8

var (
	shotDrawsOn = map[Area]int{urban: 5, suburban: 6, rural: 6}
	marksman    = fork{good: "hit", bad: "miss"}
	warning     = fork{good: "scattered", bad: "thinned"}
	oneRound    = rules.Amount{Of: rounds.String(), N: -1}
)

// hitsFrom is the lowest die that hits. A 1 never does.
func (d *Day) hitsFrom() int {
	needed := hitsOn - d.Rep
	if !d.Answers.HasFired {
		needed++
	}
	if d.Reaction == army {
		needed--
	}
	if armory[bestGun(d.Weapons)].skill == longGuns {
		needed--
	}
	return max(needed, 2)
}

func (d *Day) hitOdds() float64 { return 1 - dice.AtMost(d.hitsFrom()-1) }

// fire spends a round, and reports a hit.
func (g *Game) fire() bool {
	g.Pack.add(Stock{rounds: -1})
	g.note(firedAGun)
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

// whyNoShotAtZombie adds one more reason: nobody shoots while in doubt of what they are seeing (DH8).
func (d *Day) whyNoShotAtZombie() string {
	if reason := d.whyNoShot(); reason != "" || d.Doubt == 0 {
		return reason
	}
	return "doubt"
}

// shotsPerTurn gives a second shot to someone practiced with the gun in hand (DH3).
func (d *Day) shotsPerTurn() int {
	shots := 1
	if d.practicedWith(bestGun(d.Weapons)) {
		shots = 2
	}
	return min(shots, d.Pack[rounds])
}

func (g *Game) shootOption() option {
	o := offer("approach", "shoot", shoot{}).WithEffects(oneRound)
	o.Facts = rules.Facts{rules.Num("shots", g.shotsPerTurn())}
	o.Odds = marksman.odds(1 - math.Pow(1-g.hitOdds(), float64(g.shotsPerTurn())))
	return o.LockedBy(g.whyNoShotAtZombie())
}

// shoot fires at the nearest zombies, or at the one that has hold of a stranger.
type shoot struct{}

func (shoot) Run(g *Game) {
	a := &g.Approach
	feeding := a.Dead.Count == 0
	shots, hits := 0, 0
	for most := g.shotsPerTurn(); shots < most && hits < max(a.Dead.Count, 1); shots++ {
		if g.fire() {
			hits++
		}
	}
	if !feeding {
		a.Dead.Count -= hits
	}
	if hits > 0 {
		g.note(killedOne)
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
	o := offer("approach", "warn", warn{}).WithEffects(oneRound)
	o.Odds = warning.odds(1 - dice.AtMost(g.Approach.Crowd.Count-warningScatters-1))
	return o.LockedBy(g.whyNoShot())
}

// warn fires over the heads of a crowd.
type warn struct{}

func (warn) Run(g *Game) {
	crowd := &g.Approach.Crowd
	g.Pack.add(Stock{rounds: -1})
	g.note(firedAGun)
	die := g.roll("warning", 1, atLeast(max(crowd.Count-warningScatters, 1)))[0]
	crowd.Count = max(crowd.Count-die-warningScatters, 0)
	g.settle("warn", "", warning.outcome(crowd.Count == 0))
	g.afterShots(1)
}

// afterShots sees who heard: the dead (DH9), and the police (DH10).
func (g *Game) afterShots(shots int) {
	drawsOn := shotDrawsOn[g.Answers.Area]
	unheard := dice.Count(g.roll("heard", shots, atMost(drawsOn-1)), drawsOn-1)
	if drawn := shots - unheard; drawn > 0 {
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
