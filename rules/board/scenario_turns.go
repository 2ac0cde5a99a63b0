package board

import (
	"errors"
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
)

// A finding is what a search for a way to win came to.
type finding int

const (
	noWay finding = iota
	aWay
	// The search gave up, with ways still untried.
	unsettled
)

// These bound one search to about a second. A position counts the map's squares once for each figure and vehicle.
const (
	mostPositions       = 5_000
	mostSquaresSearched = 10_000_000
)

// winnableIn searches for a way to win by the end of a turn. Who opens which door for whom seldom matters,
// and is costly to go through, so that is left until two quicker searches have disagreed.
func (s *Scenario) winnableIn(turns int) finding {
	start, errands := newRehearsal(s), s.errands()
	if found := findWay(start, errands, turns); found != noWay {
		return found
	}
	var doors []Objective
	allOpen := start.clone()
	for _, at := range start.where(func(c Cell) bool { return start.At(c).shut() }) {
		doors = append(doors, Objective{ID: "open " + at.String(), At: at, AP: apToOpen(start.At(at)), Opens: []Cell{at}})
		allOpen.set(at, OpenDoor)
	}
	if findWay(allOpen.walkOn(), errands, turns) == noWay {
		return noWay
	}
	return findWay(start, slices.Concat(errands, doors), turns)
}

// errands lists the objectives that could help to win.
func (s *Scenario) errands() (errands []Objective) {
	needs := slices.Clone(s.Win)
	// An objective needs only earlier ones, so one pass from the end finds them all.
	for _, o := range slices.Backward(s.Objectives) {
		needed := slices.ContainsFunc(needs, func(n Needed) bool { return slices.Contains(n.either(), o.ID) })
		if needed || len(o.Opens)+len(o.Joins) > 0 {
			errands = append(errands, o)
			needs = append(needs, o.Needs...)
		}
	}
	slices.Reverse(errands)
	return errands
}

// findWay tries every figure for every objective, in every order and on every turn that could matter.
func findWay(start rehearsal, objectives []Objective, turns int) finding {
	seen := map[uint64]bool{}
	most := min(mostSquaresSearched/(len(start.Squares)*(len(start.Figures)+len(start.Vehicles))), mostPositions)
	var tryFrom func(r rehearsal) finding
	tryFrom = func(r rehearsal) finding {
		key := r.key()
		switch {
		case r.wins():
			return aWay
		case seen[key]:
			return noWay
		case len(seen) >= most:
			return unsettled
		}
		seen[key] = true
		for next := range r.steps(objectives, turns) {
			if found := tryFrom(next); found != noWay {
				return found
			}
		}
		return noWay
	}
	return tryFrom(start)
}

// steps yields the positions that are one step on, the likeliest to win first.
func (r rehearsal) steps(objectives []Objective, turns int) iter.Seq[rehearsal] {
	return func(yield func(rehearsal) bool) {
		deeds := r.deedsFor(objectives)
		for _, d := range deeds {
			if !r.overdue(d) && !yield(r.after(d)) {
				return
			}
		}
		if r.Turn < turns && !yield(r.nextTurn(deeds)) {
			return
		}
		for _, d := range r.bequests() {
			if !yield(r.after(d)) {
				return
			}
		}
	}
}

// key is the same for two positions that were reached in different orders.
func (r rehearsal) key() uint64 {
	key := fmt.Append(nil, r.Turn, slices.Sorted(slices.Values(r.Done)), r.Squares)
	for i, f := range r.Figures {
		key = fmt.Append(key, f.Is, slices.Sorted(slices.Values(f.Holds)), r.players[i].out, r.players[i].passedOver)
		key = r.players[i].at.appendTo(key)
	}
	for _, at := range r.parked {
		key = at.appendTo(key)
	}
	hash := fnv.New64a()
	hash.Write(key)
	return hash.Sum64()
}

// tooFewTurns says how many turns a scenario needs, when there is no way to win within its own limit.
func (s *Scenario) tooFewTurns() error {
	if s.winnableIn(mostTurns) == noWay {
		return errors.New("turns: no number is enough to win, even with the dead keeping away. Does a fire cut off the way before anyone can get through?")
	}
	fewest := s.Limit + 1
	for s.winnableIn(fewest) == noWay {
		fewest++
	}
	return fmt.Errorf("turns: it cannot be won in fewer than %d, even with the dead keeping away", fewest)
}
