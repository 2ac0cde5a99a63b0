package board

import (
	"slices"
	"sync"

	"dayone/rules"
)

// Choices lists those of some actors, of whom the empty one is the seat itself. An actor's each say which square they are aimed at.
func (b *Board) Choices(seat rules.Seat, actors ...string) []rules.Choice {
	var choices []rules.Choice
	for _, actor := range actors {
		choices = append(choices, b.choicesOf(actor, b.actions(seat, actor))...)
	}
	return choices
}

// Choice finds one that is on offer, without working out all the others.
func (b *Board) Choice(seat rules.Seat, id rules.ChoiceID) (choice rules.Choice, offered bool) {
	a, offered := b.find(seat, id)
	if !offered {
		return rules.Choice{}, false
	}
	return b.choicesOf(a.actor, []action{a})[0], true
}

// choicesOf describes some of one actor's actions.
func (b *Board) choicesOf(actor string, actions []action) []rules.Choice {
	fc := sync.OnceValue(func() *forecast { return b.forecastFor(actor) })
	perils := sync.OnceValue(func() func(Cell) peril { return fc().perils(actor) })
	choices := make([]rules.Choice, 0, len(actions))
	for _, a := range actions {
		c := rules.Choice{ID: a.id(), Topic: string(a.verb), Group: a.actor}
		if a.actor == "" {
			c.Topic, c.Facts = b.seatTopic(a)
		} else {
			c.Facts = append(make(rules.Facts, 0, 5), rules.Is("square", a.at.String()), rules.Num("ap", a.ap))
		}
		switch {
		case a.verb == verbMove || a.verb == verbDrive:
			c.Facts = append(c.Facts, rules.Is("ground", groundNames[b.At(a.at)]), rules.If("exit", b.isWayOut(a.at)))
			c.Facts = perils()(a.at).addTo(c.Facts)
		case a.verb == verbOpen:
			c.Facts = append(c.Facts, rules.Num("exposed", fc().deadAt(b.Figure(actor).At, []Cell{a.at})))
		case a.actor != "":
			b.describe(&c, b.Figure(a.actor), a)
		}
		if b.Phase == Playing {
			c.Facts = append(c.Facts, b.warnings(a)...)
		}
		choices = append(choices, c)
	}
	return choices
}

var groundNames = map[Terrain]string{
	Rough:    "rough",
	Barrier:  "barrier",
	Stairs:   "stairs",
	Wire:     "wire",
	Door:     "doorway",
	OpenDoor: "doorway",
	Gate:     "doorway",
	OpenGate: "doorway",
	Floor:    "indoors",
	Roof:     "roof",
}

func (b *Board) seatTopic(a action) (string, rules.Facts) {
	switch {
	case a.verb == verbLift && a.object != nobodyElse:
		f := b.Figure(a.object)
		return "lift/seat", rules.Facts{
			who(f),
			rules.If("refugee", f.Refugee),
			rules.If("rival", f.Team != b.acting()),
			rules.If("infected", f.Infected),
			rules.If("last", len(b.aboard()) == Seats-1 || len(b.hopefuls()) == 1),
		}
	case a.object == string(followLeader):
		return "end/follow", rules.Facts{who(b.Figure(b.Leader))}
	case a.object == "hand-over":
		return "seat/hand-over", rules.Facts{rules.Who("who", PlayerAt(b.Acting()))}
	}
	return string(a.verb) + "/" + a.object, nil
}

func (b *Board) describe(c *rules.Choice, f *Figure, a action) {
	c.Facts = append(c.Facts, who(f), rules.Is("item", f.Weapon))
	switch a.verb {
	case verbShoot, verbMelee:
		t := b.target(a.object)
		c.Facts = append(c.Facts, t.facts(f)...)
		if a.verb == verbShoot {
			c.Odds = b.shotOdds(f, t)
		} else {
			c.Odds = b.meleeOdds(f, t)
		}
	case verbUse:
		c.Topic = "use/" + a.object
		c.Odds = oddsOn(b.Scenario.objective(a.object).Roll)
	case verbTake, verbPocket:
		c.Facts = slices.Concat(b.Loot[b.lootIndex(a.object)].Facts(), c.Facts, rules.Facts{rules.Is("own", f.Weapon)})
	case verbGas:
		c.Facts = append(c.Facts, b.caughtIn(Cloud{At: a.at})...)
	case verbStart:
		c.Facts = append(c.Facts, rules.Is("vehicle", a.object))
		c.Odds = oddsOn(b.vehicle(a.object).Starts)
	case verbFree:
		c.Odds = oddsOn(getsFreeOn)
	case verbGreet:
		c.Facts = append(c.Facts, rules.Who("other", b.Figure(a.object).Who))
		c.Odds = rules.NewOdds(
			rules.Chance{Outcome: "joins", Tone: rules.Good, P: 4.0 / 6},
			rules.Chance{Outcome: "fires", Tone: rules.Bad, P: 2.0 / 6},
		)
	case verbGive:
		c.Facts = append(c.Facts, rules.Who("other", b.Figure(a.object).Who))
	default:
		// The rest have no odds, and no facts of their own.
	}
}

// worksOrFails names the outcome of something that either works or does not.
func worksOrFails(so bool) string {
	if so {
		return "works"
	}
	return "fails"
}

// oddsOn is for a d6 that must show so much. Something that cannot fail has no odds.
func oddsOn(least int) rules.Odds {
	if least <= 1 {
		return nil
	}
	p := float64(7-least) / 6
	return rules.NewOdds(
		rules.Chance{Outcome: worksOrFails(true), Tone: rules.Good, P: p},
		rules.Chance{Outcome: worksOrFails(false), Tone: rules.Bad, P: 1 - p},
	)
}

// teachAfter gives the lessons that a player's own action brings up.
func (g *Game) teachAfter(a action) {
	f := g.Figure(a.actor)
	if a.verb == verbMove && len(g.Squad(g.acting())) > 1 {
		g.teach("following")
	}
	if f != nil && len(g.targets(f)) > 0 {
		g.teach("shooting")
	}
	if f != nil && (g.beside(f.At, OpenDoor) || g.beside(f.At, Door)) && g.Turn > 1 {
		g.teach("doors")
	}
	if f != nil && g.beside(f.At, Barrier) {
		g.teach("barriers")
	}
}
