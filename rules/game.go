// Package rules is what every mode has in common: the Game interface, choices,
// events, and the agenda that lets a procedure pause for a player. Nothing
// under it knows of names, the time of day, the disk or HTTP.
package rules

import (
	"errors"

	"dayone/rules/dice"
)

// A Game is one run of one mode.
type Game interface {
	// Prompt lists the seat's choices; there are none when it is not their turn.
	Prompt(Seat) Prompt
	// Choose takes an offered choice and runs on to the next question.
	Choose(Seat, ChoiceID) ([]Event, error)
	// View is what the seat may know, as the mode's own type.
	View(Seat) View
	Over() bool
	Save() ([]byte, error)
	// Check names anything in the game that play could not have led to. It is for saves from outside.
	Check() error
	// Seed is the secret behind the dice. Reseed changes the rolls to come, and nothing else.
	Seed() dice.Seed
	Reseed(dice.Seed)
}

// ErrNotOffered is Choose's answer to a choice that is locked or absent. The game is unchanged.
var ErrNotOffered = errors.New("that choice is not on offer")

// A Seat is a player's place in a run.
type Seat int

// Owner is the seat of whoever started the run.
const Owner Seat = 0

// A PersonID stands for someone in the story. The rules never learn a name.
type PersonID string

// A View is a copy of what one player knows.
type View interface {
	// Facts is what a passage may ask about.
	Facts() Facts
	// Tally is whatever can be counted, so that a page can say what changed.
	Tally() []Amount
}

// An Amount is so many of something, or a change in it.
type Amount struct {
	Of string
	N  int
}

// OneIf is the Amount of something that is either had or not.
func OneIf(of string, had bool) Amount {
	if had {
		return Amount{Of: of, N: 1}
	}
	return Amount{Of: of}
}
