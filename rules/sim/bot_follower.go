package sim

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
)

// newFollower replays the plan of a finished day: the same stops by the same means,
// the same answer to any dilemma that comes up again, and the same way of ending.
// Whatever else is in the way, it meets as the careful bot would.
func newFollower(lived *dayone.Day, seed dice.Seed) Bot {
	return &follower{lived: lived, route: lived.Route, careful: dayOneBot{rand: seed.Rand()}}
}

type follower struct {
	lived   *dayone.Day
	route   []dayone.Leg // still to travel
	careful dayOneBot
}

func (f *follower) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	if _, choosingWhere := first(open, "end:"); choosingWhere {
		if id, ok := f.onward(open); ok {
			return id
		}
	}
	if id, ok := first(open, "report:turn-back"); ok && f.lived.Act != "duty" {
		return id
	}
	for _, choice := range open {
		if slices.Contains(f.lived.Deeds, strings.Replace(string(choice.ID), ":", "/", 1)) {
			return choice.ID
		}
	}
	return f.careful.Pick(view, open)
}

func (f *follower) onward(open []rules.Choice) (rules.ChoiceID, bool) {
	did := func(deed string) bool { return slices.Contains(f.lived.Deeds, deed) }
	if id, atHome := first(open, "home:out-alone", "home:out-together"); atHome {
		for len(f.route) > 0 && f.route[0].To.Kind == "home" {
			f.route = f.route[1:]
		}
		if together, ok := first(open, "home:out-together"); ok && did("home/out-together") {
			id = together
		}
		if len(f.route) > 0 {
			return id, true
		}
	}
	for len(f.route) > 0 {
		leg := f.route[0]
		f.route = f.route[1:]
		to := "go:" + leg.To.String() + ":"
		ways := []string{to + "stay", to + "walk"}
		if leg.Driven {
			ways = slices.Insert(ways, 0, to+"drive")
		}
		if id, ok := first(open, ways...); ok {
			return id, true
		}
	}
	var wants []string
	if did("home/wait") {
		wants = append(wants, "home:wait")
	}
	if f.lived.Act != "" {
		wants = append(wants, "end:"+string(f.lived.Act))
	}
	// A day cut short by death or arrest has no ending to copy, so it heads for home.
	return first(open, append(wants, "end:home", "go:home")...)
}
