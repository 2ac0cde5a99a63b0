package dayone

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"dayone/rules"
)

// Far beyond what any day reaches, and small enough to work with.
const (
	mostOfAnything = 10_000
	mostHours      = 1_000
	mostInAGroup   = 200
	mostWaiting    = 50
)

// checkSizes is the part of Check that every load needs. It leaves the rules free to change under a save.
func (g *Game) checkSizes() error {
	a, waiting := g.Approach, g.agenda.Waiting()
	problem := cmp.Or(
		upTo("rep", g.Rep, 6), upTo("doubt", g.Doubt, 2), upTo("paces", a.Paces, sitePaces),
		upTo("crowd", a.Crowd.Count, mostInAGroup), upTo("crowd", a.NewCrowd.Count, mostInAGroup),
		upTo("zombies", a.Dead.Count, mostInAGroup), upTo("zombies", a.NewDead, mostInAGroup),
		upTo("the crowd's paces", a.Crowd.At, sitePaces), upTo("the crowd's paces", a.NewCrowd.At, sitePaces), upTo("the zombies' paces", a.Dead.At, sitePaces),
		upTo("people", len(g.People), MaxChildren+3), upTo("agenda", len(waiting), mostWaiting))
	for _, s := range waiting {
		problem = cmp.Or(problem, checkStep(s))
	}
	return problem
}

func checkStep(s step) error {
	switch s := s.(type) {
	case pose:
		return unless(dilemmas[s.ID].id != "", fmt.Sprintf("agenda: there is no dilemma called %q", s.ID))
	case lastAct:
		return oneOf("agenda: last act", slices.Sorted(maps.Keys(acts)), s.Ending)
	case end:
		return oneOf("agenda: ending", Endings(), s.Ending)
	case carjacking:
		return unless(s.Robbers >= 1 && s.Robbers <= 3, "agenda: robbers come in ones, twos and threes")
	case shop:
		return cmp.Or(upTo("agenda: items", s.Items, 5), upTo("agenda: items picked", s.Picked, mostOfAnything),
			oneOf("agenda: weapon", append([]Weapon{""}, weapons...), s.Weapon))
	}
	return nil
}

// Check implements rules.Game.
func (g *Game) Check() error {
	a := g.Answers
	return cmp.Or(
		g.checkSizes(),
		unless(g.Rep == a.rep(), fmt.Sprintf("rep: these answers give Rep %d, not %d", a.rep(), g.Rep)),
		unless(g.Reaction == reactions[a.Experience], fmt.Sprintf("reaction: these answers do not give %q", g.Reaction)),
		oneOf("ending", append(Endings(), ""), g.Ending),
		oneOf("act", append(slices.Sorted(maps.Keys(acts)), ""), g.Act),
		unless(g.Ending == "" || g.Ending == died || g.Ending == g.Act, "ending: it is not the one that the last act leads to"),
		unless(g.cup.Clock <= g.Clock, "dice: they were rolled at an hour still to come"),
		upTo("decisions", g.Decisions, mostOfAnything), upTo("encounters", g.Encounters, mostEncounters),
		upTo("clock", g.Clock, mostHours), upTo("wounds", g.Wounds, mostOfAnything), upTo("noise", g.Noise, mostOfAnything),
		// Half, so that a crowd which grows can still be loaded.
		upTo("people in the way", g.Approach.Crowd.Count+g.Approach.NewCrowd.Count+g.Approach.Dead.Count+g.Approach.NewDead, mostInAGroup/2),
		upTo("miles", g.Miles, mostOfAnything), upTo("defense", max(g.Defense, -g.Defense), mostOfAnything),
		g.checkRoute(), g.checkPeople(), g.checkBelongings(), g.checkMemories(), g.Luck.check())
}

func (d *Day) checkRoute() error {
	problem := cmp.Or(oneOf("errands", []SiteKind{pharmacy, refuge, wreck, address}, d.Errands...), upTo("hours lost", len(d.Lost), d.Clock))
	for _, hour := range d.Lost {
		problem = cmp.Or(problem, upTo("hours lost", hour, d.Clock))
	}
	for _, site := range d.Tried {
		problem = cmp.Or(problem, site.check())
	}
	at, clock := d.Began(), 0
	for _, leg := range d.Route {
		problem = cmp.Or(problem, leg.To.check(), upTo("route: die", leg.Die, 6), upTo("route: hour reached", leg.Reached, d.Clock),
			unless(clock < leg.Due && leg.Due <= leg.Arrival && leg.Arrival <= min(leg.Due+2, d.Clock), "route: its hours do not agree with the clock"),
			unless(leg.Found == "" || leg.To.canHold(result(leg.Found)), fmt.Sprintf("route: %s never holds %q", leg.To, leg.Found)))
		at, clock = leg.To, leg.Arrival
	}
	return cmp.Or(problem, unless(d.At == at, fmt.Sprintf("at: the route ends at %q, not %q", at, d.At)))
}

func (s Site) check() error {
	most := s.Kind.most()
	return unless(slices.Contains(siteKinds, s.Kind) && s.N >= min(most, 1) && s.N <= most, fmt.Sprintf("there is no such place as %q", s))
}

func (s Site) canHold(r result) bool {
	row := objectives[s.row()]
	return row == nil || slices.ContainsFunc(row, func(c cell) bool { return c.hit == r || c.miss == r })
}

func (d *Day) checkPeople() error {
	if !slices.EqualFunc(d.People, household(*d.Answers), func(a, b Person) bool { return a.ID == b.ID }) {
		return errors.New("people: they are not the household in the answers")
	}
	for _, p := range d.People {
		err := cmp.Or(
			oneOf("is", []Status{withYou, atHome, atSite, onTheRoad, nearby, killed}, p.Is),
			oneOf("cost", []Cost{"", hiddenBite, lostCar, debt, followed}, p.Cost),
			upTo("fear", p.Fear, maxFear), upTo("ties", p.Ties, tiesOfTheFetched),
			unless(p.adult() || p.Is != killed && !p.Hurt && p.Cost != hiddenBite, "children and pets are never hurt"),
			unless(p.Is != killed || !d.Answers.KeepAlive, "the answers keep everyone alive"))
		if p.Site != (Site{}) || p.Is == atSite {
			err = cmp.Or(err, p.Site.check())
		}
		if err != nil {
			return fmt.Errorf("people: %s: %w", p.ID, err)
		}
	}
	return nil
}

func (d *Day) checkBelongings() error {
	v := d.Vehicle
	problem := cmp.Or(
		oneOf("weapons", weapons, slices.Concat(d.Weapons, d.Stored)...), upTo("weapons", max(len(d.Weapons), len(d.Stored)), len(weapons)),
		oneOf("vehicle", append(slices.Sorted(maps.Keys(bashValues)), ""), v.Kind),
		oneOf("vehicle", []Parking{"", atHand, parkedAway, gone}, v.Is),
		unless(v.Kind == "" == (v.Is == ""), "vehicle: it needs both a kind and a place"), upTo("vehicle: drives", v.Drives, v.Capacity()))
	for _, good := range goods {
		problem = cmp.Or(problem, upTo(good.String(), d.Pack[good], mostOfAnything), upTo(good.String(), d.Larder[good], mostOfAnything))
	}
	return problem
}

var knownDeeds = sync.OnceValue(func() []string { return Speak().Words["did"] })

func (d *Day) checkMemories() error {
	problem := cmp.Or(upTo("deeds", len(d.Deeds), len(knownDeeds())), upTo("leads", len(d.Leads), len(dilemmas)),
		upTo("friends", len(d.Friends)+len(d.Friendlies), len(dilemmas)))
	for _, deed := range d.Deeds {
		problem = cmp.Or(problem, unless(slices.Contains(knownDeeds(), deed), fmt.Sprintf("deeds: there is no such deed as %q", deed)))
	}
	for _, lead := range d.Leads {
		problem = cmp.Or(problem, unless(isLead(lead), fmt.Sprintf("leads: there is no such lead as %q", lead)))
	}
	for _, id := range slices.Concat(d.Friends, d.Friendlies, somebody(d.Approach.Victim)) {
		regular := slices.Contains([]rules.PersonID{neighbor, coworker, helper, cellmate, comrade, rookie}, id)
		problem = cmp.Or(problem, unless(regular || strings.HasPrefix(string(id), "stranger-"), fmt.Sprintf("friends: there is no such person as %q", id)))
	}
	return problem
}

func isLead(lead string) bool {
	for _, d := range dilemmas {
		if slices.ContainsFunc(d.ways, func(w way) bool { return w.lead == lead || w.good.lead == lead || w.bad.lead == lead }) {
			return lead != ""
		}
	}
	return false
}

func (l Luck) check() error {
	n := float64(l.Dice)
	return unless(l.Kind >= 0 && l.Kind <= l.Dice && l.Expected >= 0 && l.Expected <= n && l.Variance >= 0 && l.Variance <= n,
		"luck: its figures do not add up")
}
