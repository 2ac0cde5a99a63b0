package board

import "dayone/rules"

const (
	complainsOn = 5
	apToHearOut = 2
)

// complain has an unarmed complainer buttonhole the nearest comrade in earshot, on a die (B12).
func (g *Game) complain() {
	for _, f := range g.Figures {
		f.Buttonholed = false
	}
	for _, p := range g.Scenario.Parts {
		f := g.Figure(p.ID)
		if !p.Complains || !f.commanded() || f.Visitor || f.Weapon != "" {
			continue
		}
		listeners := g.figures(func(o *Figure) bool {
			return o != f && o.commanded() && o.At.Distance(f.At) <= earshot && g.sees(f.At, o.At)
		})
		if len(listeners) > 0 && g.rollAtLeast(complainsOn, "complaint") {
			listener := nearest(listeners, f.At)
			listener.Buttonholed = true
			g.emit("complaint", "", who(f), rules.Who("other", listener.Who), rules.Num("ap", apToHearOut))
		}
	}
}
