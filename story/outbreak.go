package story

import "dayone/rules/dice"

// An Outbreak is a town and its dice. Whoever plays it meets the same world at the same place and hour.
type Outbreak struct {
	dice, town dice.Seed
	scenario   *Scenario
	// visitors is a pointer so that an Outbreak can be compared.
	visitors *[]visitor
}

// NewOutbreak makes the town from the dice's seed, in a way that cannot be undone.
func NewOutbreak(seed dice.Seed) Outbreak { return Outbreak{dice: seed, town: seed.Derive("story")} }

// Outbreak is the one that this run is in.
func (r *Run) Outbreak() Outbreak {
	return Outbreak{dice: r.Game.Seed(), town: r.narrator.Seed, scenario: r.scenario}
}
