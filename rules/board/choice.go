package board

import (
	"slices"
	"sync"

	"dayone/rules"
)

// Choices are those of some actors, of whom the empty one is the seat itself. An actor's each say which square they are aimed at.
func (b *Board) Choices(seat rules.Seat, actors ...string) []rules.Choice {
	var actions []action
	for _, actor := range actors {
		actions = append(actions, b.actions(seat, actor)...)
	}
	choices, danger := make([]rules.Choice, len(actions)), sync.OnceValue(func() []uint8 { return b.danger(Cell{}, tallestMap) })
	for i, a := range actions {
		c := rules.Choice{ID: a.id(), Topic: a.verb, Group: a.actor}
		if a.actor == "" {
			c.Topic, c.Facts = b.seatTopic(a)
		} else {
			c.Facts = append(make(rules.Facts, 0, 6), rules.Is("square", a.at.String()), rules.Num("ap", a.ap))
		}
		switch {
		case a.verb == "move" || a.verb == "drive":
			c.Facts = append(c.Facts, rules.Num("danger", int(danger()[b.index(a.at)])), rules.Is("ground", groundNames[b.At(a.at)]), rules.If("exit", b.isWayOut(a.at)))
		case a.actor != "":
			b.describe(&c, b.Figure(a.actor), a)
		}
		choices[i] = c
	}
	return choices
}

var groundNames = map[Terrain]string{Rough: "rough", Barrier: "barrier", Stairs: "stairs", Wire: "wire", Door: "doorway", OpenDoor: "doorway", Gate: "doorway", OpenGate: "doorway", Floor: "indoors"}

func (b *Board) seatTopic(a action) (string, rules.Facts) {
	switch {
	case a.verb == "lift" && a.object != nobodyElse:
		f := b.Figure(a.object)
		return "lift/seat", rules.Facts{who(f), rules.If("refugee", f.Refugee), rules.If("rival", f.Team != b.acting()), rules.If("infected", f.Infected)}
	case a.object == "follow":
		return "end/follow", rules.Facts{who(b.Figure(b.Leader))}
	case a.object == "hand-over":
		return "seat/hand-over", rules.Facts{rules.Who("who", PlayerAt(b.Acting()))}
	}
	return a.verb + "/" + a.object, nil
}

func (b *Board) describe(c *rules.Choice, f *Figure, a action) {
	c.Facts = append(c.Facts, who(f), rules.Is("item", f.Weapon))
	switch a.verb {
	case "shoot", "melee":
		t := b.target(a.object)
		if c.Facts = append(c.Facts, t.facts(f)...); a.verb == "shoot" {
			c.Odds = b.shotOdds(f, t)
		} else {
			c.Odds = b.meleeOdds(f, t)
		}
	case "use":
		c.Topic, c.Odds = "use/"+a.object, oddsOn(b.Scenario.objective(a.object).Roll)
	case "take":
		loot := b.Loot[slices.IndexFunc(b.Loot, func(l Loot) bool { return l.At == a.at })]
		c.Facts = slices.Concat(loot.Facts(), c.Facts)
	case "start":
		c.Facts, c.Odds = append(c.Facts, rules.Is("vehicle", a.object)), oddsOn(b.vehicle(a.object).Starts)
	case "free":
		c.Odds = oddsOn(getsFreeOn)
	case "greet":
		c.Facts = append(c.Facts, rules.Who("other", b.Figure(a.object).Who))
		c.Odds = rules.NewOdds(rules.Chance{Outcome: "joins", Tone: rules.Good, P: 4.0 / 6}, rules.Chance{Outcome: "fires", Tone: rules.Bad, P: 2.0 / 6})
	case "give":
		c.Facts = append(c.Facts, rules.Who("other", b.Figure(a.object).Who))
	}
}

func worked(so bool) string { return map[bool]string{true: "works", false: "fails"}[so] }

// oddsOn is for a d6 that must show so much. Something that cannot fail has no odds.
func oddsOn(least int) rules.Odds {
	if least <= 1 {
		return nil
	}
	p := float64(7-least) / 6
	return rules.NewOdds(rules.Chance{Outcome: worked(true), Tone: rules.Good, P: p}, rules.Chance{Outcome: worked(false), Tone: rules.Bad, P: 1 - p})
}

// teachAfter is the lessons that a player's own action brings up.
func (g *Game) teachAfter(a action) {
	f := g.Figure(a.actor)
	if a.verb == "move" && len(g.Squad(g.acting())) > 1 {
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
