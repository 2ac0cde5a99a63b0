package web

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules/board"
	"dayone/story"
	"dayone/web/internal/views"
)

// withFreeSeat hands on the run behind an invitation, with a free seat chosen. Someone who has a seat already is sent to it.
func (s *server) withFreeSeat(next func(echo.Context, data.Run, *story.Run) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		stored, err := s.Store.Invited(ctx, strings.ToLower(c.Param("invitation")))
		if err != nil {
			return missing(err, refuse(http.StatusNotFound, "This invitation leads nowhere",
				"Its host has withdrawn it, or it was mistyped or cut short.", views.Link{Label: "Start a game of your own", URL: "/"}))
		}
		switch _, err := s.Store.Run(ctx, stored.ID, s.device(ctx)); {
		case err == nil:
			return c.Redirect(http.StatusSeeOther, views.PlayURL(stored.ID))
		case !errors.Is(err, data.ErrNotFound):
			return storeTrouble(err)
		}
		run, err := s.resumeLinked(stored)
		if err != nil {
			return err
		}
		free := slices.DeleteFunc(run.Vacancies(), stored.Held.Has)
		if len(free) == 0 {
			return refuse(http.StatusConflict, "There is no seat left", "They are all taken, or the game has gone too far to be joined.",
				views.Link{Label: "Start a game of your own", URL: "/"})
		}
		stored.Seat = free[0]
		return next(c, stored, run)
	}
}

// seatOffer gives a new browser its cookie before it asks for the seat.
// Otherwise a second tap would come from a second stranger, and take a seat that nobody could ever play or leave.
func (s *server) seatOffer(c echo.Context, stored data.Run, run *story.Run) error {
	s.enroll(c.Request().Context())
	return show(c, http.StatusOK, views.Join(offerOf(stored, run)))
}

func offerOf(stored data.Run, run *story.Run) views.Offer {
	return views.Offer{Invitation: stored.Invitation, Host: stored.Cast[board.You].Name, Game: run.Summary().Game}
}

func (s *server) seatTake(c echo.Context, stored data.Run, run *story.Run) error {
	ctx, form := c.Request().Context(), c.Request().PostForm
	if form.Has(views.CookieGivenField) && s.device(ctx) == "" {
		return s.needsCookie(c.Request())
	}
	device := s.enroll(ctx)
	typed := form.Get("name")
	name, err := story.TidyName(typed)
	if err != nil {
		offer := offerOf(stored, run)
		offer.Name, offer.Fault = typed, "That name is too long. No seat was taken, because "+err.Error()+"."
		return show(c, http.StatusUnprocessableEntity, views.Join(offer))
	}
	if run.Sealed() && stored.DiceShared && !stored.Held.Guests() {
		run.Game.Reseed(s.newSeed()) // the host may have seen these cards turned over before
	}
	page, err := run.Seat(stored.Seat, name)
	if err != nil {
		return err
	}
	next, err := nextTurn(stored, board.SitDown, page, run)
	if err != nil {
		return err
	}
	switch err := s.Store.TakeSeat(ctx, device, next); {
	case errors.Is(err, data.ErrTaken):
		return s.withFreeSeat(s.seatTake)(c)
	case err != nil:
		return storeTrouble(err)
	}
	s.keepSession(ctx)
	return c.Redirect(http.StatusSeeOther, views.PlayURL(stored.ID))
}
