package firstday

import (
	"dayone/rules"
	"dayone/story/internal/narrator"
)

// Lingers keeps the outcome of a dilemma, or a fight in one, under the name of the place where it was chosen.
func (*Presenter) Lingers(first rules.Event) bool {
	return first.Kind == "dilemma" || first.Kind == "zombies"
}

// Treat tells every event.
func (p *Presenter) Treat(rules.Facts) narrator.Treatment { return narrator.Treatment{Book: p.book} }
