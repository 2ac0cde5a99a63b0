package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// These deeds are remembered of the people whom they were for.
const (
	fetched        = "fetched"
	wentFirstFor   = "went-first-for"
	cameTooLate    = "came-too-late"
	turnedBackFrom = "turned-back"
	knockedOutFor  = "knocked-out-for"
	pulledFree     = "pulled-free"
	passedBy       = "passed-by"
)

var personalDeeds = []string{fetched, wentFirstFor, cameTooLate, turnedBackFrom, knockedOutFor, pulledFree, passedBy}

// These are the player's own deeds that the rules name in more than one place.
const (
	carjacked     = "carjacked"
	savedStranger = "saved-stranger"
	leftFromHome  = "left-from-home"
	killedOne     = "killed-one"
	firedAGun     = "fired"
	knockedOut    = "knocked-out"
	sawHome       = "saw-home"
	beenHome      = "been-home"
)

// note records something that the player did, for the fact "did".
func (d *Day) note(deed string) { d.Deeds = appendOnce(d.Deeds, deed) }

func (d *Day) did(deed string) bool { return slices.Contains(d.Deeds, deed) }

// rememberFor records whom a deed was for. A deed that was for nobody is not recorded.
func (d *Day) rememberFor(deed string, whom ...rules.PersonID) {
	if len(whom) > 0 {
		d.Story.Memory.Remember(1, deed, whom...)
	}
}

// Fetched reports whether the player reached someone in time, and brought them away.
func (d *Day) Fetched(id rules.PersonID) bool { return d.Story.Memory.Recalls(id, fetched) }

// deedFacts names people by what the player did for them, so that a passage can give each their own.
func (d *Day) deedFacts() rules.Facts {
	wasFetched := func(p Person) bool { return p.present() && d.Fetched(p.ID) }
	wasLeft := func(p Person) bool { return d.Story.Memory.Recalls(p.ID, turnedBackFrom) && !d.Fetched(p.ID) }
	return rules.Facts{
		rules.Who("fetched-kids", d.ids(func(p Person) bool { return wasFetched(p) && p.Minor() })...),
		rules.Who("left-kids", d.ids(func(p Person) bool { return wasLeft(p) && p.Minor() && p.out() })...),
		rules.Who("unsought-kids", d.ids(func(p Person) bool { return p.Minor() && p.out() && !p.Reunited && !d.wentTo(p.Site) })...),
		rules.If("partner-fetched", wasFetched(d.person(Partner))),
		{Name: scene.RememberedFact, Value: d.Story.Memory.All()},
	}
}

func (d *Day) wentTo(site Site) bool {
	return slices.ContainsFunc(d.Route, func(leg Leg) bool { return leg.To == site })
}
