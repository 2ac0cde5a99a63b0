package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// A pack of the dead lingers at a place, and adds its size to any of the dead who are found there (M34).
const (
	newPack       = 2
	packGrowth    = 2
	packThatParts = 6
	largestPack   = 8
	mostPacks     = 3
	// Beating some of the dead where a pack is takes so many from it.
	packThinning = 2
)

// packs lists the places that have one.
func (a *Area) packs() []Location {
	return a.placesWhere(func(s Site) bool { return s.Dead > 0 })
}

// biggestPack returns the site with most of the dead, which may have none.
func (a *Area) biggestPack() *Site {
	return a.site(slices.MaxFunc(a.Sites, func(x, y Site) int { return cmp.Compare(x.Dead, y.Dead) }).At)
}

// roamable lists the places, other than one, that a pack might go to: those with visits left, where no group lives.
func (a *Area) roamable(besides Location) []Location {
	return a.placesWhere(func(s Site) bool { return s.Left > 0 && s.At != besides && !a.inhabited(s.At) })
}

// nearest returns whichever of some places is closest to one, in the order of the area's chart.
func (a *Area) nearest(to Location, among []Location) Location {
	all := a.placesWhere(func(Site) bool { return true })
	distance := func(at Location) int {
		apart := slices.Index(all, at) - slices.Index(all, to)
		return max(apart, -apart)
	}
	return slices.MinFunc(among, func(x, y Location) int { return cmp.Compare(distance(x), distance(y)) })
}

// shiftDead moves some of a pack. A place that they come to is no longer clear, and a warning about either place is out of date.
func (a *Area) shiftDead(count int, from, to Location) {
	a.site(from).Dead -= count
	a.site(from).unmark(warned)
	a.addDead(count, to)
}

func (a *Area) addDead(count int, at Location) {
	site := a.site(at)
	site.Dead = min(site.Dead+count, largestPack)
	site.unmark(cleared, warned)
}

// drawPackToNoise brings the nearest pack to where the player spent a loud day, and reports whether there was such a day.
func (g *Game) drawPackToNoise() bool {
	a, loud := &g.Area, g.Area.LastTrip
	if !a.Loud || loud == "" || a.inhabited(loud) {
		return false
	}
	others := slices.DeleteFunc(a.packs(), func(at Location) bool { return at == loud })
	var from Location
	if len(others) > 0 {
		from = a.nearest(loud, others)
		a.shiftDead(a.site(from).Dead, from, loud)
	} else {
		a.addDead(newPack, loud)
	}
	g.emit("dead-pack", "converges", rules.Is("front", loud), rules.Is("was-at", from))
	return true
}

// stirPacks has a pack gather, roam, grow or split, or else they all linger.
func (g *Game) stirPacks() {
	a := &g.Area
	packs := a.packs()
	empty := slices.DeleteFunc(a.roamable(""), func(at Location) bool { return a.site(at).Dead > 0 })
	roomForAnother := len(packs) < mostPacks && len(empty) > 0
	if biggest := a.biggestPack(); biggest.Dead >= packThatParts && len(empty) > 0 {
		g.splitPack(biggest.At, a.nearest(biggest.At, empty))
		return
	}
	switch die := g.d6("packs"); {
	case die > 4: // They linger.
	case roomForAnother && (die == 4 || len(packs) == 0):
		at := pick(g, "pack", empty)
		a.addDead(newPack, at)
		if g.onOffer(at) {
			g.emit("dead-pack", "gathers", rules.Is("front", at))
		}
	case len(packs) == 0:
	case die == 3:
		at := pick(g, "pack", packs)
		a.addDead(packGrowth, at)
		if g.onOffer(at) {
			g.emit("dead-pack", "grows", rules.Is("front", at))
		}
	default:
		g.roam(pick(g, "pack", packs))
	}
}

// onOffer reports whether a place is one of this morning's to search. Small news of any other is left to the map.
func (c *Camp) onOffer(at Location) bool { return slices.Contains(c.Today.Offered, at) }

func (g *Game) splitPack(from, to Location) {
	g.Area.shiftDead(g.Area.site(from).Dead/2, from, to)
	g.emit("dead-pack", "splits", rules.Is("front", to), rules.Is("was-at", from))
}

// roam moves a pack to another place, where it joins any that is there already.
func (g *Game) roam(from Location) {
	if places := g.Area.roamable(from); len(places) > 0 {
		to := pick(g, "pack", places)
		g.Area.shiftDead(g.Area.site(from).Dead, from, to)
		if g.onOffer(from) || g.onOffer(to) {
			g.emit("dead-pack", "roams", rules.Is("front", to), rules.Is("was-at", from))
		}
	}
}

// deadFoundHere returns how many of the dead are met where the chart says so many.
func (c *Camp) deadFoundHere(count int) int {
	switch c.markAt(c.Today.At) {
	case cleared:
		return (count + 1) / 2
	case warned:
		return count
	default:
		return count + c.Area.site(c.Today.At).Dead
	}
}

// thinPack is what beating some of the dead does to the pack at that place.
func (g *Game) thinPack() {
	if site := g.Area.site(g.Today.At); site.Dead > 0 {
		site.Dead = max(site.Dead-packThinning, 0)
		if site.Dead == 0 {
			site.unmark(warned)
		}
		g.emit("dead-pack", "thinned", rules.Num("dead-there", site.Dead))
	}
}
