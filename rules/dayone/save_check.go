package dayone

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
)

// Far beyond what any day reaches, and small enough to work with.
const (
	mostOfAnything = 10_000
	mostHours      = 1_000
	mostInAGroup   = 200
	mostWaiting    = 200
	mostInAList    = 1_000
)

// checkSizes is the part of Check that every load needs. It leaves the rules free to change under a save.
func (g *Game) checkSizes() error {
	a, waiting := g.Approach, g.agenda.Waiting()
	problem := cmp.Or(
		rules.UpTo("rep", g.Rep, 6),
		rules.UpTo("arrows", g.ArrowsShot, arrowsOwned),
		rules.UpTo("shots", g.NightShots, mostInAList),
		rules.UpTo("doubt", g.Doubt, 2),
		rules.UpTo("paces", a.Paces, sitePaces),
		rules.UpTo("crowd", a.Crowd.Count, mostInAGroup),
		rules.UpTo("crowd", a.NewCrowd.Count, mostInAGroup),
		rules.UpTo("zombies", a.Dead.Count, mostInAGroup),
		rules.UpTo("zombies", a.NewDead, mostInAGroup),
		rules.UpTo("the crowd's paces", a.Crowd.At, sitePaces),
		rules.UpTo("the crowd's paces", a.NewCrowd.At, sitePaces),
		rules.UpTo("the zombies' paces", a.Dead.At, sitePaces),
		g.checkListSizes(),
		rules.UpTo("agenda", len(waiting), mostWaiting),
	)
	for _, s := range waiting {
		problem = cmp.Or(problem, checkStep(s))
	}
	return problem
}

func (d *Day) checkListSizes() error {
	return cmp.Or(
		rules.UpTo("people", len(d.People), MaxPeople+MaxPets),
		rules.UpTo("deeds", len(d.Deeds), mostInAList),
		rules.UpTo("weighed choices", len(d.Weighed), mostInAList),
		rules.UpTo("leads", len(d.Leads), mostInAList),
		rules.UpTo("friends", len(d.Friends)+len(d.Friendlies), mostInAList),
		d.Story.CheckSize(),
		d.checkSightings(),
	)
}

func checkStep(s step) error {
	switch s := s.(type) {
	case sceneStep:
		return s.Check()
	case sceneQuestion:
		return s.Check()
	case sceneWith:
		return cmp.Or(rules.UpTo("agenda: party", len(s.Party), MaxPeople), scene.CheckSaved(s.Party...))
	case parting:
		return rules.UpTo("agenda: people skipped", s.Skip, mostInAList)
	case overrun:
		return rules.UpTo("agenda: attackers", s.Count, mostZombiesAtOnce)
	case lastAct:
		return rules.OneOf("agenda: last act", slices.Sorted(maps.Keys(nights)), s.Ending)
	case end:
		return rules.OneOf("agenda: ending", Endings(), s.Ending)
	case carjacking:
		return rules.Unless(s.Robbers >= 1 && s.Robbers <= 3, "agenda: robbers come in ones, twos and threes")
	case shop:
		return cmp.Or(rules.UpTo("agenda: items", s.Items, 5), rules.UpTo("agenda: items picked", s.Picked, mostOfAnything),
			rules.OneOf("agenda: weapon", append([]Weapon{""}, weapons...), s.Weapon))
	}
	return nil
}

// Check implements rules.Game.
func (g *Game) Check() error {
	a := g.Answers
	return cmp.Or(
		g.checkSizes(),
		rules.Unless(g.Rep == a.rep(), fmt.Sprintf("rep: these answers give Rep %d, not %d", a.rep(), g.Rep)),
		rules.Unless(g.Reaction == reactions[a.Experience], fmt.Sprintf("reaction: these answers do not give %q", g.Reaction)),
		rules.OneOf("ending", rules.OrNone(Endings()...), g.Ending),
		rules.OneOf("act", append(slices.Sorted(maps.Keys(nights)), ""), g.Act),
		rules.Unless(g.Ending == "" || g.Ending == died || g.Ending == g.Act, "ending: it is not the one that the last act leads to"),
		rules.Unless(g.cup.Clock <= g.Clock, "dice: they were rolled at an hour still to come"),
		rules.UpTo("decisions", g.Decisions, mostOfAnything),
		rules.UpTo("encounters", g.Encounters, mostInAList),
		rules.UpTo("clock", g.Clock, mostHours),
		rules.UpTo("wounds", g.Wounds, mostOfAnything),
		rules.UpTo("noise", g.Noise, mostOfAnything),
		// Half, so that a crowd which grows can still be loaded.
		rules.UpTo("people in the way",
			g.Approach.Crowd.Count+g.Approach.NewCrowd.Count+g.Approach.Dead.Count+g.Approach.NewDead,
			mostInAGroup/2),
		rules.UpTo("miles", g.Miles, mostOfAnything),
		rules.UpTo("defense", max(g.Defense, -g.Defense), mostOfAnything),
		g.checkRoute(),
		g.checkPeople(),
		g.checkBelongings(),
		g.checkMemories(),
		g.Luck.check(),
	)
}

func (d *Day) checkRoute() error {
	problem := cmp.Or(rules.OneOf("errands", errandSites, d.Errands...), rules.UpTo("hours lost", len(d.Lost), d.Clock))
	for _, hour := range d.Lost {
		problem = cmp.Or(problem, rules.UpTo("hours lost", hour, d.Clock))
	}
	for _, site := range d.Tried {
		problem = cmp.Or(problem, site.check())
	}
	at, clock := d.Began(), 0
	for _, leg := range d.Route {
		hoursAgree := clock < leg.Due && leg.Due <= leg.Arrival && leg.Arrival <= min(leg.Due+2, d.Clock)
		problem = cmp.Or(problem,
			leg.To.check(),
			rules.UpTo("route: die", leg.Die, 6),
			rules.UpTo("route: hour reached", leg.Reached, d.Clock),
			rules.Unless(hoursAgree, "route: its hours do not agree with the clock"),
			rules.Unless(leg.Found == "" || leg.To.canHold(result(leg.Found)), fmt.Sprintf("route: %s never holds %q", leg.To, leg.Found)))
		at, clock = leg.To, leg.Arrival
	}
	return cmp.Or(problem, rules.Unless(d.At == at, fmt.Sprintf("at: the route ends at %q, not %q", at, d.At)))
}

func (s Site) check() error {
	exists := slices.Contains(siteKinds, s.Kind) && slices.Contains(s.Kind.sites(), s)
	return rules.Unless(exists, fmt.Sprintf("there is no such place as %q", s))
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
			rules.OneOf("is", []Status{withYou, atHome, atSite, onTheRoad, nearby, lodged, farAway, killed}, p.Is),
			rules.Unless(p.isLodged() == (p.Lodging != Site{}), "only someone who has been left on the way has a lodging"),
			rules.OneOf("cost", rules.OrNone(costs...), p.Cost, p.Peril), rules.OneOf("toll", tolls, p.Toll),
			rules.UpTo("fear", p.Fear, maxFear), rules.UpTo("ties", p.Ties, tiesOfTheFetched),
			rules.Unless(p.Grown() || p.Is != killed && !p.Hurt && p.Cost != hiddenBite && p.Peril != hiddenBite, "children and pets are never hurt"),
			rules.Unless(p.Is != killed || !d.Answers.KeepAlive, "the answers keep everyone alive"))
		if p.Site != (Site{}) || p.Is == atSite {
			err = cmp.Or(err, p.Site.check())
		}
		if p.isLodged() {
			err = cmp.Or(err, p.Lodging.check())
		}
		if err != nil {
			return fmt.Errorf("people: %s: %w", p.ID, err)
		}
	}
	return nil
}

func (d *Day) checkBelongings() error {
	v := d.Vehicle
	hasKind, hasPlace := v.Kind != "", v.Is != ""
	problem := cmp.Or(
		rules.OneOf("weapons", weapons, slices.Concat(d.Weapons, d.Stored)...),
		rules.UpTo("weapons", max(len(d.Weapons), len(d.Stored)), len(weapons)),
		rules.OneOf("vehicle", append(slices.Sorted(maps.Keys(bashValues)), ""), v.Kind),
		rules.OneOf("vehicle", []Parking{"", atHand, parkedAway, gone}, v.Is),
		rules.Unless(hasKind == hasPlace, "vehicle: it needs both a kind and a place"),
		rules.UpTo("vehicle: drives", v.Drives, v.capacity()),
	)
	for _, good := range goods {
		problem = cmp.Or(
			problem,
			rules.UpTo(good.String(), d.Pack[good], mostOfAnything),
			rules.UpTo(good.String(), d.Larder[good], mostOfAnything),
		)
	}
	return problem
}

// checkMemories allows any deed or lead that is shaped like one, since a host's own storylines can have others.
func (d *Day) checkMemories() error {
	problem := d.Story.Check(1)
	if err := scene.CheckSaved(d.Deeds...); err != nil {
		problem = cmp.Or(problem, fmt.Errorf("deeds: %w", err))
	}
	if err := scene.CheckSaved(d.Leads...); err != nil {
		problem = cmp.Or(problem, fmt.Errorf("leads: %w", err))
	}
	for _, choice := range d.Weighed {
		problem = cmp.Or(problem, scene.CheckSaved(choice.Name), scene.CheckSaved(cmp.Or(choice.Whom, "nobody")))
	}
	for _, id := range slices.Concat(d.Friends, d.Friendlies, somebody(d.Approach.Victim)) {
		known := slices.Contains(Regulars(), id) || strings.HasPrefix(string(id), "stranger-")
		problem = cmp.Or(problem, rules.Unless(known, fmt.Sprintf("friends: there is no such person as %q", id)))
	}
	return problem
}

func (l Luck) check() error {
	n := float64(l.Dice)
	return rules.Unless(l.Kind >= 0 && l.Kind <= l.Dice && l.Expected >= 0 && l.Expected <= n && l.Variance >= 0 && l.Variance <= n,
		"luck: its figures do not add up")
}
