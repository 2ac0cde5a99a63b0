package campaign

import (
	"slices"

	"dayone/rules"
)

// Stock is the two pools that a group lives on (CH1), and what is kept for trade and gifts.
type Stock struct {
	Resources int `json:"resources,omitempty"`
	Supplies  int `json:"supplies,omitempty"`
	Luxuries  int `json:"luxuries,omitempty"`
}

func (s Stock) plus(other Stock) Stock {
	return Stock{s.Resources + other.Resources, s.Supplies + other.Supplies, s.Luxuries + other.Luxuries}
}

func (s Stock) minus(other Stock) Stock { return s.plus(other.times(-1)) }

func (s Stock) times(n int) Stock { return Stock{n * s.Resources, n * s.Supplies, n * s.Luxuries} }

func (s Stock) half() Stock { return Stock{s.Resources / 2, s.Supplies / 2, s.Luxuries / 2} }

// bulk is how much there is to carry. Luxuries weigh nothing.
func (s Stock) bulk() int { return s.Resources + s.Supplies }

func (s Stock) tally() []rules.Amount {
	return []rules.Amount{{Of: "resources", N: s.Resources}, {Of: "supplies", N: s.Supplies}, {Of: "luxuries", N: s.Luxuries}}
}

func (s Stock) amounts() []rules.Amount {
	return slices.DeleteFunc(s.tally(), func(a rules.Amount) bool { return a.N == 0 })
}

// lacks names a pool that cannot meet a price, counting what has been found today.
func (c *Camp) lacks(price Stock) string {
	have := c.Stock.plus(c.Today.Haul).tally()
	for i, amount := range price.tally() {
		if have[i].N < amount.N {
			return amount.Of
		}
	}
	return ""
}

// pay takes from today's haul first, which lightens it.
func (c *Camp) pay(price Stock) {
	take := func(n int, haul, kept *int) {
		fromHaul := min(n, *haul)
		*haul -= fromHaul
		*kept = max(*kept-(n-fromHaul), 0)
	}
	take(price.Resources, &c.Today.Haul.Resources, &c.Stock.Resources)
	take(price.Supplies, &c.Today.Haul.Supplies, &c.Stock.Supplies)
	take(price.Luxuries, &c.Today.Haul.Luxuries, &c.Stock.Luxuries)
}
