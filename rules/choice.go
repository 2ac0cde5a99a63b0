package rules

import "slices"

// A ChoiceID is a choice's stable name, such as "go:school-1:drive".
type ChoiceID string

// A Prompt is the question in front of a player.
type Prompt struct {
	Choices []Choice
}

// Open lists the choices that can be taken.
func (p Prompt) Open() []Choice {
	for i := range p.Choices {
		if p.Choices[i].Locked != "" {
			return slices.DeleteFunc(slices.Clone(p.Choices), func(c Choice) bool { return c.Locked != "" })
		}
	}
	return p.Choices
}

// A Choice is one thing that a player can do, or can see that they cannot.
type Choice struct {
	ID ChoiceID
	// Topic names the words that describe it, and Facts fill them in.
	Topic string
	Facts Facts
	// Group is shared by neighboring choices that are ways of doing one thing.
	Group string
	// Locked is the reason that it cannot be taken, if there is one.
	Locked string
	// Effects are certain; Odds cover what is not.
	Effects []Amount
	Odds    Odds
	// Warnings name any dangers that lie beyond the odds.
	Warnings []Warning
}

// A Warning names a danger. Its words are the passage "warning/NAME".
type Warning string

// Odds are the chances of every outcome of a choice. The first event after the
// choice that has an Outcome says which came about.
type Odds []Chance

// A Chance is one outcome and how likely it is.
type Chance struct {
	Outcome string
	Tone    Tone
	P       float64
	// Topic is set when a storyline has a name of its own for the outcome.
	Topic string
}

// A Tone says how welcome an outcome is.
type Tone string

// The tones, best first.
const (
	Good  Tone = "good"
	Mixed Tone = "mixed"
	Bad   Tone = "bad"
	Fatal Tone = "fatal"
)

// NewOdds keeps the chances that can happen.
func NewOdds(chances ...Chance) Odds {
	const roundingError = 1e-12
	odds := chances[:0]
	for _, chance := range chances {
		if chance.P > roundingError {
			odds = append(odds, chance)
		}
	}
	return odds
}

// Of is the chance of an outcome with this tone.
func (o Odds) Of(tone Tone) float64 {
	total := 0.0
	for _, chance := range o {
		if chance.Tone == tone {
			total += chance.P
		}
	}
	return total
}
