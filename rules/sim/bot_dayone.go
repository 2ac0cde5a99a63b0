package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
)

// dayOneBot fetches its people, buys food and goes home, and never leaves a
// site early. Careful and reckless differ only in how they meet what is in the way.
type dayOneBot struct {
	rand     *rand.Rand
	reckless bool
}

// plan is what the bot does next, best first, as prefixes of choice ids.
var plan = []string{
	"report:in", "go:daycare", "go:school", "go:job", "go:partner", "go:outing", "go:other", "go:supermarket", "go:home",
	"end:home", "end:shelter",
}

func (b dayOneBot) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	day, _ := view.(*dayone.Day)
	if _, ok := first(open, "home:"); ok {
		return b.atHome(day, open)
	}
	if id, ok := first(open, plan...); ok {
		return id
	}
	// It never leaves a site early.
	open = slices.DeleteFunc(slices.Clone(open), func(c rules.Choice) bool { return c.ID == "approach:leave" && len(open) > 1 })
	return b.weigh(open)
}

func (b dayOneBot) atHome(day *dayone.Day, open []rules.Choice) rules.ChoiceID {
	wants := []string{"end:home"}
	switch {
	case len(day.Tried) == 0:
		wants = []string{"home:out-alone", "home:out-together"}
	case !b.reckless && day.SomeoneMissing():
		wants = []string{"home:wait", "end:home"}
	}
	id, _ := first(open, wants...)
	return id
}

// weigh takes the least risk on offer, or for the reckless the most. Ties fall at random.
func (b dayOneBot) weigh(open []rules.Choice) rules.ChoiceID {
	var pick rules.ChoiceID
	least := math.Inf(1)
	for _, choice := range open {
		risk := choice.Odds.Of(rules.Mixed)/10 + choice.Odds.Of(rules.Bad) + 10*choice.Odds.Of(rules.Fatal) + priceOf(choice)
		if b.reckless {
			risk = -risk
		}
		risk += b.rand.Float64() / 1e6
		if risk < least {
			pick, least = choice.ID, risk
		}
	}
	return pick
}

// prices says how much of a risk the bot would run to keep one of each.
var prices = map[string]float64{"hours": 0.3, "wounds": 0.2, "vehicle": -0.6}

func priceOf(choice rules.Choice) (price float64) {
	for _, effect := range choice.Effects {
		price += max(prices[effect.Of]*float64(effect.N), 0)
	}
	return price
}

// first finds the open choice that matches the earliest prefix.
func first(open []rules.Choice, prefixes ...string) (rules.ChoiceID, bool) {
	for _, prefix := range prefixes {
		var found rules.ChoiceID
		for i := range open {
			// "youth-1" is not "youth-11".
			if id := open[i].ID; strings.HasPrefix(string(id), prefix) && (found == "" || len(id) == len(prefix)) {
				found = id
			}
		}
		if found != "" {
			return found, true
		}
	}
	return "", false
}
