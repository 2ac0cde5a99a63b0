package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// Hunting and foraging is done at dawn or at dusk, and each hour of it takes one daylight (M17).
const mostHoursOfForaging = 3

// waysToForage offers each number of hours that there is light for.
func (g *Game) waysToForage() (options []option) {
	for extra, name := range []string{"one", "two", "three"} {
		hours := extra + 1
		if hours > min(g.Today.Light, mostHoursOfForaging) || g.did(foraged) {
			break
		}
		m := g.yourMove("hunt-and-forage", flat, extra+g.bonusFrom(world.Snares))
		o := gamble("forage", name, m, func(g *Game, m move) {
			g.note(foraged)
			g.burnDaylight(hours)
			if g.forage(g.you(), m) == miss {
				g.direct()
			}
		})
		options = append(options, o.WithEffects(rules.Amount{Of: "daylight", N: -hours}))
	}
	return options
}

// forageAtDawn asks for how long, and then goes back to the morning.
type forageAtDawn struct{}

func (forageAtDawn) Run(g *Game) { g.emit("forage", "dawn") }

func (forageAtDawn) Options(g *Game) []option {
	options := g.waysToForage()
	for i := range options {
		options[i].Then = append(options[i].Then, explore{Nearby: true}, whereTo{})
	}
	return append(options, offer("forage", "not-now", func(g *Game) {
		g.emit("orders", "done")
		g.then(whereTo{})
	}))
}

// forageAtDusk returns the option of spending all the light that is left on the way home, if there is any.
func (g *Game) forageAtDusk() []option {
	ways := g.waysToForage()
	if len(ways) == 0 {
		return nil
	}
	longest := ways[len(ways)-1]
	longest.ID, longest.Topic = "prize:forage", "prize/forage"
	return []option{longest}
}

// forage has someone look for meals, which keep only for today (M17).
func (g *Game) forage(p *Person, m move) Band {
	r, meals := g.attempt(m), 0
	switch r.Band {
	case hit:
		meals = g.d6("meals")
	case partial:
		meals = slices.Min(g.roll("meals", 2, routine))
	case miss:
	}
	g.Today.Fed += meals
	return g.tellMove(r, append(who(p), rules.Num("count", meals))...)
}
