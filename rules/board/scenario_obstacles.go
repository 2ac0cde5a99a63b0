package board

import (
	"errors"
	"fmt"
	"slices"

	"dayone/rules/internal/datafile"
)

// obstacles says what stands in the way of winning a scenario, however many turns there are. There is nothing if time is the only question.
func (s *Scenario) obstacles() []datafile.Mistake {
	p, mayBeWinnable := search(s)
	if mayBeWinnable {
		return nil
	}
	for _, needed := range s.Win {
		if !p.met([]Needed{needed}) {
			return []datafile.Mistake{p.whyNotDone(needed.either()[0])}
		}
	}
	return []datafile.Mistake{p.whyTooFew()}
}

// whyNotDone follows an objective's needs back to the first one that cannot be done.
func (p prospect) whyNotDone(id string) datafile.Mistake {
	o := p.Scenario.objective(id)
	for _, needed := range o.Needs {
		if !p.met([]Needed{needed}) {
			return p.whyNotDone(needed.either()[0])
		}
	}
	path := fmt.Sprint("objectives/", slices.IndexFunc(p.Scenario.Objectives, func(other Objective) bool { return other.ID == id }))
	walker := p.Figures[0]
	if o.By != "" {
		walker = p.Figure(o.By)
	}
	var why error
	switch {
	case !p.Open(o):
		why = fmt.Errorf("%q is needed, and is closed once another that would do in its place is done", id)
	case walker.Is == Waiting:
		why = fmt.Errorf("only %q can do %q, and nothing that can be done first joins them", o.By, id)
	case len(p.near(o)) == 0:
		return p.whyNoWay(path, walker, o.At, besideTheGoal)
	default:
		why = fmt.Errorf("nobody who can do %q can have %q in hand: a thing is used once, by whoever fetched it", id, p.carried(o))
	}
	return datafile.Mistake{Path: path, Err: why}
}

// whyNoWay blames a shutter if that is all that stands between a figure and a square, and otherwise the field at a path.
func (p prospect) whyNoWay(path string, f *Figure, goal Cell, enough int) datafile.Mistake {
	raised := p.Ground
	for _, at := range p.where(func(c Cell) bool { return p.At(c) == Shutter }) {
		raised.set(at, Stairs) // This costs more than a floor, so that the way found goes through few shutters.
	}
	r := raised.walkFrom(f.At)
	for _, end := range r.around(goal) {
		way := r.path(end)
		i := slices.IndexFunc(way, func(c Cell) bool { return p.At(c) == Shutter })
		if i >= 0 && end.Distance(goal) <= enough {
			return datafile.Mistake{
				Path: fmt.Sprint("map/", way[i].Y),
				Err:  fmt.Errorf("the shutter at %s bars the way to %s, and nothing that can be done first opens it", way[i], goal),
			}
		}
	}
	return datafile.Mistake{Path: path, Err: fmt.Errorf("there is no way from %s to %s", f.At, goal)}
}

// whyTooFew names someone who counts toward Least and cannot get out.
func (p prospect) whyTooFew() datafile.Mistake {
	stuck := p.figures(func(f *Figure) bool { return p.Scenario.counts(f.ID) && !p.couldBeSaved(f) })[0]
	if stuck.Is == Waiting {
		return datafile.Mistake{Path: "least", Err: fmt.Errorf("least: %d must get out and only %d can: %q is waiting, and nothing that can be done joins them",
			p.Scenario.Least, p.wanted(p.couldBeSaved), stuck.ID)}
	}
	if slices.ContainsFunc(p.Scenario.Exit, p.regions[stuck.ID].has) {
		return datafile.Mistake{Path: "exit", Err: errors.New("exit: nobody can leave by wire, or by a square on which someone is still waiting")}
	}
	return p.whyNoWay("exit", stuck, p.Scenario.Exit[0], onTheGoal)
}

// counts reports whether a part is one of those who count toward Least.
func (s *Scenario) counts(id string) bool {
	namesSome := slices.ContainsFunc(s.Parts, func(p Part) bool { return p.Wanted })
	return !namesSome || slices.ContainsFunc(s.Parts, func(p Part) bool { return p.ID == id && p.Wanted })
}
