package pages

import "dayone/rules"

// A LookBack is a finished day, with everything that was secret laid open.
type LookBack struct {
	Stops []Stop
	// Choices are the costliest that the player made, the worst first.
	Choices []Text
	// Luck describes the dice, and Luckier is the share of days that had worse.
	Luck    Text
	Luckier float64
	// Fates is what became of the same survivor with the same plan, in so many other Outbreaks.
	Outbreaks int
	Fates     []Fate
}

// A Stop is one line of the day's timeline.
type Stop struct {
	Time                       string
	Place, Trip, Found, Sooner Text
}

// A Fate is something that can happen, how often it did, and whether it did to the player.
type Fate struct {
	Label  Text
	Chance Chance
	Yours  bool
}

// A Comparison is two finished days in one outbreak. In each pair, the
// first belongs to the run that was asked, and is rendered with its cast.
type Comparison struct {
	// Town has the first day's trips, and Rival the second's.
	Town  Town
	Rival Town
	// Parting says where the days stopped being the same. It names nobody.
	Parting string
	Hours   []Hour
	Forks   []Fork
}

// An Hour is one in which either player got somewhere.
type Hour struct {
	Clock int
	// A Stop with no Place is a player who was between places.
	Stops [2]Stop
	// Together is the same place at the same hour, and so the same dice.
	Together, Parted bool
}

// A Crossing is one time that a survivor met another player's, or learned of them.
type Crossing struct {
	Who rules.PersonID
	// What says where and how, and Did is the option that the player took.
	What, Did Text
}

// A Fork is an encounter that both players had.
type Fork struct {
	Title string
	Ways  [2]Text
}

// Votes are how one finished run answered each question that it met: where first, each encounter, and the ending.
type Votes map[string]string

// Returns count the votes of many runs, by question and then by answer.
type Returns map[string]map[string]int

// Quorum is how many players must have met a question before it is reported.
const Quorum = 20

// A Poll is how other players answered one of this run's questions.
type Poll struct {
	Question string
	Voters   int
	// Answers are the commonest, and the player's own.
	Answers []Fate
}
