package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/web/internal/views"
)

func (s *server) linkShow(c echo.Context) error {
	ctx := c.Request().Context()
	shared, err := s.cardedRun(ctx, slugOf(c))
	if err != nil {
		return err
	}
	run, err := s.resumeLinked(shared)
	if err != nil {
		return err
	}
	if shared.Seat != rules.Owner {
		return s.guestCardShow(c, shared, run)
	}
	invitation := views.Invitation{Preview: s.preview(c, shared, run), Story: shared.Link.Story, Sealed: run.Sealed(), NewDice: shared.NewDice}
	held, err := s.Store.Run(ctx, shared.ID, s.device(ctx))
	switch {
	case err == nil && held.Seat != rules.Owner:
		invitation.Playing = held.ID
	case err == nil:
		invitation.Owner = &views.LinkTools{Link: shared.Link, Emoji: run.Summary().Emoji}
	case errors.Is(err, data.ErrNotFound):
		if invitation.Playing, err = s.Store.ChallengeRun(ctx, s.device(ctx), shared.Link.Slug); err == nil {
			invitation.Latest, err = s.Store.LastFirstDay(ctx, s.device(ctx))
		}
	}
	if err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Card(invitation))
}
