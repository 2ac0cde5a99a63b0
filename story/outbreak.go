package story

import (
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/story/internal/presenter"
)

// An Outbreak is a town and its dice. Whoever plays it meets the same world at the same place and hour.
type Outbreak struct {
	dice, town dice.Seed
	scenario   *Scenario
	// These are pointers so that an Outbreak can be compared.
	visitors *[]visitor
	seen     *[]scene.ID
}

// NewOutbreak makes the town from the dice's seed, in a way that cannot be undone.
func NewOutbreak(seed dice.Seed) Outbreak { return Outbreak{dice: seed, town: seed.Derive("story")} }

// Outbreak is the one that this run is in. It says nothing of its player's earlier runs.
func (r *Run) Outbreak() Outbreak {
	return Outbreak{dice: r.Game.Seed(), town: r.narrator.Seed, scenario: r.scenario}
}

// After returns the outbreak as it is for someone who has played these runs, given with the latest last.
// The dice are the same, and the storylines that those runs had are the last to be drawn.
func (o Outbreak) After(earlier ...*Run) Outbreak {
	var states []*scene.State
	for _, run := range earlier {
		if teller, ok := run.presenter.(presenter.Storyteller); ok {
			states = append(states, teller.StoryState(run.view()))
		}
	}
	seen := scene.SeenIn(states...)
	o.seen = &seen
	return o
}

func (o Outbreak) alreadySeen() []scene.ID {
	if o.seen == nil {
		return nil
	}
	return *o.seen
}
