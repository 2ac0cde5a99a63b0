package board

import (
	"slices"

	"dayone/rules"
)

// A Fate is how a finished game has left one seat's people.
type Fate struct {
	// Ending is the whole side's in a scenario, and the team's own in the race.
	Ending Ending
	// Self is the figure that the seat's player named, if there is one.
	Self *Figure
	// Safe lists those of the team who got out, or who lived where there is no way out. Left lists the rest of its living.
	Safe, Left []*Figure
}

// Guests lists the seats besides the owner's that have had figures to play, whether a friend or a bot played them.
func (b *Board) Guests() (seats []rules.Seat) {
	for seat := rules.Owner + 1; seat < MostSeats; seat++ {
		if slices.ContainsFunc(b.Figures, func(f *Figure) bool { return f.Team == int(seat) }) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// FateOf says how a game that is over has ended for a seat.
func (b *Board) FateOf(seat rules.Seat) Fate {
	fate := Fate{Ending: b.Ending}
	mustLeave := b.Scenario.Race || len(b.Scenario.Exit) > 0
	for _, f := range b.figures(func(f *Figure) bool { return f.Team == int(seat) && !f.Refugee && f.Is != Waiting }) {
		if f.Who == PlayerAt(seat) {
			fate.Self = f
		}
		switch {
		case f.Is == Out, f.Is == Active && !mustLeave:
			fate.Safe = append(fate.Safe, f)
		case f.Is == Active:
			fate.Left = append(fate.Left, f)
		}
	}
	switch {
	case !b.Scenario.Race:
	case b.hasHelicopter(int(seat)):
		fate.Ending = Won
	case len(fate.Safe)+len(fate.Left) > 0:
		fate.Ending = Failed
	default:
		fate.Ending = Killed
	}
	return fate
}
