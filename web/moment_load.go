package web

import (
	"context"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// momentAt returns the choice that was offered at a turn. It reports false if that was no storyline's, or has yet to be made.
func (s *server) momentAt(ctx context.Context, stored data.Run, turn int) (story.Moment, bool, error) {
	if turn < 0 || turn >= stored.Turn {
		return story.Moment{}, false, nil
	}
	entries, err := s.Store.Journal(ctx, stored, turn, 2)
	if err != nil {
		return story.Moment{}, false, storeTrouble(err)
	}
	if len(entries) < 2 {
		return story.Moment{}, false, nil // The run is being deleted.
	}
	moment, found := story.MomentOf(turn, entries[0], entries[1])
	return moment, found, nil
}

// hardestMoments reads the whole of a run's journal.
func (s *server) hardestMoments(c echo.Context, stored data.Run) (hardest story.Hardest, err error) {
	var asked story.Entry
	err = s.readJournal(c, stored, func(turn int, answered story.Entry) {
		if moment, found := story.MomentOf(turn-1, asked, answered); found {
			hardest = hardest.With(moment)
		}
		asked = answered
	})
	return hardest, err
}

// chosenMoment finds the one that a player has named, by its turn or as the best.
func (s *server) chosenMoment(c echo.Context, stored data.Run, which string) (story.Moment, error) {
	noSuchMoment := func(because string) error {
		return refuse(http.StatusUnprocessableEntity, "No such choice to share", "Nothing was changed, because "+because+".",
			views.Link{Label: "See the choices that you can send", URL: views.MomentsURL(stored.ID)})
	}
	if which == views.BestMoment {
		hardest, err := s.hardestMoments(c, stored)
		if err != nil {
			return story.Moment{}, err
		}
		if len(hardest) == 0 {
			return story.Moment{}, noSuchMoment("this run has had no scene with a choice that can be sent")
		}
		return hardest[0], nil
	}
	turn, err := strconv.Atoi(which)
	if err != nil {
		return story.Moment{}, noSuchMoment(`a moment is the number of a turn, "best" or "none"`)
	}
	moment, found, err := s.momentAt(c.Request().Context(), stored, turn)
	if err == nil && !found {
		err = noSuchMoment("no scene's question was answered at turn " + strconv.Itoa(turn))
	}
	return moment, err
}

// standIns is a shared run's cast for its moment. A chat keeps that for good, so it has stand-ins even if the story has real names.
func (s *server) standIns(shared data.Run) story.Cast {
	if !shared.Link.RealNames {
		return shared.Cast
	}
	shared.Link.RealNames = false
	return s.disguised(shared).Cast
}
