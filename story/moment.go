package story

import (
	"slices"

	"dayone/rules"
)

// A moment is what has been worked out about a run since its last choice. A page asks for each of these several times.
type moment struct {
	view  rules.View
	menus []Menu
}

// view must not be changed.
func (r *Run) view() rules.View {
	if r.now.view == nil {
		r.now.view = r.Game.View(rules.Owner)
	}
	return r.now.view
}

// standing is a view's facts. The last are kept, since it is nearly always the same view.
func (n *narrator) standing(view rules.View) rules.Facts {
	if n.lastView != view {
		n.lastView, n.lastFacts = view, slices.Clip(view.Facts())
	}
	return n.lastFacts
}
