package dayone

import (
	"slices"

	"dayone/rules"
)

// This file has the arrangements by which people do not come along (D6).

// mayPart reports whether anyone could be left where the player is. Away from home that takes a safe place, and someone old enough to be in charge.
func (d *Day) mayPart() bool {
	if d.indoorsAtHome() {
		return len(d.ids(Person.present)) > 1 && d.whyNotLeftAtHome() == ""
	}
	return d.Inside && (d.At.Kind == theirHome || d.At.Kind == refuge) && d.helped()
}

type beginParting struct{}

func (beginParting) Run(g *Game) {
	g.emit("parting", "")
	g.then(parting{})
}

// parting asks who stays behind, one at a time, until the player sets out. A large company is offered a few at once, after skipping so many.
type parting struct{ Skip int }

func (parting) Run(*Game) {}

func (s parting) Options(g *Game) []option {
	var options []option
	for _, p := range g.People {
		if !p.present() || !p.human() && !g.indoorsAtHome() {
			continue
		}
		o := offer("parting", "stay", stayBehind{p.ID}).LockedBy(rules.When(g.needsASitter(p), "sitter-first"))
		o.ID += rules.ChoiceID(":" + p.ID)
		o.Facts = rules.Facts{rules.Who("who", p.ID)}
		options = append(options, o)
	}
	if people := len(options); people >= mostOptions {
		const atOnce = mostOptions - 2
		from := s.Skip % people
		options = slices.Concat(options[from:], options[:from])[:atOnce]
		options = append(options, offer("parting", "others", lookFurther{from + atOnce}))
	}
	return append(options, offer("parting", "done", setOut{}))
}

type lookFurther parting

func (s lookFurther) Run(g *Game) {
	g.emit("parting", "others")
	g.then(parting(s))
}

// needsASitter reports whether someone is too young to stay, with nobody older staying yet. Away from home that is anyone under 13, since they will have the streets to cross.
func (d *Day) needsASitter(p Person) bool {
	tooYoung, staying := p.Young(), func(p Person) bool { return p.Lodging == d.At }
	if d.indoorsAtHome() {
		tooYoung, staying = p.NeedsMinding(), func(p Person) bool { return p.Is == atHome }
	}
	return p.human() && tooYoung && !d.anyone(func(p Person) bool { return staying(p) && p.human() && !p.Young() })
}

type stayBehind struct{ Who rules.PersonID }

func (s stayBehind) Run(g *Game) {
	g.emit("parting", "stay", rules.Who("who", s.Who))
	g.change(func(p Person) bool { return p.ID == s.Who }, func(p *Person) {
		if g.indoorsAtHome() {
			p.Is = atHome
		} else {
			p.Is, p.Lodging = lodged, g.At
		}
	})
	g.then(parting{})
}

type setOut struct{}

func (setOut) Run(g *Game) {
	g.emit("parting", "done")
	g.then(crossroads{})
}

func (p Person) isLodged() bool { return p.Is == lodged }

// welcomeLodgers is Home's fourth column for those who were left on the way. They have kept to the player's route, so it costs them only Fear.
func (g *Game) welcomeLodgers() {
	who := g.change(Person.isLodged, func(p *Person) { p.Is, p.Lodging, p.Fear = withYou, Site{}, max(p.Fear, fearOfTheRoad) })
	if len(who) > 0 {
		g.emit("parting", "over", rules.Who("who", who...))
		g.weigh(rules.Weighty)
	}
}

// closeLodgings ends the day for those who were left on the way. They are missing, unless the player never went on.
func (d *Day) closeLodgings() {
	d.change(Person.isLodged, func(p *Person) {
		p.Is = onTheRoad
		if p.Lodging == d.At {
			p.Is = withYou
		}
		p.Lodging = Site{}
	})
}
