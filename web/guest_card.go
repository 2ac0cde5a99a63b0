package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/rules/board"
	"dayone/story"
	"dayone/web/internal/views"
)

// hasOwnEnding reports whether a guest's seat has an ending that a card could show.
func hasOwnEnding(stored data.Run) bool { return stored.Page.Closes(stored.Seat) }

// shareSeat makes a guest's link, which shows their card and nothing more.
func (s *server) shareSeat(c echo.Context, stored data.Run) error {
	slug, err := s.Store.ShareSeat(c.Request().Context(), stored)
	if err != nil {
		return missing(err, noSuchRun())
	}
	return c.Redirect(http.StatusSeeOther, views.LinkURL(slug))
}

// cardedRun is linkedRun for the pages that a guest's link has too. A guest's link carries no name but that guest's.
func (s *server) cardedRun(ctx context.Context, slug string) (data.Run, error) {
	stored, err := s.Store.Linked(ctx, slug)
	if err == nil {
		return s.disguised(stored), nil
	}
	if errors.Is(err, data.ErrNotFound) {
		stored, err = s.Store.LinkedSeat(ctx, slug)
	}
	if err != nil {
		return data.Run{}, missing(err, noSuchLink())
	}
	guest := board.PlayerAt(stored.Seat)
	stored.Cast = story.Cast{guest: stored.Cast[guest]}
	return stored, nil
}

// heldSeat reports whether this browser is the guest whose link it is.
func (s *server) heldSeat(ctx context.Context, shared data.Run) (bool, error) {
	held, err := s.Store.Run(ctx, shared.ID, s.device(ctx))
	if errors.Is(err, data.ErrNotFound) {
		return false, nil
	}
	return err == nil && held.Seat == shared.Seat, err
}

func (s *server) guestCardShow(c echo.Context, shared data.Run, run *story.Run) error {
	own, err := s.heldSeat(c.Request().Context(), shared)
	if err != nil {
		return storeTrouble(err)
	}
	preview, err := s.preview(c, shared, run)
	if err != nil {
		return err
	}
	return show(c, http.StatusOK, views.GuestCard(preview, own))
}

// ownCard is ownLink for what a guest may do with a link of their own.
func (s *server) ownCard(c echo.Context) (data.Run, error) {
	ctx := c.Request().Context()
	shared, err := s.cardedRun(ctx, slugOf(c))
	if err != nil {
		return shared, err
	}
	if shared.Seat == rules.Owner {
		return s.ownRun(c, shared.ID)
	}
	held, err := s.heldRun(c, shared.ID)
	if err == nil && held.Seat != shared.Seat {
		err = refuse(http.StatusForbidden, "That is up to your guest", "This link belongs to another player in the game.",
			views.Link{Label: "Back to the board", URL: views.PlayURL(held.ID)})
	}
	return shared, err
}
