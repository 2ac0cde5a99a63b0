package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/web/internal/costly"
	"dayone/web/internal/views"
)

// A problem is an error in words that a player can act on.
type problem struct {
	status       int
	title, cause string
	ways         []views.Link
	// behind is what went wrong on our side, for the log.
	behind error
}

func (p *problem) Error() string { return p.cause }

func refuse(status int, title, cause string, ways ...views.Link) *problem {
	return &problem{status: status, title: title, cause: cause, ways: ways}
}

func (p *problem) because(err error) *problem {
	p.behind = err
	return p
}

// errUnreadable is logged in place of a save's own fault, which could quote its answers.
var errUnreadable = errors.New("a save will not load")

func noSuchPage() *problem {
	return refuse(http.StatusNotFound, "Nothing here", "There is no page at this address. It may have been mistyped, or cut short.")
}

// storeTrouble is for a database that fails while the game is running.
func storeTrouble(err error, ways ...views.Link) *problem {
	const unchanged = ", so nothing was changed. Your story is as you left it."
	var state string
	switch data.TroubleOf(err) {
	case data.Full:
		state = "full" + unchanged
	case data.Locked:
		state = "locked by something else" + unchanged
	default:
		// A database that stops answering during a commit may still have made it.
		state = "not answering. Your story is safe up to the last page that you saw."
	}
	return refuse(http.StatusServiceUnavailable, "The game cannot reach its saves",
		"The server's database is "+state+" Try again in a moment.", ways...).because(err)
}

func tooSlow() *problem {
	return refuse(http.StatusRequestTimeout, "That took too long to arrive",
		"The server stopped waiting for the rest of what your browser was sending, so nothing was changed. Check your connection, and try again.")
}

// missing is the problem with a lookup that failed: this one if there was no such thing.
func missing(err error, notFound *problem) *problem {
	if errors.Is(err, data.ErrNotFound) {
		return notFound
	}
	return storeTrouble(err)
}

func (s *server) showError(err error, c echo.Context) {
	if !c.Response().Committed {
		s.showProblem(c.Response(), c.Request(), c.Path(), asProblem(err))
	}
}

// showProblem logs the route and never the URL, which may name a run.
func (s *server) showProblem(w http.ResponseWriter, r *http.Request, route string, p *problem) {
	if p.behind != nil && !errors.Is(p.behind, context.Canceled) {
		s.Log.Error(p.title, "route", route, "error", p.behind)
	}
	if p.status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "5")
	}
	// These may have been set for the answer that this one replaces.
	w.Header().Del("Location")
	w.Header().Del("Content-Disposition")
	// A body that times out ends the request's context, though its sender is still listening.
	r = r.WithContext(context.WithoutCancel(r.Context()))
	if err := render(w, r, p.status, views.Problem(p.title, p.cause, p.ways...)); err != nil {
		s.Log.Debug("writing an error page", "error", err)
	}
}

func asProblem(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	switch {
	case errors.Is(err, costly.ErrBusy):
		return tooMany("This page takes the server some work, and too many people are waiting for it.")
	case errors.Is(err, echo.ErrNotFound):
		return noSuchPage()
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return refuse(http.StatusMethodNotAllowed, "Not like that", "This address does not take that kind of request. Use the game's own links and buttons.")
	}
	return refuse(http.StatusInternalServerError, "Something broke",
		"The fault is ours, and has been logged. Your story is as you left it.").because(err)
}
