package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// A Day is the state of a run, and also the player's View of it: nothing is
// decided before it is shown, so the only secret is the seed in the dice cup.
type Day struct {
	Answers  *Answers `json:"answers"`
	Rep      int      `json:"rep"`
	Reaction Reaction `json:"reaction"`

	Clock int `json:"clock"`
	// Lost lists the clock steps that were delays.
	Lost     []int    `json:"lost,omitempty"`
	At       Site     `json:"at"`
	Inside   bool     `json:"inside,omitempty"` // the objective of At was reached
	Driven   bool     `json:"driven,omitempty"` // the last trip was by vehicle
	Approach Approach `json:"approach,omitzero"`
	Tried    []Site   `json:"tried,omitempty"`
	Route    []Leg    `json:"route,omitempty"`
	// OnTheWay is set between a trip's dice and its end, while something on the road is dealt with.
	OnTheWay   bool       `json:"on_the_way,omitempty"`
	Encounters int        `json:"encounters,omitempty"`
	Errands    []SiteKind `json:"errands,omitempty"`

	Wounds int  `json:"wounds,omitempty"`
	Bitten bool `json:"bitten,omitempty"`
	// MetZombie is set by the Zed or No Zed test, and Doubt is the dice that it cost.
	MetZombie bool `json:"met_zombie,omitempty"`
	Doubt     int  `json:"doubt,omitempty"`

	People     []Person `json:"people,omitempty"`
	Pack       Stock    `json:"pack"`
	Larder     Stock    `json:"larder"`
	Weapons    []Weapon `json:"weapons,omitempty"`
	Stored     []Weapon `json:"stored,omitempty"`
	ArrowsShot int      `json:"arrows_shot,omitempty"`
	Vehicle    Vehicle  `json:"vehicle,omitzero"`

	// What the campaign will remember.
	Deeds      []string         `json:"deeds,omitempty"`
	Leads      []string         `json:"leads,omitempty"`
	Friendlies []rules.PersonID `json:"friendlies,omitempty"`
	Friends    []rules.PersonID `json:"friends,omitempty"`

	// Word is what the last witness said had become of those who were sought.
	Word    string    `json:"word,omitempty"`
	Weighed []Weighed `json:"weighed,omitempty"`

	// Trail is where the player has been seen, and it accounts for the first DeedsSighted of the Deeds.
	Trail        []Sighting `json:"trail,omitempty"`
	DeedsSighted int        `json:"deeds_sighted,omitempty"`
	// Visitors can be met today. Crossings lists the times that they have been, and Crossing is the one in play.
	Visitors  []Visitor  `json:"visitors,omitempty"`
	Crossings []Crossing `json:"crossings,omitempty"`
	Crossing  Crossing   `json:"crossing,omitzero"`
	// Story is what the storylines remember, and are waiting for.
	Story scene.State `json:"story,omitzero"`

	// Act is the last act under way; the next three are its stakes.
	Act     Ending `json:"act,omitempty"`
	Noise   int    `json:"noise,omitempty"`
	Defense int    `json:"defense,omitempty"`
	Miles   int    `json:"miles,omitempty"`
	// NightShots counts the rounds fired in the last act that nothing has answered yet.
	NightShots int `json:"night_shots,omitempty"`
	// Dawn is set for any scenes that come between the night and the ending.
	Dawn bool `json:"dawn,omitempty"`
	// NightFell is how many decisions had been made when the last act began.
	NightFell int `json:"night_fell,omitempty"`

	Ending    Ending `json:"ending,omitempty"`
	Luck      Luck   `json:"luck"`
	Decisions int    `json:"decisions"`

	shelf *scene.Shelf
}

// view copies only the lists that change in place, and only if they have. The others only ever
// grow, so a clipped slice of one is as good as a copy.
func (g *Game) view() *Day {
	d, last := &g.Day, &g.shown
	c := *d
	c.People = share(&last.People, d.People)
	c.Weapons = share(&last.Weapons, d.Weapons)
	c.Tried = share(&last.Tried, d.Tried)
	c.Route = share(&last.Route, d.Route)
	c.Lost = slices.Clip(d.Lost)
	c.Errands = slices.Clip(d.Errands)
	c.Stored = slices.Clip(d.Stored)
	c.Deeds = slices.Clip(d.Deeds)
	c.Leads = slices.Clip(d.Leads)
	c.Friendlies = slices.Clip(d.Friendlies)
	c.Friends = slices.Clip(d.Friends)
	return &c
}

func share[T comparable](last *[]T, now []T) []T {
	if !slices.Equal(*last, now) {
		*last = slices.Clip(slices.Clone(now))
	}
	return *last
}

// DayPart returns the time of day, which is one step later from arrival 5, and again from 8 (DH4).
func (d *Day) DayPart() DayPart {
	later := 0
	switch {
	case d.Clock >= 8:
		later = 2
	case d.Clock >= 5:
		later = 1
	}
	return dayParts[min(slices.Index(dayParts, d.Answers.DayPart)+later, len(dayParts)-1)]
}

// loseHours moves the clock on by time that bought nothing.
func (d *Day) loseHours(n int) {
	for range n {
		d.Clock++
		d.Lost = append(d.Lost, d.Clock)
	}
}

// appendOnce appends to a list that is a set.
func appendOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
