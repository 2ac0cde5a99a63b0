package board

import (
	"fmt"
	"slices"
	"strings"

	"dayone/rules/dice"
)

// A prospect is how far the living could get in a scenario, if the dead kept away and every die fell well.
// Nobody in it moves: each figure has all the squares that it could walk to. A thing to carry is in the hands of
// everyone who could have fetched it, until it is used.
type prospect struct {
	*Board
	// regions has the squares that each active figure can walk to.
	regions map[string]reach
}

func newProspect(s *Scenario) prospect {
	g, _ := New(s, dice.Seed{})
	for _, at := range g.where(func(c Cell) bool { return g.At(c).shut() }) {
		g.set(at, OpenDoor)
	}
	g.fixStuckVehicles()
	return survey(&g.Board)
}

// survey works out where each figure can go. Those who can reach one another share a region.
func survey(b *Board) prospect {
	p := prospect{Board: b, regions: map[string]reach{}}
	var known []reach
	for _, f := range b.figures((*Figure).commanded) {
		i := slices.IndexFunc(known, func(r reach) bool { return r.has(f.At) })
		if i < 0 {
			i = len(known)
			known = append(known, b.walkFrom(f.At))
		}
		p.regions[f.ID] = known[i]
	}
	return p
}

// walkFrom returns the AP that it takes to get to each square, with nobody in the way.
func (g Ground) walkFrom(start Cell) reach {
	return g.spread(start, farAway, func(c Cell) int { return g.At(c).walkingCost() }, true)
}

// around lists the squares of a reach from which something on a square can be used.
func (r reach) around(at Cell) []Cell {
	cells := []Cell{at}
	for _, d := range directions {
		cells = append(cells, at.plus(d))
	}
	return slices.DeleteFunc(cells, func(c Cell) bool { return !r.has(c) || !r.ground.level(c, at) })
}

// near lists those who are allowed to do an objective and can get to it, whatever they have in their hands.
func (p prospect) near(o Objective) []*Figure {
	return p.figures(func(f *Figure) bool {
		return f.commanded() && (o.By == "" || o.By == f.ID) && len(p.regions[f.ID].around(o.At)) > 0
	})
}

func (p prospect) doers(o Objective) []*Figure {
	return slices.DeleteFunc(p.near(o), func(f *Figure) bool { return !p.fitFor(f, o) })
}

// exitsFor lists the ways out that a figure can get to and leave by.
func (p prospect) exitsFor(f *Figure) []Cell {
	on := p.occupants()
	return slices.DeleteFunc(slices.Clone(p.Scenario.Exit), func(c Cell) bool {
		return !p.regions[f.ID].has(c) || p.At(c) == Wire || on[p.index(c)] == aStranger
	})
}

// couldBeSaved reports whether a figure can get out, or is alive if there is no exit.
func (p prospect) couldBeSaved(f *Figure) bool {
	if len(p.Scenario.Exit) == 0 {
		return f.alive()
	}
	return f.commanded() && len(p.exitsFor(f)) > 0
}

func (p prospect) wins() bool { return p.Ready() && p.wanted(p.couldBeSaved) >= p.Scenario.Least }

// after is the prospect once an objective has been done.
func (p prospect) after(o Objective) prospect {
	b := p.clone()
	b.Done = append(slices.Clip(b.Done), o.ID)
	for _, f := range b.Figures {
		f.Holds = slices.DeleteFunc(slices.Clone(f.Holds), func(thing string) bool { return slices.Contains(b.carried(o), thing) })
		if f.Is == Waiting && slices.Contains(o.Joins, f.ID) {
			f.Is = Active
		}
	}
	if o.Carry {
		for _, doer := range p.doers(o) {
			f := b.Figure(doer.ID)
			f.Holds = append(f.Holds, o.ID)
		}
	}
	for _, at := range o.Opens {
		b.set(at, Floor)
	}
	return survey(b)
}

// afterBequest is the prospect once a figure has died where another can pick up what it carried.
func (p prospect) afterBequest(from, to *Figure) prospect {
	b := p.clone()
	b.Figure(from.ID).bequeath(b.Figure(to.ID))
	return survey(b)
}

func (f *Figure) bequeath(heir *Figure) {
	heir.Holds = slices.Concat(heir.Holds, f.Holds)
	f.Is, f.Holds = Dead, nil
}

// bequests lists the ways in which a death could bring something that an objective needs to someone who can do it.
func (p prospect) bequests(o Objective) (next []prospect) {
	for _, heir := range p.near(o) {
		lacks := func(thing string) bool {
			return slices.Contains(p.carried(o), thing) && !slices.Contains(heir.Holds, thing)
		}
		inReach := func(c Cell) bool { return len(p.regions[heir.ID].around(c)) > 0 }
		for _, holder := range p.Figures {
			if slices.ContainsFunc(holder.Holds, lacks) && slices.ContainsFunc(p.regions[holder.ID].cells, inReach) {
				next = append(next, p.afterBequest(holder, heir))
			}
		}
	}
	return next
}

// harmless reports whether doing an objective now can never be worse than doing it later, or not at all.
func (p prospect) harmless(o Objective) bool {
	return !p.Scenario.closesAnother(o) && !o.Carry && len(p.carried(o)) == 0
}

// closesAnother reports whether an objective is one of several that would each do to win.
func (s *Scenario) closesAnother(o Objective) bool {
	return slices.ContainsFunc(s.Win, func(n Needed) bool { return len(n.either()) > 1 && slices.Contains(n.either(), o.ID) })
}

// next lists the prospects that are one step on. It offers no choice while there is something harmless to do.
func (p prospect) next() (next []prospect) {
	open := slices.DeleteFunc(slices.Clone(p.Scenario.Objectives), func(o Objective) bool { return !p.Open(o) })
	for _, o := range open {
		if p.harmless(o) && len(p.doers(o)) > 0 {
			return []prospect{p.after(o)}
		}
	}
	for _, o := range open {
		if len(p.doers(o)) > 0 {
			next = append(next, p.after(o))
		} else {
			next = append(next, p.bequests(o)...)
		}
	}
	return next
}

// key is the same for two prospects that were reached in different orders.
func (p prospect) key() string {
	var key strings.Builder
	fmt.Fprint(&key, slices.Sorted(slices.Values(p.Done)))
	for _, f := range p.Figures {
		fmt.Fprint(&key, f.Is, slices.Sorted(slices.Values(f.Holds)))
	}
	return key.String()
}

// mostProspects bounds the search. A scenario that has more is left to the search against the clock.
const mostProspects = 2_000

// search tries the objectives in every order that matters, with no clock. If none wins, it returns the prospect that got the most done without a death.
func search(s *Scenario) (furthest prospect, mayBeWinnable bool) {
	furthest = newProspect(s)
	seen := map[string]bool{}
	for stack := []prospect{furthest}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if seen[p.key()] {
			continue
		}
		seen[p.key()] = true
		if p.wins() || len(seen) > mostProspects {
			return p, true
		}
		allAlive := !slices.ContainsFunc(p.Figures, func(f *Figure) bool { return !f.alive() })
		if allAlive && len(p.Done) > len(furthest.Done) {
			furthest = p
		}
		stack = append(stack, p.next()...)
	}
	return furthest, false
}
