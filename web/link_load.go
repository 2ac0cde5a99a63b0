package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/rules/board"
	"dayone/story"
	"dayone/web/internal/card"
	"dayone/web/internal/views"
)

func slugOf(c echo.Context) string { return strings.ToLower(c.Param("slug")) }

// linkedRun is how a host's link reaches a run, and the real names stop here.
func (s *server) linkedRun(ctx context.Context, slug string) (data.Run, error) {
	stored, err := s.Store.Linked(ctx, slug)
	if err != nil {
		return data.Run{}, missing(err, noSuchLink())
	}
	return s.disguised(stored), nil
}

func (s *server) disguised(stored data.Run) data.Run {
	stored.Cast = s.Library.Disguised(stored.Cast, stored.Link.Disguise, stored.Link.Alias)
	return stored
}

// linkedStory is linkedRun for whatever needs the owner's tick.
func (s *server) linkedStory(ctx context.Context, slug string) (data.Run, error) {
	shared, err := s.linkedRun(ctx, slug)
	if err == nil && !shared.Link.Story {
		return data.Run{}, refuse(http.StatusNotFound, "This story is private",
			"Its player has shared their card, and not the story behind it. You can still play the same outbreak.",
			views.Link{Label: "Back to the card", URL: views.LinkURL(slug)})
	}
	return shared, err
}

// ownLink loads the run behind the link in the URL, for its owner only.
func (s *server) ownLink(c echo.Context) (data.Run, error) {
	shared, err := s.linkedRun(c.Request().Context(), slugOf(c))
	if err != nil {
		return shared, err
	}
	return s.ownRun(c, shared.ID)
}

// resumeLinked says less than resume does, since the cause could quote the save.
func (s *server) resumeLinked(shared data.Run) (*story.Run, error) {
	run, err := s.Library.Resume(shared.Snapshot, shared.Cast)
	if err != nil {
		return nil, refuse(http.StatusConflict, "This day will not open",
			"The link is good, but this version of the game cannot read the save behind it.").because(errUnreadable)
	}
	return run, nil
}

func cardOf(shared data.Run, run *story.Run) card.Card {
	summary := run.Summary()
	face := card.Card{Name: shared.Cast[board.PlayerAt(shared.Seat)].Name, Rep: summary.Rep, Day: summary.Day, Game: summary.Game}
	if shared.Finished {
		face.Title = shared.Cast.Plain(shared.Page.For(shared.Seat).Title)
	}
	return face
}

// preview is what a chat shows for any of a link's pages.
func (s *server) preview(c echo.Context, shared data.Run, run *story.Run) (views.Preview, error) {
	p := views.Preview{Card: cardOf(shared, run), Slug: shared.Link.Slug, URL: s.absolute(c, views.LinkURL(shared.Link.Slug))}
	moment, found, err := s.momentAt(c.Request().Context(), shared, shared.Link.Answered-1)
	if found && shared.Seat == rules.Owner {
		p.Moment = &views.Telling{Cast: s.standIns(shared), Moment: moment}
		p.Card = p.Moment.Card(p.Card)
	}
	return p, err
}

func noSuchLink() *problem {
	return refuse(http.StatusNotFound, "This link leads nowhere",
		"Its owner has withdrawn it, or it was mistyped or cut short.", views.Link{Label: "Play a day of your own", URL: "/new"})
}
