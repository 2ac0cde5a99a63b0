package web

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/rules/board"
	"dayone/story"
	"dayone/web/internal/views"
)

// After this long, a campaign says where it had got to.
const longAbsence = 3 * 24 * time.Hour

func (s *server) runShow(c echo.Context) error {
	stored, err := s.storedRun(c)
	if err != nil {
		return err
	}
	run, err := s.recall(stored)
	if err != nil {
		return err
	}
	note := ""
	if c.QueryParam(newDiceParam) == strconv.Itoa(stored.Turn) {
		note = "Imported. Other players share this run's dice, so its file left them out: from here on it rolls new ones."
	}
	turn := turnOf(stored, run, c.QueryParam(views.FigureParam), note)
	if time.Since(stored.PlayedAt) > longAbsence {
		turn.Previously = run.Previously()
	}
	if turn.NewFinishers, err = s.newFinishers(c.Request().Context(), stored); err != nil {
		return storeTrouble(err)
	}
	if stored.Page.Seat != stored.Seat {
		if turn.Missed, err = s.missed(c.Request().Context(), stored); err != nil {
			return storeTrouble(err)
		}
	}
	err = show(c, http.StatusOK, views.Play(turn))
	s.recent.Keep(stored, run)
	return err
}

const mostMissed = 30

// missed is the pages between a seat's last move and the latest.
func (s *server) missed(ctx context.Context, stored data.Run) ([]story.Entry, error) {
	from := max(stored.Turn-mostMissed, 0)
	entries, err := s.Store.Journal(ctx, stored, from, stored.Turn-from)
	for i, entry := range slices.Backward(entries) {
		if entry.Page.Seat == stored.Seat {
			return entries[i+1:], err
		}
	}
	return entries, err
}

func showTurn(c echo.Context, status int, stored data.Run, run *story.Run, note string) error {
	turn := turnOf(stored, run, "", note)
	if fromHTMX(c.Request()) {
		turn.Shown = c.Request().PostForm.Get(views.ShownField)
	}
	return show(c, status, views.Play(turn))
}

func turnOf(stored data.Run, run *story.Run, figure, note string) views.Turn {
	turn := views.TurnOf(stored.ID, stored.Turn, stored.Page.For(stored.Seat), run, run.Table(stored.Seat, figure))
	turn.Note, turn.Sequel = note, stored.Sequel
	if stored.Seat == rules.Owner {
		turn.Slug = stored.Link.Slug
	}
	turn.CanShare = stored.Seat == rules.Owner || hasOwnEnding(stored)
	if needsBriefing(stored, turn.Table) {
		turn.Briefing = run.Briefing()
	}
	turn.Guest, turn.Company = stored.Seat != rules.Owner, stored.Invitation != "" || stored.Held.Guests()
	turn.HasFriends = !turn.Guest && (stored.Challenge != "" || stored.Link.Slug != "")
	turn.CanInvite = !turn.Guest && len(slices.DeleteFunc(run.Vacancies(), stored.Held.Has)) > 0
	return turn
}

// needsBriefing is true of every page after the first until the game begins, and of the one on which a latecomer sits down.
func needsBriefing(stored data.Run, table *story.Table) bool {
	justSatDown := stored.Choice == board.SitDown && stored.Page.Seat == stored.Seat
	return table != nil && stored.Turn > 0 && (table.Phase == board.Lobby || justSatDown)
}
