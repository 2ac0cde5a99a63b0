package dayone

import "slices"

// DH16.
const (
	errandsFrom = 4
	mostErrands = 2
)

// errands is in order of urgency.
var errands = []struct {
	site SiteKind
	when func(*Day) bool
}{
	{pharmacy, func(d *Day) bool { return d.Wounds > 0 || d.anyone(Person.hidingBite) }},
	{wreck, after("carjacked")},
	{refuge, someoneOut},
	{address, after("saved-stranger")},
}

// findErrands adds to the map whatever this run has given a reason for.
func (g *Game) findErrands() {
	for _, errand := range errands {
		if g.Clock >= errandsFrom && len(g.Errands) < mostErrands && errand.when(&g.Day) && !slices.Contains(g.Errands, errand.site) {
			g.Errands = append(g.Errands, errand.site)
			g.emit("errand", string(errand.site))
			return // one a page is news enough
		}
	}
}

// An errand's objective is the dilemma of the same name.
var errandScenes = []dilemma{
	{id: string(pharmacy), ways: []way{
		{id: "pay", effect: effect{stock: Stock{cash: -1, medicine: 2, firstAid: 1}}},
		{id: "ask", check: hardNerve, knack: medic, good: effect{stock: Stock{medicine: 2}, befriend: true}, bad: effect{stock: Stock{medicine: 1}}},
		{id: "vault", check: easyTest, good: effect{stock: Stock{medicine: 3}}, bad: effect{stock: Stock{medicine: 1}, wounds: 1}},
	}},
	{id: string(wreck), zombie: true, ways: []way{
		{id: "reclaim", check: oneZombie, good: effect{reclaim: true}},
		{id: "spill", effect: effect{stock: Stock{food: 1, fuel: 1}}},
	}},
	{id: string(refuge), ways: []way{
		{id: "lists", effect: effect{word: true, lead: "lists"}},
		{id: "serve", effect: effect{hours: 1, befriend: true, stock: Stock{food: 2}}},
	}},
	{id: string(address), ways: []way{
		{id: "lumber", effect: effect{stock: Stock{barricade: 2}}},
		{id: "pantry", effect: effect{stock: Stock{food: 2}}},
		{id: "machete", effect: effect{weapon: machete}},
	}},
}
