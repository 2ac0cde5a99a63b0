package presenter

import (
	"context"
	"errors"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// A presenter may have any of the abilities in this file. A run whose presenter lacks one gives an empty answer.

// A Host is a mode whose games can hand over to another mode for a while.
type Host interface {
	// Guest is the mode and the view of the game that has taken over. The view is nil if none has.
	Guest(rules.View) (Mode, rules.View)
}

// A Sequel is a mode that can go on from a finished game of another.
type Sequel interface {
	// Follow is the beginning that a finished game leads to, less its mode and seed.
	Follow(finished rules.View) (Beginning, error)
}

// ErrCannotFollow is the answer when one mode is not the sequel of another.
var ErrCannotFollow = errors.New("only a campaign can follow, and only a Day One")

// An Interviewer is a mode that begins from the questionnaire.
type Interviewer interface {
	// Interviewed is the answers that a game began from, and the people that they named besides the player.
	Interviewed(rules.View) (dayone.Answers, []rules.PersonID)
	// Appraise says what some answers make of the player, and why. It is empty if they are not allowed.
	Appraise(*narrator.Narrator, dayone.Answers) string
}

// A Chronicler is a mode that lasts many days.
type Chronicler interface {
	// Ledger has a line for each day that these events closed.
	Ledger([]rules.Event) []pages.LedgerLine
	// Time says when a view is, or nothing if it is a guest's.
	Time(*narrator.Narrator, rules.View) string
	// Vitals is the few figures that choices turn on, in a line.
	Vitals(*narrator.Narrator, rules.View) pages.Text
	// Dangers says what may soon kill the player, or end the game.
	Dangers(*narrator.Narrator, rules.View) pages.Text
	// Recap tells someone who has been away where the game has got to.
	Recap(*narrator.Narrator, rules.View) []pages.Text
}

// A Collector is a mode whose endings a player can collect.
type Collector interface {
	Endings() []string
}

// A Reviewer is a mode that can lay a finished game open.
type Reviewer interface {
	// LookBack goes over a game, and plays its plan again in so many other outbreaks.
	LookBack(ctx context.Context, n *narrator.Narrator, view rules.View, outbreaks int) (pages.LookBack, error)
}

// A Comparer is a mode that can set two of its games side by side.
type Comparer interface {
	Compare(mine, theirs Telling) pages.Comparison
	// Crossings lists the times that one game's survivor came upon another's.
	Crossings(Telling) []pages.Crossing
}

// A Pollster is a mode that reports what other players chose.
type Pollster interface {
	// Votes is how a game answered each question that it met. It has none until the game is over.
	Votes(rules.View) pages.Votes
	Polls(n *narrator.Narrator, view rules.View, others pages.Returns) []pages.Poll
}
