package views

import (
	"github.com/a-h/templ"

	"dayone/story"
)

// A modeLook is all that the screens do differently from one mode to another.
type modeLook struct {
	// whole is what has come to an end when a run is over, and badge marks the mode in a list of runs.
	whole, badge string
	// afterward is the first thing that a finished run offers.
	afterward func(runID string) Link
	// clock draws how much of the day has gone.
	clock func(story.Scene) templ.Component
	// asksQuestions is set for a mode that begins from the questionnaire.
	asksQuestions bool
	// hasSequel is set for a mode that a campaign can follow.
	hasSequel bool
	// hasMoments is set for a mode whose storylines have choices to put to a friend.
	hasMoments bool
	// hasChart is set for a mode that keeps a chart of its days.
	hasChart bool
	// hostsBoards is set for a mode in which the next page may be a board.
	hostsBoards bool
}

func lookOfMode(mode story.Mode) modeLook {
	switch {
	case mode == story.DayOne:
		return modeLook{
			whole:         "Day One",
			afterward:     func(runID string) Link { return Link{Label: "Look back", URL: lookBackURL(runID)} },
			clock:         clock,
			asksQuestions: true,
			hasSequel:     true,
			hasMoments:    true,
		}
	case mode.IsCampaign():
		return modeLook{
			whole:       "the campaign",
			badge:       string(mode) + " campaign",
			afterward:   func(runID string) Link { return Link{Label: "See the days", URL: chartURL(runID)} },
			clock:       daylight,
			hasChart:    true,
			hasMoments:  mode == story.Story,
			hostsBoards: mode == story.Story,
		}
	}
	look := modeLook{
		whole:     "the game",
		afterward: func(string) Link { return Link{Label: "Play another", URL: "/#board"} },
		clock:     daylight,
	}
	if mode.OnABoard() {
		look.badge = "on the board"
	}
	return look
}
