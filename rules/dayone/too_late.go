package dayone

import "dayone/rules/scene"

// tooLateScene offers something else at every empty objective (DH16). Where a run
// can meet the same kind of emptiness twice, a second storyline stands in, and after that the last comes again.
func (g *Game) tooLateScene() {
	h := host{g}
	if g.followUp(tooLate) {
		return
	}
	openings := scene.Openings(h, scene.Occasion{Moment: tooLate})
	for i, opening := range openings {
		if !g.Story.HasBegun(opening.ID) || i == len(openings)-1 {
			h.Queue(opening.Step())
			return
		}
	}
}

// burning reports whether the site was on fire when the player reached it.
func (d *Day) burning() bool {
	return len(d.Route) > 0 && d.Route[len(d.Route)-1].Found == string(burning)
}
