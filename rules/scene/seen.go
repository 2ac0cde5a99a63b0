package scene

import "slices"

// This file keeps a player who comes back from being dealt the storylines that they have just had.

// mostSeen is about seven first days, or two with their campaigns.
const mostSeen = 150

// SeenIn lists the storylines that a player has had in some runs and in those before them. Both are in order, with the latest last.
func SeenIn(runs ...*State) []ID {
	var seen []ID
	for _, run := range runs {
		for _, id := range slices.Concat(run.Seen, run.Begun) {
			seen = append(slices.DeleteFunc(seen, func(earlier ID) bool { return earlier == id }), id)
		}
	}
	return latest(seen, mostSeen)
}

// Familiarity is 0 for a storyline that the player has had in no earlier run, and is higher the more lately they had it.
func (s *State) Familiarity(id ID) int { return slices.Index(s.Seen, id) + 1 }

// LeastFamiliar keeps the openings that the player has never had, or failing that the one that they had longest ago.
func (s *State) LeastFamiliar(openings []Opening) []Opening {
	least := mostSeen
	for _, opening := range openings {
		least = min(least, s.Familiarity(opening.ID))
	}
	return slices.DeleteFunc(slices.Clone(openings), func(o Opening) bool { return s.Familiarity(o.ID) > least })
}
