package dayone

import (
	"slices"
	"strconv"

	"dayone/rules"
)

// A SiteKind is a kind of place.
type SiteKind string

const (
	bank        SiteKind = "bank"
	school      SiteKind = "school"
	gasStation  SiteKind = "gas"
	home        SiteKind = "home"
	boxStore    SiteKind = "store"
	supermarket SiteKind = "supermarket"
	partnerWork SiteKind = "partner"
	parkingLot  SiteKind = "vehicle"
	workplace   SiteKind = "workplace"
	base        SiteKind = "base"
	station     SiteKind = "police"

	// Daycare reads the school's row of D14, and the other three the partner's (DH3).
	daycare   SiteKind = "daycare"
	theirHome SiteKind = "other"
	theirWork SiteKind = "job"
	outing    SiteKind = "outing"

	// Errands (DH16).
	pharmacy SiteKind = "pharmacy"
	refuge   SiteKind = "refuge"
	wreck    SiteKind = "wreck"
	address  SiteKind = "address"

	// street is where someone who is out begins. Nobody goes back.
	street SiteKind = "street"
)

// A Site is one place in town. N tells apart several of one kind.
type Site struct {
	Kind SiteKind `json:"kind,omitempty"`
	N    int      `json:"n,omitempty"`
}

// String is the site's name in choice ids and dice keys, such as "school-1".
func (s Site) String() string {
	if s.N == 0 {
		return string(s.Kind)
	}
	return string(s.Kind) + "-" + strconv.Itoa(s.N)
}

// sites lists every site of this kind that there can be.
func (k SiteKind) sites() []Site {
	numbers := map[SiteKind]int{school: len(schools), theirWork: MaxPeople, theirHome: MaxPeople, outing: MaxPeople}[k]
	sites := []Site{{Kind: k}}
	for n := 1; n <= numbers; n++ {
		sites = append(sites, Site{Kind: k, N: n})
	}
	switch {
	case k == theirHome:
		return slices.Delete(sites, 1, 2) // The first has no number, and the next is 2.
	case numbers > 0:
		return sites[1:]
	}
	return sites
}

// SiteNames lists every site that any survivor could have. Those that only a large or far-flung household has come last.
func SiteNames() []string {
	var common, rare []string
	for _, kind := range siteKinds {
		for _, site := range kind.sites() {
			isRare := kind == daycare || kind == outing || kind == theirHome && site.N > 0 || site.N > MaxChildren
			if isRare {
				rare = append(rare, site.String())
			} else {
				common = append(common, site.String())
			}
		}
	}
	return append(common, rare...)
}

// row is the site's line in D14.
func (s Site) row() SiteKind {
	switch s.Kind {
	case theirHome, theirWork, outing:
		return partnerWork
	case daycare:
		return school
	default:
		return s.Kind
	}
}

// crowded reports whether a site holds an extra die of citizens (D10).
func (s Site) crowded() bool {
	return s.Kind == school || s.Kind == boxStore || s.Kind == supermarket
}

// Known lists every place on the player's map: where they began, have been, or can still go.
func (d *Day) Known() []Site {
	sites := []Site{d.Began(), {Kind: home}}
	for _, leg := range d.Route {
		sites = append(sites, leg.To)
	}
	var known []Site
	for _, site := range append(sites, d.openSites()...) {
		known = appendOnce(known, site)
	}
	return known
}

// Began is where the phones died.
func (d *Day) Began() Site {
	return Site{Kind: map[Start]SiteKind{startAtHome: home, startAtWork: workplace, startOut: street}[d.Answers.Start]}
}

// openSites lists where the player can still go, their people first. Each
// site is tried once, but home can always be returned to (DH12).
func (d *Day) openSites() []Site {
	sites := make([]Site, 0, 12)
	offer := func(site Site, exists bool) {
		if exists && !slices.Contains(d.Tried, site) {
			sites = appendOnce(sites, site)
		}
	}
	for _, person := range d.People {
		offer(person.Site, person.Is == atSite)
	}
	if !d.indoorsAtHome() {
		sites = append(sites, Site{Kind: home})
	}
	for _, errand := range d.Errands {
		offer(Site{Kind: errand}, errand != wreck || d.Vehicle.Is == gone)
	}
	offer(Site{Kind: parkingLot}, d.Vehicle.Is == parkedAway)
	offer(Site{Kind: workplace}, d.Answers.Job != noJob)
	for _, kind := range []SiteKind{supermarket, boxStore, gasStation, bank, station, base} {
		offer(Site{Kind: kind}, true)
	}
	return sites
}

func (d *Day) indoorsAtHome() bool { return d.At.Kind == home && d.Inside }

// siteFacts lets a passage speak of a site, whether or not the player is at it.
func (d *Day) siteFacts(site Site) rules.Facts {
	return rules.Facts{
		rules.Is("place", site.Kind),
		rules.Num("number", site.N),
		rules.Who("sought", d.ids(func(p Person) bool { return p.Site == site && !p.Reunited })...),
		rules.Who("whose", d.Whose(site)...),
	}
}

// Whose lists those who were last known to be at a site, whether or not they have been found since.
// It leaves out anyone who got home before the player came, if others stayed on.
func (d *Day) Whose(site Site) []rules.PersonID {
	leftEarly := func(p Person) bool {
		return p.Reunited && !d.Fetched(p.ID) && !d.Story.Memory.Recalls(p.ID, cameTooLate)
	}
	if stayed := d.ids(func(p Person) bool { return p.Site == site && !leftEarly(p) }); len(stayed) > 0 {
		return stayed
	}
	return d.ids(func(p Person) bool { return p.Site == site })
}
