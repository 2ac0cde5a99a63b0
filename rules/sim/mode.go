package sim

import (
	"slices"

	"dayone/rules"
)

// A mode is all that a trial and its bots know of one kind of game.
type mode interface {
	// plays reports whether a trial is of this mode, and shows whether a view is.
	plays(Trial) bool
	shows(rules.View) bool
	// name is what the trial's game is called on the command line.
	name(Trial) string
	// batchSize is how many runs' events can be held at once.
	batchSize() int
	start(Trial, Setup) (rules.Game, []rules.Event, error)
	// pick makes a planner's choice.
	pick(p planner, view rules.View, open []rules.Choice) rules.ChoiceID
	// count adds to a summary what only this mode has, from the events of one whole run.
	count(*Summary, []rules.Event)
}

// modes is searched in order. Day One comes last, since it takes whatever the others leave.
var modes = []mode{boardMode{}, campaignMode{}, dayOneMode{}}

func (t Trial) mode() mode {
	return modes[slices.IndexFunc(modes, func(m mode) bool { return m.plays(t) })]
}

func modeShowing(view rules.View) mode {
	return modes[slices.IndexFunc(modes, func(m mode) bool { return m.shows(view) })]
}

// Mode names the game that the trial plays: "dayone", a campaign's rule set, or a scenario.
func (t Trial) Mode() string { return t.mode().name(t) }

// longGamesInABatch is few, because each may have years of events.
const longGamesInABatch = 16
