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
	{name: "children", tone: rules.Good, applies: wentTo("school"), befell: did("fetched/school")},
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
