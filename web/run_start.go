package web

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules/dice"
	"dayone/story"
	"dayone/web/internal/views"
)

func freshSeed() dice.Seed { return dice.NewSeed(rand.Text()) }

// today turns over at midnight UTC, so that it is one date for everyone.
func today() string { return time.Now().UTC().Format(time.DateOnly) }

// beginRun is safe to repeat: a second request with the same id leaves the first one's run as it is.
// The outbreak is a new one, today's, or that of the link with this slug.
func (s *server) beginRun(c echo.Context, id string, mode story.Mode, survivor story.Survivor, which string) error {
	terms, err := s.terms(c.Request().Context(), mode, which)
	if err == nil && terms.Challenge != "" && terms.mode == story.DayOne {
		err = s.inviteVisitors(c.Request().Context(), &terms)
	}
	if err == nil && which == "" && !mode.OnABoard() {
		err = s.spareWhatWasSeen(c.Request().Context(), &terms)
	}
	if err != nil {
		return err
	}
	run, page, err := s.Library.Start(terms.mode, survivor, terms.outbreak)
	if err != nil {
		return err
	}
	terms.Counted = true
	return s.storeNewRun(c, data.Run{ID: id, Page: page, Origin: terms.Origin, Visitors: terms.visitors}, run)
}

func (s *server) storeNewRun(c echo.Context, turn data.Run, run *story.Run) error {
	ctx := c.Request().Context()
	stored, err := record(turn, run)
	if err != nil {
		return err
	}
	switch err := s.Store.CreateRun(ctx, s.enroll(ctx), stored); {
	case errors.Is(err, data.ErrNotFound):
		return outbreakGone()
	case err == nil:
		s.recent.Keep(stored, run)
		s.metrics.runs.WithLabelValues(string(stored.Mode)).Inc()
	case !errors.Is(err, data.ErrTaken):
		return storeTrouble(err)
	}
	s.keepSession(ctx)
	return nil
}

// terms are what a run is begun on. A shared outbreak brings its own mode.
type terms struct {
	mode     story.Mode
	outbreak story.Outbreak
	data.Origin
	visitors []data.Visitor
}

func (s *server) terms(ctx context.Context, mode story.Mode, which string) (terms, error) {
	switch which {
	case "":
		return terms{mode: mode, outbreak: story.NewOutbreak(s.newSeed())}, nil
	case views.Today:
		day := today()
		seed, err := s.Store.DailySeed(ctx, day)
		if err != nil {
			return terms{}, storeTrouble(err)
		}
		return terms{mode: story.DayOne, outbreak: story.NewOutbreak(seed), Origin: data.Origin{Daily: day}}, nil
	}
	host, err := s.host(ctx, which)
	if err != nil {
		return terms{}, err
	}
	if host.Sealed() {
		return terms{}, refuse(http.StatusConflict, "That race is still on", "Playing its dice would show what its cards are. Come back when it is over.",
			views.Link{Label: "Back to the card", URL: views.LinkURL(which)})
	}
	return terms{mode: host.Mode, outbreak: host.Outbreak(), Origin: data.Origin{Challenge: which}}, nil
}

// host is the run whose outbreak a link offers.
func (s *server) host(ctx context.Context, slug string) (*story.Run, error) {
	stored, err := s.Store.Linked(ctx, slug)
	if err != nil {
		return nil, missing(err, outbreakGone())
	}
	return s.resumeLinked(stored)
}

func outbreakGone() *problem {
	return refuse(http.StatusNotFound, "That outbreak is no longer on offer",
		"The link to it was withdrawn, or mistyped. Any answers that you have given are kept, and you can take them into an outbreak of your own.",
		views.Link{Label: "Play a new outbreak", URL: "/new"})
}
