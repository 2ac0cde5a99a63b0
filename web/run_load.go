package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/story"
	"dayone/web/internal/views"
)

// storedRun loads the run in the URL.
func (s *server) storedRun(c echo.Context) (data.Run, error) { return s.heldRun(c, c.Param("id")) }

// heldRun tells someone with no seat in a run nothing, not even that it exists.
func (s *server) heldRun(c echo.Context, id string) (data.Run, error) {
	ctx := c.Request().Context()
	stored, err := s.Store.Run(ctx, id, s.device(ctx))
	switch {
	case errors.Is(err, data.ErrNotFound) && cookiesBlocked(c.Request()):
		return stored, s.needsCookie(c.Request())
	case errors.Is(err, data.ErrNotFound) && c.QueryParams().Has(views.GuestParam):
		return stored, seatGone()
	case err != nil:
		return stored, missing(err, noSuchRun())
	}
	if err := s.greetVisitors(ctx, stored); err != nil {
		return stored, storeTrouble(err)
	}
	return stored, nil
}

// ownRun is for what a guest at the board may not do.
func (s *server) ownRun(c echo.Context, id string) (data.Run, error) {
	stored, err := s.heldRun(c, id)
	if err == nil && stored.Seat != rules.Owner {
		err = upToTheHost(stored)
	}
	return stored, err
}

func upToTheHost(stored data.Run) *problem {
	return refuse(http.StatusForbidden, "That is up to the host", "You have a seat in this game, and it belongs to whoever invited you.",
		views.Link{Label: "Back to the board", URL: views.PlayURL(stored.ID)})
}

func noSuchRun() *problem {
	return refuse(http.StatusNotFound, "No story of yours here",
		"A story opens only in its player's browser, which it knows by a cookie. If this one is yours, open it there, or bring it here with your private link. "+
			"If it is a friend's, ask them to press Share. If you had a seat in it, its host has ended the game.")
}

// finishedRun is for the pages that give the day away.
func (s *server) finishedRun(c echo.Context) (data.Run, *story.Run, error) {
	stored, err := s.storedRun(c)
	if err != nil {
		return stored, nil, err
	}
	if !stored.Finished {
		return stored, nil, refuse(http.StatusConflict, "The day is not over", "This comes afterward, so it waits for the ending.",
			views.Link{Label: "Back to the story", URL: views.PlayURL(stored.ID)})
	}
	run, err := s.resume(stored)
	return stored, run, err
}

// finishedFirstDay is for what only a Day One has.
func (s *server) finishedFirstDay(c echo.Context) (data.Run, *story.Run, error) {
	stored, run, err := s.finishedRun(c)
	if err == nil && stored.Mode != story.DayOne {
		err = refuse(http.StatusConflict, "That is for a Day One", "This run is another kind of game.", views.Link{Label: "Back to the story", URL: views.PlayURL(stored.ID)})
	}
	return stored, run, err
}

// recall is resume, for a handler that will give the run to s.recent when it has finished with it.
func (s *server) recall(stored data.Run) (*story.Run, error) {
	if run := s.recent.Take(stored); run != nil {
		return run, nil
	}
	return s.resume(stored)
}

// resume brings a stored run to life. One that will not load is left as it is.
func (s *server) resume(stored data.Run) (*story.Run, error) {
	run, err := s.Library.Resume(stored.Snapshot, stored.Cast)
	if err != nil {
		return nil, refuse(http.StatusConflict, "This story cannot be played on",
			"It will not open, because "+err.Error()+". It has been kept exactly as it is, and you can still read it.",
			views.Link{Label: "Read the journal", URL: views.JournalURL(stored.ID)}).because(errUnreadable)
	}
	return run, nil
}

func nextTurn(stored data.Run, choice rules.ChoiceID, page story.Page, run *story.Run) (data.Run, error) {
	stored.Turn, stored.Choice, stored.Page = stored.Turn+1, choice, page
	return record(stored, run)
}

// record fills in a turn with the state that the run is now in.
func record(turn data.Run, run *story.Run) (data.Run, error) {
	snapshot, err := run.Snapshot()
	turn.Mode, turn.Finished, turn.Snapshot, turn.Cast, turn.Votes = run.Mode, run.Game.Over(), snapshot, run.Cast, run.Votes()
	return turn, err
}
