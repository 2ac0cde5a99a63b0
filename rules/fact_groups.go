package rules

import (
	"slices"
	"sync"
)

// FactGroups work out the facts of a view of type V, a group at a time. A view has some two hundred, and a passage asks for a few.
// Each group must state the same names whatever the view is like.
type FactGroups[V View] struct {
	groups []func(V) Facts
	// groupOf says which group is the first to state each name.
	groupOf func() map[string]int
}

// NewFactGroups learns the groups' names from a blank view, when they are first needed.
func NewFactGroups[V View](blank func() V, groups ...func(V) Facts) *FactGroups[V] {
	return &FactGroups[V]{groups: groups, groupOf: sync.OnceValue(func() map[string]int {
		groupOf := map[string]int{}
		for i, workOut := range slices.Backward(groups) {
			for name := range workOut(blank()).Names {
				groupOf[name] = i
			}
		}
		return groupOf
	})}
}

// All works out every fact now.
func (g *FactGroups[V]) All(view V) Facts {
	groups := make([]Facts, len(g.groups))
	for i, workOut := range g.groups {
		groups[i] = workOut(view)
	}
	return slices.Concat(groups...)
}

// OnDemand returns facts that work out a group when it is first asked about. They are good for as long as the view does not change.
func (g *FactGroups[V]) OnDemand(view V) Facts {
	return Facts{{Value: g.onDemand(view)}}
}

// Lookup is OnDemand for conditions.
func (g *FactGroups[V]) Lookup(view V) Lookup { return g.onDemand(view).Get }

func (g *FactGroups[V]) onDemand(view V) *factsOnDemand[V] {
	return &factsOnDemand[V]{FactGroups: g, view: view, groupOf: g.groupOf(), known: make([]Facts, len(g.groups))}
}

type factsOnDemand[V View] struct {
	*FactGroups[V]
	view    V
	groupOf map[string]int
	known   []Facts
}

// Get implements furtherFacts.
func (f *factsOnDemand[V]) Get(name string) Value {
	i, isStated := f.groupOf[name]
	if !isStated {
		return nil
	}
	if f.known[i] == nil {
		f.known[i] = f.groups[i](f.view)
	}
	return f.known[i].Get(name)
}

// Names implements furtherFacts.
func (f *factsOnDemand[V]) Names(yield func(string) bool) { f.All(f.view).Names(yield) }

// Holds implements Value.
func (*factsOnDemand[V]) Holds() bool { return false }

// A LargeView has too many facts to work them all out for every event.
type LargeView interface {
	View
	// FactsOnDemand gives the same answers as Facts.
	FactsOnDemand() Facts
}
