package views

import (
	"fmt"
	"net/url"

	"dayone/story"
)

// Today names the outbreak of the day, where a link's slug could otherwise go.
const Today = "today"

// PlayURL is where a run is played.
func PlayURL(runID string) string { return "/play/" + runID }

// JournalURL is where a run is reread.
func JournalURL(runID string) string { return PlayURL(runID) + "/journal" }

// FigureParam picks who takes orders on a board.
const FigureParam = "figure"

// GuestParam marks a request from a guest's board, so that a game which has gone can be explained.
const GuestParam = "guest"

// InviteURL is where a host asks friends to a board.
func InviteURL(runID string) string { return PlayURL(runID) + "/invite" }

// JoinURL is where they sit down.
func JoinURL(invitation string) string { return "/join/" + invitation }

// sameOutbreakURL goes by way of the questionnaire only for a Day One.
func sameOutbreakURL(slug string, mode story.Mode) string {
	if lookOfMode(mode).asksQuestions {
		return QuestionsURL(1, Sitting{Outbreak: slug})
	}
	return LinkURL(slug)
}

func lookBackURL(runID string) string { return PlayURL(runID) + "/look-back" }

func chartURL(runID string) string { return PlayURL(runID) + "/days" }

// FriendsURL is the table of everyone in a run's outbreak.
func FriendsURL(runID string) string { return PlayURL(runID) + "/friends" }

// MomentsURL is where a player picks the choice that their link opens on.
func MomentsURL(runID string) string { return PlayURL(runID) + "/moments" }

// MomentParam names that choice by its turn, or is BestMoment or NoMoment. AnswerParam is the way that a friend would have taken.
const (
	MomentParam = "moment"
	BestMoment  = "best"
	NoMoment    = "none"
	AnswerParam = "answer"
)

// LinkURL is a link's card.
func LinkURL(slug string) string { return "/r/" + slug }

// StoryURL is where a link's story is read.
func StoryURL(slug string) string { return LinkURL(slug) + "/story" }

// WatchURL is where a link's run is watched, from a turn on.
func WatchURL(slug string, from int) string {
	return fmt.Sprintf("%s/watch?from=%d", LinkURL(slug), from)
}

// QuestionsURL is a step of the questionnaire, on the way to an outbreak.
func QuestionsURL(step int, sitting Sitting) string {
	query := url.Values{}
	if step > 1 {
		query.Set("step", fmt.Sprint(step))
	}
	if sitting.Outbreak != "" {
		query.Set("outbreak", sitting.Outbreak)
	}
	if sitting.Tab != "" {
		query.Set("tab", sitting.Tab)
	}
	return (&url.URL{Path: "/new", RawQuery: query.Encode()}).String()
}

// PlayerURL is the player's page, with word of what they have just done.
func PlayerURL(done Done) string { return "/me?done=" + string(done) }

// A Sitting is what rides along with a questionnaire, from screen to screen.
type Sitting struct {
	// Outbreak is Today or a link's slug, or nothing for a new one.
	Outbreak string
	// Tab tells it from one that is open in another tab.
	Tab string
}
