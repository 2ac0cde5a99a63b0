package dayone

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file records where the player has been and how they looked, so that a friend's story can say only what was so.

// A Sighting is how a survivor was at the hour when they were done with a place. It holds no names, and no site's result.
type Sighting struct {
	At   Site   `json:"at"`
	Hour int    `json:"hour,omitempty"`
	Seen []Sign `json:"seen,omitempty"`
}

// A Sign is something that anyone who was there could have seen.
type Sign string

const (
	// wasKilled is a death by day, at the place itself. One after dusk is killedAtNight, and nobody comes upon it.
	wasKilled     Sign = "died"
	killedAtNight Sign = "died-at-night"
	gaveUp        Sign = "turned-back"
)

// deedSigns are the deeds that can be seen.
var deedSigns = []Sign{savedStranger, "left-stranger", killedOne, firedAGun, "shot-someone", knockedOut, carjacked}

// companySigns would let a listener work out what a site held, and so are never passed on as hearsay.
var companySigns = []Sign{"alone", "searching", "with-baby", "with-child", "with-teen", "with-adult", "with-elder"}

var signs = slices.Concat(deedSigns, companySigns, []Sign{
	wasKilled, killedAtNight, gaveUp, "bitten", "hurt", "gun", "armed", "driving", "cycling", "wheelchair", "cane", "teenage", "with-dog", "with-pet",
})

func (s Sighting) shows(anyOf ...Sign) bool {
	return slices.ContainsFunc(s.Seen, func(sign Sign) bool { return slices.Contains(anyOf, sign) })
}

// sighted adds to the trail. A second sighting at one place and hour takes the place of the first, and keeps its deeds.
func (d *Day) sighted(more ...Sign) {
	now := Sighting{At: d.At, Hour: d.Clock, Seen: slices.Concat(more, d.looks())}
	for _, deed := range d.Deeds[min(d.DeedsSighted, len(d.Deeds)):] {
		if slices.Contains(deedSigns, Sign(deed)) {
			now.Seen = append(now.Seen, Sign(deed))
		}
		if deed == "gave-up/"+string(d.At.Kind) {
			now.Seen = append(now.Seen, gaveUp)
		}
	}
	d.DeedsSighted = len(d.Deeds)
	earlier := d.Trail
	if last := len(earlier) - 1; last >= 0 && earlier[last].At == now.At && earlier[last].Hour == now.Hour && !now.shows(killedAtNight) {
		for _, sign := range earlier[last].Seen {
			if sign == gaveUp || slices.Contains(deedSigns, sign) {
				now.Seen = appendOnce(now.Seen, sign)
			}
		}
		earlier = earlier[:last]
	}
	d.Trail = append(slices.Clip(earlier[max(len(earlier)-mostSightings+1, 0):]), now)
}

const mostSightings = 40

// looks lists the player's state and company.
func (d *Day) looks() (seen []Sign) {
	see := func(sign Sign, so bool) {
		if so {
			seen = append(seen, sign)
		}
	}
	fact := factGroups.Lookup(d)
	see("bitten", d.Bitten)
	see("hurt", d.Wounds > 0)
	see("gun", fact("gun").Holds())
	see("armed", len(d.Weapons) > 0)
	see("driving", d.Vehicle.Is == atHand && d.Vehicle.drivable())
	see("cycling", d.cycling())
	see("wheelchair", d.inAWheelchair())
	see("cane", d.withACane())
	see("teenage", d.Answers.Age == teenage)
	see("alone", !d.anyone(Person.presentHuman))
	see("searching", d.anyone(Person.out))
	see("with-baby", d.anyone(presentAged(Baby)))
	see("with-child", d.anyone(presentAged(SmallChild, SchoolChild)))
	see("with-teen", d.anyone(presentAged(Teenager)))
	see("with-adult", d.anyone(func(p Person) bool { return p.presentAdult() && p.Age != Elder }))
	see("with-elder", d.anyone(presentAged(Elder)))
	see("with-dog", d.anyone(func(p Person) bool { return p.present() && p.Animal == "dog" }))
	see("with-pet", d.anyone(func(p Person) bool { return p.present() && !p.human() && p.Animal != "dog" }))
	return seen
}

// sightedDying ends the trail.
func (d *Day) sightedDying() {
	if d.Act == "" {
		d.sighted(wasKilled)
	} else {
		d.sighted(killedAtNight)
	}
}

// Sightings returns the day's trail. A day that was saved without one has only the places and hours of its route.
func (d *Day) Sightings() []Sighting {
	if len(d.Trail) > 0 {
		return d.Trail
	}
	trail := []Sighting{{At: d.Began()}}
	for _, leg := range d.Route[:min(len(d.Route), mostSightings-1)] {
		trail = append(trail, Sighting{At: leg.To, Hour: leg.Arrival})
	}
	if last := &trail[len(trail)-1]; d.Ending == died && d.Act == "" {
		last.Seen = []Sign{wasKilled}
	} else if d.Ending == died {
		last.Seen = []Sign{killedAtNight}
	}
	return trail
}

func (d *Day) checkSightings() error {
	problem := cmp.Or(
		rules.UpTo("deeds sighted", d.DeedsSighted, mostInAList),
		rules.UpTo("visitors", len(d.Visitors), MostVisitors),
		checkTrail(d.Trail),
		checkTrail(d.Crossing.sightings()),
	)
	for i, visitor := range d.Visitors {
		problem = cmp.Or(problem, checkTrail(visitor.Trail),
			rules.Unless(visitor.ID == scene.Visitor(i+1) && len(visitor.Trail) > 0, "visitors: one has the wrong id, or no trail"))
	}
	for _, crossing := range d.Crossings {
		problem = cmp.Or(problem, checkTrail(crossing.sightings()), rules.OneOf("crossings", waysToCross, crossing.How))
	}
	return cmp.Or(problem, rules.UpTo("crossings", len(d.Crossings), MostVisitors*len(waysToCross)))
}

func checkTrail(trail []Sighting) error {
	problem := rules.UpTo("trail", len(trail), mostSightings)
	for _, s := range trail {
		problem = cmp.Or(problem, s.At.check(), rules.UpTo("trail: hour", s.Hour, mostHours),
			rules.UpTo("trail: signs", len(s.Seen), len(signs)), rules.OneOf("trail", signs, s.Seen...))
	}
	return problem
}
