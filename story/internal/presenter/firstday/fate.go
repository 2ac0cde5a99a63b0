package firstday

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
)

// A fate is something that the look back counts over other outbreaks.
type fate struct {
	name string
	tone rules.Tone
	// applies reports whether the fate was possible on the player's plan. If it is nil, it always is.
	applies func(*dayone.Day) bool
	befell  func(*dayone.Day) bool
}

var fates = []fate{
	{name: "alive", tone: rules.Good, befell: survived},
	{name: "children", tone: rules.Good, applies: wentTo("school"), befell: reachedEverySchoolTried},
	{name: "daycare", tone: rules.Good, applies: wentTo("daycare"), befell: did("fetched/daycare")},
	{name: "partner", tone: rules.Good, applies: wentTo("partner"), befell: did("fetched/partner")},
	{name: "other", tone: rules.Good, applies: wentTo("other"), befell: did("fetched/other")},
	{name: "together", tone: rules.Good, applies: hasPeople, befell: endedTogether},
	{name: "shopping", tone: rules.Good, applies: wentTo("supermarket", "store"), befell: foundGoods},
	{name: "bitten", tone: rules.Bad, befell: wasBitten},
	{name: "knocked-out", tone: rules.Bad, applies: wentOut, befell: did("knocked-out")},
}

func possibleFates(day *dayone.Day) []fate {
	return slices.DeleteFunc(slices.Clone(fates), func(f fate) bool { return f.applies != nil && !f.applies(day) })
}

func survived(d *dayone.Day) bool      { return d.Ending != "dead" }
func endedTogether(d *dayone.Day) bool { return survived(d) && !d.SomeoneMissing() }
func wasBitten(d *dayone.Day) bool     { return d.Bitten }
func wentOut(d *dayone.Day) bool       { return len(d.Route) > 0 }

func foundGoods(d *dayone.Day) bool {
	return slices.ContainsFunc(d.Route, func(leg dayone.Leg) bool { return leg.Found == "stocked" || leg.Found == "picked-over" })
}

func did(deed string) func(*dayone.Day) bool {
	return func(d *dayone.Day) bool { return slices.Contains(d.Deeds, deed) }
}

func wentTo(kinds ...dayone.SiteKind) func(*dayone.Day) bool {
	return func(d *dayone.Day) bool {
		return slices.ContainsFunc(d.Route, func(leg dayone.Leg) bool { return slices.Contains(kinds, leg.To.Kind) })
	}
}

func hasPeople(d *dayone.Day) bool {
	return slices.ContainsFunc(d.People, func(p dayone.Person) bool { return p.Site.Kind != "" })
}

// schools lists those that the player's children were at, and those of them that the player set out for.
func schools(d *dayone.Day) (all, tried []dayone.Site) {
	for _, p := range d.People {
		if p.Site.Kind != "school" || slices.Contains(all, p.Site) {
			continue
		}
		all = append(all, p.Site)
		if slices.ContainsFunc(d.Route, func(leg dayone.Leg) bool { return leg.To == p.Site }) {
			tried = append(tried, p.Site)
		}
	}
	return all, tried
}

func schoolFacts(d *dayone.Day) rules.Facts {
	all, tried := schools(d)
	return rules.Facts{rules.Num("schools-tried", len(tried)), rules.Num("schools-untried", len(all)-len(tried))}
}

func reachedEverySchoolTried(d *dayone.Day) bool {
	_, tried := schools(d)
	wasMissed := func(p dayone.Person) bool { return slices.Contains(tried, p.Site) && !d.Fetched(p.ID) }
	return len(tried) > 0 && !slices.ContainsFunc(d.People, wasMissed)
}
