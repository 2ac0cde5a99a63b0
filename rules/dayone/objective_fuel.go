package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

func (g *Game) buyFuel(r result) {
	switch r {
	case filledUp:
		g.fillUp()
	case queue:
		g.then(fuelQueue{})
	default:
	}
}

// fuelQueue is the gas station at arrival 2. What waiting leads to stays unseen (D14).
type fuelQueue struct{}

func (fuelQueue) Run(*Game) {}

func (fuelQueue) Options(*Game) []option {
	return []option{
		offer("queue", "wait", waitInQueue{}).WithEffects(rules.Amount{Of: "hours", N: 1}),
		offer("queue", "leave", leaveQueue{}),
	}
}

type waitInQueue struct{}

func (waitInQueue) Run(g *Game) {
	g.loseHours(queueEndsAt - g.Clock)
	g.emit("queue", "wait")
	g.agenda.Clear() // reading the objective again brings its own moveOn
	g.then(reachObjective{})
}

type leaveQueue struct{}

func (leaveQueue) Run(g *Game) { g.emit("queue", "leave") }

func (g *Game) findVehicle(r result) {
	switch r {
	case found:
		g.Vehicle.Is = atHand
	case strippedCar:
		g.then(hotWire{})
	default:
		g.Vehicle.Is = gone
	}
}

// hotWire asks whether to try starting a stripped vehicle. It takes a test, and an hour for each retry (DH14).
type hotWire struct{ Retry bool }

var ignition = fork{good: "started", bad: "stalled"}

func (hotWire) Run(*Game) {}

func (s hotWire) Options(g *Game) []option {
	try := offer("hot-wire", "try", tryWires(s)).WithOdds(ignition.odds(1 - dice.Passes(2, g.repFor(mechanic))[0]))
	try.Facts = rules.Facts{rules.If("again", s.Retry)}
	if s.Retry {
		try = try.WithEffects(rules.Amount{Of: "hours", N: 1})
	}
	return []option{try, offer("hot-wire", "abandon", abandonVehicle{})}
}

type tryWires struct{ Retry bool }

func (s tryWires) Run(g *Game) {
	if s.Retry {
		g.loseHours(1)
	}
	started := g.test("hot-wire", g.repFor(mechanic)).Passes > 0
	if started {
		g.Vehicle.Is = atHand
	} else {
		g.then(hotWire{Retry: true})
	}
	g.settle("hot-wire", "", ignition.outcome(started), rules.If("again", s.Retry))
}

type abandonVehicle struct{}

func (abandonVehicle) Run(g *Game) {
	g.Vehicle.Is = gone
	g.emit("hot-wire", "abandon")
}
