package dayone

import (
	"slices"

	"dayone/rules"
)

const tiesOfTheFetched = 2

// search settles the people of a school or a workplace (D14, DH13).
func (g *Game) search(r result) {
	here := func(p Person) bool { return p.Is == atSite && p.Site == g.At }
	if r == found {
		g.note("fetched/" + string(g.At.Kind))
		g.change(here, func(p *Person) { p.Is, p.Reunited, p.Ties = withYou, true, tiesOfTheFetched })
		return
	}
	word, to := "went-home", Site{}
	if g.At.Kind == school {
		word = "left"
		if g.under("witness", column(collectedOn, g.Clock)) {
			word = "collected"
			g.note("collected/" + g.At.String())
		}
	} else if first := g.firstSchool(); !g.under("witness", wentHomeOn) && first != (Site{}) {
		word, to = "went-to-school", first
	}
	who := g.change(here, func(p *Person) {
		p.Searched = true
		if to == (Site{}) {
			p.Is = onTheRoad
		} else {
			p.Site = to
		}
	})
	g.emit("witness", word, rules.Who("who", who...))
}

// firstSchool is the lowest-numbered school that still has one of the children, if any has.
func (d *Day) firstSchool() Site {
	for n := 1; n <= 3; n++ {
		site := Site{Kind: school, N: n}
		if slices.ContainsFunc(d.People, func(p Person) bool { return p.child() && p.Is == atSite && p.Site == site }) {
			return site
		}
	}
	return Site{}
}
