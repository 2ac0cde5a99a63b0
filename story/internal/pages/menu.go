package pages

import (
	"math"
	"strconv"

	"dayone/rules"
)

// An Option is a choice in words.
type Option struct {
	ID            rules.ChoiceID
	Label, Stakes Text
	// Locked is the reason that it cannot be taken, if there is one.
	Locked  Text
	Effects []Change
	Odds    []Chance
	// Place is the Key of the place on the map that it leads to, if any.
	Place string
	// By is set for a journey that can be made in more ways than one, such as "drive" or "walk".
	By string
}

// A Chance is one outcome of an option in words.
type Chance struct {
	Label string
	Tone  rules.Tone
	P     float64
}

// A Menu is one option, or several ways of doing one thing under a heading.
type Menu struct {
	Heading, Note Text
	Options       []Option
	// Journey is set for the ways to one place.
	Journey *Journey
}

// A Journey says why a place may be worth going to.
type Journey struct {
	// For names those of the player's people who were last known to be there, and Message is the last word from them.
	For, Message Text
	// Pressing is set for such a place, and for home. The rest can be folded away.
	Pressing bool
	// Usual is the way of traveling that is offered first: the last that the player took, if it is still open.
	Usual string
}

// Percent shows a chance as a whole number, and never rounds doubt away.
func (c Chance) Percent() string {
	const certain = 1 - 1e-9
	switch {
	case c.P > 0 && c.P < 0.005:
		return "<1%"
	case c.P >= 0.995 && c.P < certain:
		return ">99%"
	}
	return strconv.Itoa(int(math.RoundToEven(100*c.P))) + "%"
}
