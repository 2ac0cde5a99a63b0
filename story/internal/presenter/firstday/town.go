package firstday

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Town implements presenter.Presenter.
func (*Presenter) Town(n *narrator.Narrator, view rules.View) pages.Town {
	day := dayOf(view)
	town, lots := presenter.LayOutStreets(n.Seed.Derive(presenter.HomeTown))
	corner := func(site dayone.Site) pages.Point { return lots[lotOf(site, day.Answers, len(lots))] }
	facts, at := n.Standing(day), day.Began()
	hoursLost := map[dayone.Site]int{at: 0}
	town.Caption = n.Label("map/began", placeFacts(day, at).Over(facts))
	for _, leg := range day.Route {
		if leg.To != at {
			town.Trips = append(town.Trips, pages.Trip{From: corner(at), To: corner(leg.To), Driven: leg.Driven, Traffic: leg.Traffic})
		}
		town.Caption = pages.AppendSentence(town.Caption, n.Label("map/trip", legFacts(day, leg).Over(facts)))
		at = leg.To
		hoursLost[at] += leg.Arrival - leg.Due
	}
	for _, site := range day.Known() {
		lost, visited := hoursLost[site]
		town.Places = append(town.Places, pages.Place{
			Point: corner(site), Key: pages.PlaceKey(string(site.Kind), site.N), Label: n.Word("map/place", placeFacts(day, site).Over(facts)),
			Visited: visited, Here: site == at, HoursLost: lost,
		})
	}
	return town
}

func placeFacts(day *dayone.Day, site dayone.Site) rules.Facts {
	return rules.Facts{rules.Is("place", site.Kind), rules.Num("number", site.N), rules.Who("whose", day.Whose(site)...)}
}

func legFacts(day *dayone.Day, leg dayone.Leg) rules.Facts {
	return append(placeFacts(day, leg.To),
		rules.If("driven", leg.Driven), rules.If("traffic", leg.Traffic), rules.Num("late", leg.Arrival-leg.Due))
}

var sites = dayone.SiteNames()

// lotOf gives each site the lot of its place in the list, so that one seed is one town whoever plays.
func lotOf(site dayone.Site, answers *dayone.Answers, lots int) int {
	if lot := slices.Index(sites[:lots], site.String()); lot >= 0 {
		return lot
	}
	return spareLots(answers, lots)[site.String()]
}

// spareLots gives each site that is too far down the list the lot of a job or a school that this household has no use for.
func spareLots(answers *dayone.Answers, lots int) map[string]int {
	var own []string
	for _, site := range answers.Sites() {
		own = append(own, site.String())
	}
	var spare []int
	for lot, site := range sites[:lots] {
		kind, _, _ := strings.Cut(site, "-")
		if slices.Contains([]string{"job", "school", "partner", "other"}, kind) && !slices.Contains(own, site) {
			spare = append(spare, lot)
		}
	}
	given := map[string]int{}
	for _, site := range sites[lots:] {
		if slices.Contains(own, site) {
			given[site], spare = spare[0], spare[1:]
		}
	}
	return given
}
