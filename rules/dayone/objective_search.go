package dayone

import (
	"slices"

	"dayone/rules"
)

const tiesOfTheFetched = 2

// search settles the people of a school or a workplace (D14, DH13).
func (g *Game) search(r result) {
	if r == found {
		g.Pack.gain(medicine, len(g.ids(func(p Person) bool { return g.soughtHere(p) && p.Age == Elder && !p.Housemate })))
		g.note("fetched/" + string(g.At.Kind))
		party := g.change(g.soughtHere, func(p *Person) { p.Is, p.Reunited, p.Ties = withYou, true, tiesOfTheFetched })
		g.meetParty(party)
		g.rememberFor(fetched, party...)
		g.weigh(rules.Weighty)
		g.then(sceneWith{afterReunion, party})
		return
	}
	word, to := "went-home", Site{}
	if g.At.row() == school {
		word = "left"
		if g.rollUnder("witness", column(collectedOn, g.Clock)) {
			word = "collected"
			g.note("collected/" + g.At.String())
		}
	} else if first := g.firstSchool(); !g.rollUnder("witness", wentHomeOn) && first != (Site{}) && g.anyone(g.soughtAndAble) {
		word, to = "went-to-school", first
	}
	g.Word = word
	who := g.change(g.soughtHere, func(p *Person) {
		g.lessenToll(p)
		if to == (Site{}) {
			p.Is = onTheRoad
		} else {
			p.Site = to
		}
	})
	g.rememberFor(cameTooLate, who...)
	g.emit("witness", word, rules.Who("who", who...))
	g.weigh(rules.Weighty)
	if slices.Contains(g.Tried, to) {
		g.then(spentSchool{})
	}
	fresh, due := sceneWith{missedThem, who}.steps(g)
	if len(fresh) == 0 {
		g.tooLateScene()
	}
	host{g}.Queue(append(fresh, due...)...)
}

// spentSchool says why the player cannot follow someone to a school that they have already tried (DH12).
type spentSchool struct{}

func (spentSchool) Run(g *Game) { g.emit("spent-school", "") }

// soughtHere reports whether someone is to be looked for at this site.
func (d *Day) soughtHere(p Person) bool { return p.Is == atSite && p.Site == d.At }

// soughtAndAble reports whether someone here could set off for the school, which nobody does who is young or has someone young in tow.
func (d *Day) soughtAndAble(p Person) bool {
	return d.soughtHere(p) && !p.Young() && !d.anyone(func(other Person) bool { return d.soughtHere(other) && other.Young() })
}

// firstSchool is the lowest-numbered school that still has one of the children, if any has.
func (d *Day) firstSchool() Site {
	for n := 1; n <= 3; n++ {
		site := Site{Kind: school, N: n}
		if slices.ContainsFunc(d.People, func(p Person) bool { return p.Minor() && p.Is == atSite && p.Site == site }) {
			return site
		}
	}
	return Site{}
}
