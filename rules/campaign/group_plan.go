package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

const (
	daysBetweenActs = 3
	// A group's stores and walls can be added to so many times.
	mostLaidBy = 3
	mostWalls  = 2
)

func (g Group) plan() []world.Act { return builtin.PlanOf(world.ID(g.ID)) }

// stirGroups has one group take the next step toward its goal, and reports whether either did (M35, M36).
// Neighbors who have been robbed, or are in trouble, keep to their shelter.
func (g *Game) stirGroups() bool {
	gang, them := &g.Area.Gang, &g.Area.Neighbors
	free := !them.recalls(robbed) && !g.troubleAt(g.Area.frontFor(theirShelter).At)
	return g.followPlan(gang) || free && g.followPlan(them)
}

// followPlan does the next act that can be done, if one is due.
func (g *Game) followPlan(group *Group) bool {
	if !group.stillAround() || g.Day < group.Due {
		return false
	}
	plan := group.plan()
	for range plan {
		next := plan[group.Step%len(plan)]
		group.Step = (group.Step + 1) % len(plan)
		if g.carryOut(next) {
			group.Due = g.Day + daysBetweenActs
			return true
		}
	}
	return false
}

// carryOut does an act and tells of it, or reports that it cannot be done today.
func (g *Game) carryOut(next world.Act) bool {
	switch next {
	case world.Clear:
		return g.neighborsClear()
	case world.Gather:
		return g.neighborsGather()
	case world.Warn:
		return g.neighborsWarn()
	case world.Move:
		return g.neighborsMove()
	case world.Settle:
		return g.neighborsSettle()
	case world.TakeTolls:
		return g.gangPosts(tolled)
	case world.Search:
		return g.gangPosts(searched)
	case world.Strip:
		return g.gangStrips()
	case world.Fortify:
		return g.gangFortifies()
	}
	return false
}

// unclaimed lists the places with visits left that are not fronts, and have no mark, pack or threat.
func (c *Camp) unclaimed() []Location {
	return c.Area.placesWhere(func(s Site) bool {
		return s.Left > 0 && s.Dead == 0 && c.Area.front(s.At).At == "" && c.markAt(s.At) == "" && !c.troubleAt(s.At)
	})
}

// markSomewhere marks a place that is unclaimed, and returns it. It returns none if there is none.
func (g *Game) markSomewhere(m mark) Location {
	places := g.unclaimed()
	if len(places) == 0 {
		return ""
	}
	at := pick(g, "plan", places)
	g.leaveMark(at, m)
	return at
}

// packWorthTelling returns the biggest pack's site, if the player might go there and no other trouble would belie the news.
func (c *Camp) packWorthTelling() (*Site, bool) {
	site := c.Area.biggestPack()
	return site, site.Dead > 0 && site.Left > 0 && !c.troubleAt(site.At) && !c.gangHolds(site.At)
}

// neighborsClear does away with the biggest pack, or else with the stragglers somewhere.
func (g *Game) neighborsClear() bool {
	var at Location
	if site, found := g.packWorthTelling(); found {
		at, site.Dead = site.At, 0
		g.leaveMark(at, cleared)
	} else if at = g.markSomewhere(cleared); at == "" {
		return false
	}
	g.emit("neighbors", "clear", rules.Is("front", at))
	return true
}

func (g *Game) neighborsGather() bool {
	at := g.markSomewhere(gathering)
	if at == "" {
		return false
	}
	g.Area.Neighbors.layBy()
	g.emit("neighbors", "gather", rules.Is("front", at))
	return true
}

func (g *Game) neighborsWarn() bool {
	site, found := g.packWorthTelling()
	if !found || g.markAt(site.At) == warned {
		return false
	}
	g.leaveMark(site.At, warned)
	g.emit("neighbors", "warn", rules.Is("front", site.At))
	return true
}

// neighborsCanMove reports whether they are the moving kind, have not settled, and have somewhere to go.
func (c *Camp) neighborsCanMove() bool {
	them := c.Area.Neighbors
	return them.stillAround() && !them.Settled && slices.Contains(them.plan(), world.Move) && len(c.unclaimed()) > 0
}

// relocateNeighbors moves their front, which keeps its place in the chain, and returns where it was and where it is.
func (g *Game) relocateNeighbors() (from, to Location) {
	home := g.Area.frontFor(theirShelter)
	from, to = home.At, pick(g, "plan", g.unclaimed())
	home.At = to
	return from, to
}

// neighborsMove leaves their old shelter clear of the dead.
func (g *Game) neighborsMove() bool {
	if !g.neighborsCanMove() {
		return false
	}
	from, to := g.relocateNeighbors()
	g.leaveMark(from, cleared)
	g.emit("neighbors", "move", rules.Is("front", to), rules.Is("was-at", from))
	return true
}

// neighborsSettle has them stay for good. They need no more help, and will trade with anyone who has not robbed them.
func (g *Game) neighborsSettle() bool {
	if g.Area.Neighbors.Settled {
		return false
	}
	g.Area.Neighbors.Settled = true
	g.emit("neighbors", "settle", rules.Is("front", g.Area.frontFor(theirShelter).At))
	return true
}

// gangPosts puts some of the gang at a place, to take tolls or to search.
func (g *Game) gangPosts(m mark) bool {
	at := g.markSomewhere(m)
	if at == "" {
		return false
	}
	g.emit("gang", "posts", rules.Is("front", at), rules.Is("mark", m))
	return true
}

// gangStrips takes one of a place's visits for the gang's stores, and never the last.
func (g *Game) gangStrips() bool {
	places := slices.DeleteFunc(g.unclaimed(), func(at Location) bool { return g.Area.site(at).Left < 2 })
	if len(places) == 0 {
		return false
	}
	site := g.Area.site(pick(g, "plan", places))
	site.Left--
	site.Stripped++
	g.Area.Gang.layBy()
	g.emit("gang", "strips", rules.Is("front", site.At))
	return true
}

func (g *Game) gangFortifies() bool {
	if g.Area.Gang.Walls >= mostWalls {
		return false
	}
	g.Area.Gang.Walls++
	g.emit("gang", "fortifies", rules.Is("front", g.Area.frontFor(gangsCamp).At))
	return true
}

func (g *Group) layBy() { g.Stores = min(g.Stores+1, mostLaidBy) }
