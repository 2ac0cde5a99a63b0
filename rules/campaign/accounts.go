package campaign

import "dayone/rules"

// An entry is a heading in the day's sums.
type entry string

const (
	scavenged  entry = "scavenged"
	worked     entry = "worked"
	fuel       entry = "fuel"
	ammunition entry = "ammunition"
	upkeep     entry = "upkeep"
	meals      entry = "meals"
	housework  entry = "chores"
)

// Accounts are the day's sums, which are read out at night so that a player can check them.
type Accounts struct {
	// Open is not set in a day that began before they were kept.
	Open bool  `json:"open,omitempty"`
	Dawn Stock `json:"dawn,omitzero"`

	Scavenged  Stock `json:"scavenged,omitzero"`
	Worked     Stock `json:"worked,omitzero"`
	Fuel       Stock `json:"fuel,omitzero"`
	Ammunition Stock `json:"ammunition,omitzero"`
	Upkeep     Stock `json:"upkeep,omitzero"`
	Meals      Stock `json:"meals,omitzero"`
	Chores     Stock `json:"chores,omitzero"`
	// FreeMeals were foraged, or earned by a follower's job.
	FreeMeals int `json:"free_meals,omitempty"`
}

// enter adds an amount under a heading.
func (c *Camp) enter(heading entry, amount Stock) {
	a := &c.Today.Accounts
	if !a.Open {
		return
	}
	var sum *Stock
	switch heading {
	case scavenged:
		sum = &a.Scavenged
	case worked:
		sum = &a.Worked
	case fuel:
		sum = &a.Fuel
	case ammunition:
		sum = &a.Ammunition
	case upkeep:
		sum = &a.Upkeep
	case meals:
		sum = &a.Meals
	case housework:
		sum = &a.Chores
	}
	*sum = sum.plus(amount)
}

// payFor pays a price, and enters as much of it as the group had.
func (c *Camp) payFor(heading entry, price Stock) {
	before := c.Stock.plus(c.Today.Haul)
	c.pay(price)
	c.enter(heading, before.minus(c.Stock.plus(c.Today.Haul)))
}

// haulIn adds what has been scavenged to the day's haul.
func (c *Camp) haulIn(found Stock) {
	c.Today.Haul = c.Today.Haul.plus(found)
	c.enter(scavenged, found)
}

// readAccounts states each pool's sums. Gifts, trades, thefts and whatever was dropped make up the rest.
func (g *Game) readAccounts() {
	a := g.Today.Accounts
	if !a.Open {
		return
	}
	spent := a.Fuel.plus(a.Ammunition).plus(a.Upkeep).plus(a.Meals).plus(a.Chores)
	rest := g.Stock.minus(a.Dawn.plus(a.Scavenged).plus(a.Worked).minus(spent))
	sums := func(of func(Stock) int) rules.Facts {
		return rules.Facts{
			rules.Num("at-dawn", of(a.Dawn)),
			rules.Num("scavenged", of(a.Scavenged)),
			rules.Num("worked", of(a.Worked)),
			rules.Num("burned", of(a.Fuel)),
			rules.Num("fired", of(a.Ammunition)),
			rules.Num("upkeep", of(a.Upkeep)),
			rules.Num("eaten", of(a.Meals)),
			rules.Num("used", of(a.Chores)),
			rules.Num("also-gained", max(of(rest), 0)),
			rules.Num("also-lost", max(-of(rest), 0)),
			rules.Num("tonight", of(g.Stock)),
		}
	}
	g.emit("accounts", "resources", append(sums(func(s Stock) int { return s.Resources }), rules.Num("free-meals", a.FreeMeals))...)
	g.emit("accounts", "supplies", sums(func(s Stock) int { return s.Supplies })...)
}
