package dayone

import "dayone/rules/scene"

// tooLateScene offers something else at every empty objective (DH16). One that has come before comes again only if there is no other.
func (g *Game) tooLateScene() {
	if g.followUp(tooLate) {
		return
	}
	h, occasion := host{g}, scene.Occasion{Moment: tooLate}
	openings := scene.Fresh(h, occasion)
	if len(openings) == 0 {
		openings = scene.Openings(h, occasion)
	}
	h.Queue(g.draw(lowestInOrder(openings), 1)...)
}

// burning reports whether the site was on fire when the player reached it.
func (d *Day) burning() bool {
	return len(d.Route) > 0 && d.Route[len(d.Route)-1].Found == string(burning)
}
