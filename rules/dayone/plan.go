package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// A plan is a way of getting past whoever is nearest, which an obstacle's option can call for (DH6).
// Its own dice say how many of them must still be met in melee.
type plan struct {
	stance stance
	// ways lists all that can come of those dice against so many, and roll throws them.
	ways func(d *Day, count int) []way
	roll func(g *Game, count int) way
	// These two may be nil.
	whyNot func(*Day) string
	spends func(*Day) rules.Amount
}

// A way is one thing that can come of a plan's own dice.
type way struct {
	chance float64
	meets  int
	// late loses an hour before the objective is read, and drawsDead brings more of the dead.
	late, drawsDead bool
}

// A stance is how the player goes into a melee.
type stance string

const (
	pushing stance = "push"
	running stance = "run"
	braced  stance = "brace"
	caught  stance = "caught"
	// cornered is for a scene that leaves the player no room, or only one hand.
	cornered stance = "cornered"
)

var crowdPlans = map[string]plan{
	"push":     headOn(pushing),
	"brace":    headOn(braced),
	"run":      runPlan(func(count, passes int) int { return (count*(3-passes) + 2) / 3 }),
	"talk":     talkPlan,
	"go-round": goRoundPlan,
	"warn":     warnPlan,
}

var deadPlans = map[string]plan{
	"push":     headOn(pushing),
	"brace":    headOn(braced),
	"run":      runPlan(func(count, passes int) int { return min(count, [3]int{mostZombiesAtOnce, 1, 0}[passes]) }),
	"go-round": goRoundPlan,
	"shoot":    shootPlan,
	"loose":    loosePlan,
}

func headOn(s stance) plan {
	return plan{
		stance: s,
		ways:   func(_ *Day, count int) []way { return []way{{chance: 1, meets: count}} },
		roll:   func(_ *Game, count int) way { return way{meets: count} },
	}
}

// tested makes a plan that turns on how many dice pass.
func tested(s stance, odds func(*Day) [3]float64, test func(*Game) dice.Test, result func(d *Day, count, passes int) way) plan {
	return plan{
		stance: s,
		ways: func(d *Day, count int) []way {
			var ways []way
			for passes, chance := range odds(d) {
				w := result(d, count, passes)
				w.chance = chance
				ways = append(ways, w)
			}
			return ways
		},
		roll: func(g *Game, count int) way { return result(&g.Day, count, test(g).Passes) },
	}
}

// runPlan is given how many get a hand on a runner.
func runPlan(reached func(count, passes int) int) plan {
	p := tested(running,
		func(d *Day) [3]float64 { return dice.Passes(2, d.runRep()) },
		func(g *Game) dice.Test { return g.test("run", g.runRep()) },
		func(_ *Day, count, passes int) way { return way{meets: reached(count, passes)} })
	p.whyNot = (*Day).whyNoRun
	return p
}

// talkPlan asks, or orders, a crowd to make room.
var talkPlan = tested(pushing,
	func(d *Day) [3]float64 { return d.nerveOddsFor(teacher) },
	func(g *Game) dice.Test { return g.nerve("talk", g.repFor(teacher)) },
	func(d *Day, count, passes int) way { return way{meets: max(count-passes*d.leavePerPass(), 0)} })

// leavePerPass returns how many of a crowd make room for each pass. Police are heeded by one more (DH6, DH8).
func (d *Day) leavePerPass() int {
	leave := 2
	if d.Reaction == police {
		leave++
	}
	if d.givenRoom() {
		leave++
	}
	return leave
}

// goRoundPlan finds another way in. It avoids as many of the dead who are behind a crowd as it does of the crowd.
var goRoundPlan = tested(pushing,
	func(d *Day) [3]float64 { return dice.Passes(2, d.detourRep()) },
	func(g *Game) dice.Test {
		test := g.test("go-round", g.detourRep())
		g.Approach.NewDead = metGoingRound(g.Approach.NewDead, test.Passes)
		return test
	},
	func(_ *Day, count, passes int) way {
		return way{meets: metGoingRound(count, passes), late: passes == 0}
	})

func metGoingRound(count, passes int) int {
	if passes == 2 {
		return 0
	}
	return (count + 1) / 2
}
