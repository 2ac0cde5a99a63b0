package rules

import (
	"encoding/json"
	"fmt"
)

// An Event is something that happened, as facts and dice. It holds nothing
// that the player has yet to learn.
type Event struct {
	Kind string
	// Detail narrows the kind, as in "school/gone".
	Detail string
	// Outcome matches a Chance of the choice that led here, if this event settles it.
	Outcome string
	Facts   Facts
	Rolls   []Roll
	// View is how things stood just afterward.
	View View
	// Telling is set when a storyline has words of its own for the event.
	Telling Telling
	// Gravity says how much the event matters beside the others of its turn.
	Gravity Gravity
}

// A Telling is the topic of a storyline's passages, and the facts about its cast that they may use.
type Telling struct {
	Topic string
	Facts Facts
}

// Gravity is how much an event matters.
type Gravity int

// The gravities, least first.
const (
	// Ordinary is nearly everything.
	Ordinary Gravity = iota
	// Weighty is what its turn is about, such as a scene of a thread.
	Weighty
	// Grave is a bite, a death, or the dead getting in.
	Grave
)

// Topic names the passages that can tell the event.
func (e Event) Topic() string {
	if e.Detail == "" {
		return e.Kind
	}
	return e.Kind + "/" + e.Detail
}

// A Roll is dice as they fell, with what they were rolled against.
type Roll struct {
	For   string `json:"for"`
	Faces []int  `json:"faces"`
	// Sides is set for dice that do not have six.
	Sides int `json:"sides,omitempty"`
	// A die counts when it is AtMost or under, or AtLeast or over. Zero is no limit.
	AtMost  int `json:"at_most,omitempty"`
	AtLeast int `json:"at_least,omitempty"`
	// Sum is set when the dice are added together, and to Plus.
	Sum  bool `json:"sum,omitempty"`
	Plus int  `json:"plus,omitempty"`
	// Minor marks the routine rolls, which a page may fold away.
	Minor bool `json:"minor,omitempty"`
}

// MarshalJSON writes one flat object: the kind, the facts by name, then the rolls.
func (e Event) MarshalJSON() ([]byte, error) {
	facts := Facts{Is("kind", e.Kind)}
	if e.Detail != "" {
		facts = append(facts, Is("detail", e.Detail))
	}
	if e.Outcome != "" {
		facts = append(facts, Is("outcome", e.Outcome))
	}
	out := []byte{'{'}
	for _, fact := range append(facts, e.Facts...) {
		if people, ok := fact.Value.(People); ok && people == nil {
			fact.Value = People{}
		}
		value, err := json.Marshal(fact.Value)
		if err != nil {
			return nil, err
		}
		out = fmt.Appendf(out, "%q:%s,", fact.Name, value)
	}
	rolls, err := json.Marshal(append([]Roll{}, e.Rolls...))
	return fmt.Appendf(out, `"rolls":%s}`, rolls), err
}
