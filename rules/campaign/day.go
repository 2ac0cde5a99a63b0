package campaign

import (
	"slices"

	"dayone/rules"
)

// A ruleSet is where Classic and Story differ.
type ruleSet interface {
	begin(*Game, *Legacy)
	// outing settles where the day is spent, and what comes of it.
	outing(*Game)
	// evening is the day's healing, or what stands for it (C2).
	evening(*Game)
	// enlist makes a new Ally a PC.
	enlist(*Game, *Person)
	// journey is what moving on does to the PCs, and whatever happens on the way.
	journey(*Game)
	// arrive sets up a new area.
	arrive(g *Game, before Area)
	// dusk closes the day, and says whether another follows in the usual way.
	dusk(*Game) (carryOn bool)
}

func (c *Camp) ruleSet() ruleSet {
	if c.Rules == Classic {
		return classic{}
	}
	return story{}
}

// dawn begins a day, and rolls the Supplies that the Haven will need (C2).
type dawn struct{}

func (dawn) Run(g *Game) {
	g.Day++
	g.Today = Today{Part: morning}
	g.Story.Guests = nil
	g.Today.Needs = g.roll("needs", 1, shown)[0]
	g.then(maintain{}, nightfall{}, dusk{})
	g.ruleSet().outing(g)
}

// A Haven is where the group sleeps. Enough Hits compromise it (C3).
type Haven struct {
	Kind string `json:"kind"`
	Hits int    `json:"hits,omitempty"`
	// Barricade is how many more nights its barricade will last (M19).
	Barricade int  `json:"barricade,omitempty"`
	Generator bool `json:"generator,omitempty"`
	// Flimsy is a repair that may not last (M15).
	Flimsy   bool     `json:"flimsy,omitempty"`
	Improved Fixtures `json:"improved,omitempty"`
}

const hitsThatCompromise = 5

// squats are the kinds of Haven that can be found anywhere.
var squats = []string{"offices", "church", "garage", "library", "laundromat"}

// maintain pays the Haven's needs, or else gives it a hit (C3).
type maintain struct{}

func (maintain) Run(g *Game) {
	g.Today.At, g.Today.Part = "", evening
	if needs := g.Today.Needs; g.Stock.Supplies >= needs {
		g.Stock.Supplies -= needs
		g.enter(upkeep, Stock{Supplies: needs})
		g.emit("upkeep", "paid")
		return
	}
	g.hitHaven("upkeep", "short")
}

func (g *Game) hitHaven(kind, detail string) {
	g.Haven.Hits++
	g.emit(kind, detail)
	if g.Haven.Hits >= hitsThatCompromise {
		g.loseHaven("compromised")
	}
}

func (g *Game) loseHaven(how string) {
	g.Stock.Resources, g.Stock.Supplies = 0, 0
	g.newHaven()
	g.Orders.Halt = "compromised"
	g.emit(how, "")
}

func (g *Game) newHaven() {
	old := g.Haven.Kind
	g.Threats = slices.DeleteFunc(g.Threats, func(t Threat) bool { return t.At == "" && t.Who == "" }) // they were the building's
	for g.Haven.Kind == old {
		g.Haven = Haven{Kind: pick(g, "haven", squats)}
	}
}

type nightfall struct{}

func (nightfall) Run(g *Game) { g.ruleSet().evening(g) }

type dusk struct{}

// writeLedger emits the day's line in the ledger.
func (g *Game) writeLedger() {
	g.emit("dusk", "", rules.Num("day", g.Day), rules.Num("resources", g.Stock.Resources), rules.Num("supplies", g.Stock.Supplies),
		rules.Num("health", max(g.health(), 0)), rules.Num("allies", g.Allies()))
}

func (dusk) Run(g *Game) {
	g.countTheStores()
	g.writeLedger()
	if g.ruleSet().dusk(g) {
		g.closeTheDay()
	}
}

// closeTheDay goes on to the next, by way of the road if the group is moving on.
func (g *Game) closeTheDay() {
	if len(g.Area.open()) == 0 || g.did(leavingTown) {
		g.then(moveOn{})
		g.sayGoodbye()
	} else {
		g.then(dawn{})
	}
}
