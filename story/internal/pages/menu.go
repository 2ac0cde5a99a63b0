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
