package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// ambush counts the robbers.
type ambush struct{}

func (ambush) Run(g *Game) { g.then(carjacking{Robbers: g.d3("robbers")}) }

// carjacking asks what to do about robbers who want the vehicle (DH11). Someone who came on foot is robbed of their can instead.
type carjacking struct{ Robbers int }

const (
	robberRep   = 3
	keepsBagsOn = 4
)

var (
	handover = fork{good: "kept-bags", bad: "lost-all"}
	bribe    = fork{good: "bought", bad: "cheated"}
	parley   = ladder{"beaten", "taxed", "talked-down"}
	getaway  = ladder{"stopped", "under-fire", "clean-away"}
	struggle = fork{good: "won", bad: "out-cold"}
)

func (c carjacking) Run(g *Game) { g.emit("carjacking", "", rules.Num("count", c.Robbers)) }

func (c carjacking) Options(g *Game) []option {
	price := c.price(&g.Day)
	pay := offer("carjacking", "pay", payRobbers(c)).WithOdds(bribe.odds(dice.AtMost(c.boughtOn(price))))
	if price == 0 {
		pay = pay.LockedBy("no-luxuries")
	} else {
		pay = pay.WithEffects(rules.Amount{Of: "valuables", N: -price})
	}
	fight := offer("carjacking", "fight", fightRobbers(c)).WithOdds(struggle.odds(g.gunfightOdds(g.loadedGun(), c.Robbers, robberRep)))
	if g.loadedGun() {
		fight = fight.WithEffects(oneRound)
	}
	return []option{
		offer("carjacking", "hand-over", handOver{}).WithOdds(handover.odds(dice.AtMost(keepsBagsOn))),
		pay,
		offer("carjacking", "talk", talkToRobbers{}).WithOdds(parley.odds(g.nerveOdds())),
		offer("carjacking", "flee", fleeRobbers{}).WithOdds(getaway.odds(g.testOdds())),
		fight,
	}
}

// price is a luxury each, or as many as the player has.
func (c carjacking) price(d *Day) int { return min(c.Robbers, d.Pack.valuables()) }

// boughtOn falls by one for each robber who goes without.
func (c carjacking) boughtOn(paid int) int { return 5 - (c.Robbers - paid) }

// robbed takes the vehicle or the can, and perhaps the shopping. It follows the
// event, so that the page can still name what was lost.
func (d *Day) robbed(bagsToo bool) {
	if d.Vehicle.Is == atHand {
		d.Vehicle.Is = gone
		d.note(carjacked)
	} else {
		d.Pack.add(Stock{fuel: -1})
	}
	if bagsToo {
		d.Pack.lose(bulky...)
	}
	d.frighten(1)
}

type handOver struct{}

func (handOver) Run(g *Game) {
	kept := g.rollUnder("robbers-mood", keepsBagsOn)
	g.settle("carjacking", "", handover.outcome(kept))
	g.robbed(!kept)
}

type payRobbers struct{ Robbers int }

func (s payRobbers) Run(g *Game) {
	c := carjacking(s)
	price := c.price(&g.Day)
	g.Pack.payValuables(price)
	bought := g.rollUnder("robbers-mood", c.boughtOn(price))
	g.settle("carjacking", "", bribe.outcome(bought))
	if !bought {
		g.robbed(false)
	}
}

type talkToRobbers struct{}

func (talkToRobbers) Run(g *Game) {
	passes := g.nerve("parley", g.Rep).Passes
	g.settle("carjacking", "", parley[passes])
	switch {
	case passes == 0:
		g.Wounds++
		g.robbed(false)
	case passes == 1 && g.Vehicle.Is == atHand:
		g.Vehicle.Drives /= 2
	case passes == 1:
		g.robbed(false)
	}
}

type fleeRobbers struct{}

func (fleeRobbers) Run(g *Game) {
	passes := g.test("getaway", g.Rep).Passes
	hit := passes == 1 && g.shotAt(robberRep)
	passenger := hit && g.anyone(Person.presentAdult)
	g.settle("carjacking", "", getaway[passes], rules.If("shot", hit && !passenger))
	switch {
	case passes == 0:
		g.Wounds++
		g.robbed(true)
	case passenger:
		g.endanger("bullet")
	case hit:
		g.Wounds++
	}
	if passes == 1 {
		g.frighten(1)
	}
}

type fightRobbers struct{ Robbers int }

const roundsInTheirGun = 3

func (s fightRobbers) Run(g *Game) {
	fight := g.gunfight(g.loadedGun(), s.Robbers, robberRep)
	g.settle("carjacking", "", struggle.outcome(!fight.out), append(fight.facts(), rules.Num("count", s.Robbers))...)
	if fight.out {
		g.note(knockedOut)
		g.Pack.payValuables(g.Pack.valuables())
		g.robbed(true)
		return
	}
	g.arm(handgun)
	g.Pack.add(Stock{rounds: roundsInTheirGun})
	g.then(shotsHeard{Shots: fight.shots(), Police: true})
}
