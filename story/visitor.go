package story

import (
	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/story/internal/household"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// MostVisitors is how many other players' survivors can be met in one Day One.
const MostVisitors = dayone.MostVisitors

// A visitor is all that one run is given of another. It has no name, so none can be stored or exported with it.
type visitor struct {
	trail    []dayone.Sighting
	pronouns Pronouns
}

// Meeting returns the outbreak with another Day One's survivor in it, and the id that they will have there.
// The id is empty, and the outbreak is the same, if it has no room or the run is of another mode.
func (o Outbreak) Meeting(other *Run) (Outbreak, rules.PersonID) {
	day, isAFirstDay := other.view().(*dayone.Day)
	earlier := o.expected()
	if !isAFirstDay || len(earlier) >= MostVisitors {
		return o, ""
	}
	all := append([]visitor{}, earlier...)
	all = append(all, visitor{day.Sightings(), pages.PronounsOf(other.Cast[household.You])})
	o.visitors = &all
	return o, scene.Visitor(len(all))
}

func (o Outbreak) expected() []visitor {
	if o.visitors == nil {
		return nil
	}
	return *o.visitors
}

// HasVisitors reports whether anyone in the cast is another player's survivor.
func (c Cast) HasVisitors() bool {
	_, has := c[scene.Visitor(1)]
	return has
}

// Greet has a visitor shown under their player's name, which is never stored. With no name, they go by their stand-in again.
func (c Cast) Greet(id rules.PersonID, name string) {
	if person, isCast := c[id]; isCast {
		person.Guest = name
		c[id] = person
	}
}

// Crossings lists the times that this run's survivor has met a visitor, or learned of them.
func (r *Run) Crossings() []Crossing {
	if comparer, ok := r.presenter.(presenter.Comparer); ok {
		return comparer.Crossings(r.telling())
	}
	return nil
}
