package dayone

import "slices"

// Errands can turn up from this hour on, and only so many (DH16).
const (
	errandsFrom = 4
	mostErrands = 2
)

// errandSites have no row in D14. The objective of each is a storyline.
var errandSites = []SiteKind{pharmacy, refuge, wreck, address}

// errands is in order of urgency.
var errands = []struct {
	site SiteKind
	when func(*Day) bool
}{
	{pharmacy, func(d *Day) bool { return d.Wounds > 0 || d.anyone(Person.hidingBite) }},
	{wreck, func(d *Day) bool { return d.did(carjacked) }},
	{refuge, (*Day).SomeoneMissing},
	{address, func(d *Day) bool { return d.did(savedStranger) }},
}

// findErrands adds to the map whatever this run has given a reason for.
func (g *Game) findErrands() {
	for _, errand := range errands {
		hasRoom := g.Clock >= errandsFrom && len(g.Errands) < mostErrands
		if hasRoom && errand.when(&g.Day) && !slices.Contains(g.Errands, errand.site) {
			g.Errands = append(g.Errands, errand.site)
			g.emit("errand", string(errand.site))
			return // one a page is news enough
		}
	}
}
