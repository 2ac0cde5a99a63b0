package firstday

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// sites gives every site that any survivor could have a lot of its own, so one seed is one town whoever plays.
var sites = dayone.SiteNames()

// Town implements presenter.Presenter.
func (*Presenter) Town(n *narrator.Narrator, view rules.View) pages.Town {
	day := dayOf(view)
	town, lots := presenter.LayOutStreets(n.Seed.Derive("map"))
	corner := func(site dayone.Site) pages.Point { return lots[slices.Index(sites, site.String())] }
	facts, at := n.Standing(day), day.Began()
	hoursLost := map[dayone.Site]int{at: 0}
	town.Caption = n.Label("map/began", placeFacts(at).Over(facts))
	for _, leg := range day.Route {
		if leg.To != at {
			town.Trips = append(town.Trips, pages.Trip{From: corner(at), To: corner(leg.To), Driven: leg.Driven, Traffic: leg.Traffic})
		}
		town.Caption = pages.AppendSentence(town.Caption, n.Label("map/trip", legFacts(leg).Over(facts)))
		at = leg.To
		hoursLost[at] += leg.Arrival - leg.Due
	}
	for _, site := range day.Known() {
		lost, visited := hoursLost[site]
		town.Places = append(town.Places, pages.Place{
			Point: corner(site), Label: n.Word("map/place", placeFacts(site).Over(facts)),
			Visited: visited, Here: site == at, HoursLost: lost,
		})
	}
	return town
}

func placeFacts(site dayone.Site) rules.Facts {
	return rules.Facts{rules.Is("place", site.Kind), rules.Num("number", site.N)}
}

func legFacts(leg dayone.Leg) rules.Facts {
	return append(placeFacts(leg.To),
		rules.If("driven", leg.Driven), rules.If("traffic", leg.Traffic), rules.Num("late", leg.Arrival-leg.Due))
}
