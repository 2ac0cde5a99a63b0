package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
)

// Daylight is how much can be done in a day before dark, when nothing adds to it (CH5).
const Daylight = 3

func (story) outing(g *Game) {
	g.readNeeds()
	g.Today.Accounts = Accounts{Open: true, Dawn: g.Stock}
	g.Today.Chores = 1
	if g.knows(longEvenings) {
		g.Today.Chores++
	}
	g.Today.Light = Daylight + g.bonusFrom(world.Guides) - g.Weary
	if g.knows(longLegs) {
		g.Today.Light++
	}
	g.Weary = 0
	placesOffered := 2
	if g.knows(layOfTheLand) {
		placesOffered++
	}
	for range min(placesOffered, len(g.Area.open())) {
		g.Today.Offered = append(g.Today.Offered, g.rollLocation(g.Today.Offered...))
	}
	g.emit("dawn", "")
	if g.Day == daysBeforeTheySwarm+1 {
		g.emit("swarming", "")
	}
	if g.isTheEve() {
		g.emit("eve", "morning", g.eveFacts()...)
	}
	g.restTheUnfit()
	g.keepErrandsInReach()
	g.stirTrouble()
	g.hearOfSetPiece()
	g.then(quietMoment{inTheMorning}, startTheDay{})
	if g.XP >= xpToAdvance && len(g.unlearned()) > 0 {
		g.then(advance{})
	}
}

// startTheDay asks where to go, unless the morning's scene has settled that the group is leaving town.
type startTheDay struct{}

func (startTheDay) Run(g *Game) {
	if g.did(leavingTown) {
		g.setOutNow()
	} else {
		g.then(whereTo{})
	}
}

// whereTo asks where the day is to be spent (CH3). It shows the most pressing trips, and on request All of them.
type whereTo struct {
	All bool `json:",omitempty"`
}

func (whereTo) Run(*Game) {}

func (s whereTo) Options(g *Game) (options []option) {
	trips := g.trips()
	shown := trips
	if !s.All {
		shown = trips[:min(len(trips), tripsOffered)]
	}
	// People and troubles are read first, and plain scavenging after them.
	for _, last := range []bool{false, true} {
		for _, t := range shown {
			if scavenging := t.ways[0].Topic == "go/scavenge"; scavenging == last {
				options = append(options, t.ways...)
			}
		}
	}
	if more := len(trips) - len(shown); more > 0 {
		options = append(options, offer("day", "elsewhere", func(g *Game) {
			g.emit("elsewhere", "")
			g.then(whereTo{All: true})
		}, rules.Num("count", more)))
	}
	options = append(options, offer("day", "stay-in", (*Game).stayIn))
	if g.mayMoveOn() {
		options = append(options, offer("day", "move-on", (*Game).setOutNow, g.leavingFacts()...))
	}
	return append(options, g.beforeGoing()...)
}

// beforeGoing lists what can be seen to at the Haven without giving up the day.
func (g *Game) beforeGoing() []option {
	options := []option{offer("day", "orders", func(g *Game) {
		g.emit("orders", "open")
		g.then(giveOrders{})
	})}
	if len(g.Pack)+len(g.Stash) > 0 {
		options = append(options, offer("day", "pack", func(g *Game) { g.openPack(repack{}) }))
	}
	if len(g.waysToForage()) > 0 {
		options = append(options, offer("day", "forage", func(g *Game) { g.then(forageAtDawn{}) }))
	}
	if len(g.improvements()) > 0 {
		options = append(options, offer("day", "improve", func(g *Game) { g.then(whatToImprove{}) }))
	}
	for i := range options {
		options[i].Group = "first"
	}
	return options
}

// stayIn spends the day at the Haven, which is a rest unless the dawn was spent foraging (M22).
func (g *Game) stayIn() {
	g.Today.Chores++
	g.note(stayedIn)
	if g.did(foraged) {
		g.emit("potter", "")
	} else {
		g.note(rested)
		g.emit("rest", "")
	}
	g.then(comeHome{})
}
