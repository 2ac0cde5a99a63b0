package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// A threat that has one of these scenes can, if it is left alone, move to an adjoining front or follow the player home (M40).
const (
	movesScene   scene.Name = "moves"
	followsScene scene.Name = "follows"
)

// signsBeforeItFollows gives the player two warnings before a threat comes to the door.
const signsBeforeItFollows = 2

func (c *Camp) threatHas(t Threat, name scene.Name) bool {
	return c.threatStoryline(t.Kind).Scene(name) != nil
}

// moveAThreat may take one to an adjoining front, on a morning between its signs, and reports whether it did. Each moves once.
func (g *Game) moveAThreat() bool {
	for i, t := range g.Threats {
		betweenSigns := t.Fuse > 0 && t.Signs < SignsBeforeACrisis
		if t.Moved || !betweenSigns || !g.threatHas(t, movesScene) {
			continue
		}
		if next := g.frontOpenTo(t); next != nil && g.d6("drift") <= 2 {
			g.moveThreat(&g.Threats[i], next)
			return true
		}
	}
	return false
}

// frontOpenTo returns the adjoining front that a threat could move to, by choice the one nearer the Haven. It is nil if there is none.
// The gang keeps trouble from its camp, and so do neighbors who will not give way.
func (c *Camp) frontOpenTo(t Threat) *Front {
	fronts := c.Area.Fronts
	here := slices.IndexFunc(fronts, func(f Front) bool { return f.At == t.At })
	if here < 1 {
		return nil
	}
	for _, i := range []int{here - 1, here + 1} {
		if i == len(fronts) {
			break
		}
		next := &fronts[i]
		givesWay := next.Reason == theirShelter && c.neighborsCanMove()
		if (givesWay || slices.Contains(prospects, next.Reason)) && !c.troubleAt(next.At) {
			return next
		}
	}
	return nil
}

func (g *Game) moveThreat(t *Threat, to *Front) {
	t.At, t.Moved = to.At, true
	to.Known = true
	moved := *t
	g.play(moved.cue(movesScene))
	if to.Reason == theirShelter {
		_, refuge := g.relocateNeighbors()
		g.emit("neighbors", "flee", rules.Is("front", refuge))
	}
	g.emit("threat-moved", "", g.ThreatFacts(moved)...)
}

// followHome may bring a threat to the Haven behind a player who has been out, and reports whether it did.
// One that the player went to, and left, always follows. Each does so once.
func (g *Game) followHome() bool {
	for i, t := range g.Threats {
		if g.Area.LastTrip == "" || t.Followed || t.Signs < signsBeforeItFollows || !g.threatHas(t, followsScene) {
			continue
		}
		if g.Area.LastTrip == t.At || g.d6("drift") <= 2 {
			g.Threats[i].Followed = true
			g.Directed = g.Day
			g.play(t.cue(followsScene))
			return true
		}
	}
	return false
}
