package sim

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
)

func (b campaignBot) threatsToMeet(c *campaign.Camp, signs int) (wants []string) {
	for _, t := range c.Threats {
		if b.heeds && t.Signs >= signs {
			wants = append(wants, "go:head-off:"+string(t.Kind))
		}
	}
	return wants
}

func frontsWorthAVisit(c *campaign.Camp) (wants []string) {
	recently := func(what string) bool {
		return slices.ContainsFunc(c.Recent, func(m campaign.Memory) bool { return m.Of == what })
	}
	if c.Stock.Resources < 6 && !recently("cache") {
		wants = append(wants, "go:front:cache")
	}
	if c.Haven.Hits > 2 && !recently("refuge") {
		wants = append(wants, "go:front:refuge")
	}
	if them := c.Area.Neighbors; len(them.Dealings) == 0 && !them.Settled && !recently(string(them.ID)) {
		wants = append(wants, "go:front:neighbors")
	}
	return wants
}

// promises is the worth of what only an option's words offer.
var promises = map[rules.ChoiceID]float64{"way:favor-returned-volunteer": 12, "way:parley-truce": 5, "way:camp-truce": 5}

// weigh takes the way out of a situation that looks best by what its option shows: its costs, its odds, and whether it settles anything.
func (b campaignBot) weigh(c *campaign.Camp, open []rules.Choice) rules.ChoiceID {
	scarce := func(have int) float64 { return min(1, 5/float64(have+1)) }
	prices := map[string]float64{
		"resources": scarce(c.Stock.Resources), "supplies": scarce(c.Stock.Supplies), "luxuries": 1, "daylight": 1, "allies": 12,
		"wounds": -1 - float64(c.People[0].Wounds)/4, "fear": -1.5, "noise": -0.7, "hits": -2 - float64(c.Haven.Hits), "infection": -4,
	}
	worth := func(choice rules.Choice) (total float64) {
		for _, effect := range choice.Effects {
			total += prices[effect.Of] * float64(effect.N)
		}
		bad := choice.Odds.Of(rules.Bad)
		if !b.reckless {
			total += prices["wounds"] * (4*bad + 1.5*choice.Odds.Of(rules.Mixed)) * grievous(choice)
		}
		if choice.Facts.Get("solves") == rules.Flag(true) {
			total += 10 * (1 - bad)
		}
		if choice.Facts.Get("provokes") == rules.Flag(true) {
			if b.reckless {
				total += 10
			} else {
				total -= 20
			}
		}
		if choice.Facts.Get("leaves-town") == rules.Flag(true) && readyToMoveOn(c) {
			total += 10
		} else if choice.Facts.Get("leaves-town") == rules.Flag(true) {
			total -= 10
		}
		return total + promises[choice.ID] + worthOfRegard*float64(number(choice.Facts, "pleases"))
	}
	// The order in which options are written decides nothing.
	open = slices.Clone(open)
	b.rand.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	return slices.MaxFunc(open, func(x, y rules.Choice) int { return cmp.Compare(worth(x), worth(y)) }).ID
}

// worthOfRegard is what the bot will give for a point of someone's good opinion.
const worthOfRegard = 1.5

// readyToMoveOn reports whether there is nobody in the area who is close to joining, and no one missing.
func readyToMoveOn(c *campaign.Camp) bool {
	return !slices.ContainsFunc(c.People, func(p campaign.Person) bool {
		return p.Is == "friend" || p.Is == "missing" && p.Life.Animal == "" || p.Is == "friendly" && c.Story.Awaits(p.ID)
	})
}

// grievous is how much worse a bad roll is in a crisis.
func grievous(choice rules.Choice) float64 {
	if choice.Facts.Get("crisis") == rules.Flag(true) {
		return 2.5
	}
	return 1
}

func (b campaignBot) atTheWheel(open []rules.Choice) []string {
	wants := []string{"chase:floor-it", "chase:hold-on", "run-down:square", "ram:square"}
	if b.reckless {
		return append(wants, "chase:ram")
	}
	if missChance(open, "chase:rugged") < missChance(open, "chase:responsive") {
		wants = append(wants, "chase:rugged")
	}
	return append(wants, "chase:responsive")
}
