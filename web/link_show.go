package web

import (
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/story"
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
	invitation := views.Invitation{Story: shared.Link.Story, Meet: shared.Link.Meet, Sealed: run.Sealed(), NewDice: shared.NewDice}
	if invitation.Preview, err = s.preview(c, shared, run); err != nil {
		return err
	}
	if invitation.Moment != nil && c.QueryParams().Has(views.AnswerParam) {
		if invitation.Answer, err = s.answer(c, invitation.Preview); err != nil {
			return err
		}
	}
	held, err := s.Store.Run(ctx, shared.ID, s.device(ctx))
	switch {
	case err == nil && held.Seat != rules.Owner:
		invitation.Playing = held.ID
	case err == nil:
		invitation.Owner = &views.LinkTools{Link: shared.Link, Mode: shared.Mode, Emoji: run.Summary().Emoji, Finished: shared.Finished}
		invitation.Owner.NewFinishers, err = s.newFinishers(ctx, held)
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

// answer sets the way that a visitor to a link would have taken beside its owner's. Nothing is stored.
func (s *server) answer(c echo.Context, p views.Preview) (*views.Answer, error) {
	ways := p.Moment.Ways
	i := slices.IndexFunc(ways, func(way story.Way) bool { return way.Name == c.QueryParam(views.AnswerParam) })
	if i < 0 {
		return nil, refuse(http.StatusBadRequest, "That is not one of the ways", "The address was cut short, or its owner has put another choice at this link.",
			views.Link{Label: "Read the choice", URL: views.LinkURL(p.Slug)})
	}
	counts, err := s.Store.SceneReturns(c.Request().Context(), p.Moment.Poll)
	if err != nil {
		return nil, storeTrouble(err)
	}
	return &views.Answer{Way: ways[i], Poll: p.Moment.Shares(counts)}, nil
}
