package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

const importPath = "/import"

func (s *server) routes(e *echo.Echo) {
	get := func(path string, handler echo.HandlerFunc, limits ...echo.MiddlewareFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, handler, limits...)
	}
	starting, costly := s.limit(starts), s.limit(costlyPages)
	get("/", s.frontShow)
	get("/healthz", s.healthShow)
	get("/static/:version/*", staticShow)
	get("/rules", s.rulebookShow)
	get("/privacy", s.privacyShow)
	get("/display", displayShow)
	e.POST("/display", s.displaySet, starting)

	get("/new", s.questionsShow)
	e.POST("/new", s.questionsAnswer, starting)
	e.POST("/runs", s.runCreate, starting, s.once)
	e.POST(importPath, s.runImport, s.limit(imports), s.limitUploads)

	// A run, for whoever has a seat in it.
	get("/play/:id", s.runShow)
	e.POST("/play/:id", s.runChoose)
	get("/play/:id/journal", s.journalShow)
	get("/play/:id/people", s.peopleShow, costly)
	get("/play/:id/look-back", s.lookBackShow, costly)
	get("/play/:id/look-back/outbreaks", s.lookBackOutbreaks, s.limit(costlyPages)) // counted apart, so that a visit is not charged twice
	e.POST("/play/:id/continue", s.runContinue, starting)
	get("/play/:id/days", s.chartShow)
	get("/play/:id/friends", s.friendsShow, costly)
	get("/play/:id/friends/:alias", s.friendCompare, costly)
	get("/play/:id/moments", s.momentsShow, costly)
	e.POST("/play/:id/share", s.runShare)
	get("/play/:id/export", s.runExport, costly)
	get("/play/:id/download", s.runDownload, costly)
	get("/play/:id/delete", s.runDeleteAsk)
	e.POST("/play/:id/delete", s.runDelete, starting, s.once)

	// Its other seats. The host invites, and anyone with the invitation can sit down.
	get("/play/:id/events", s.seatEvents, s.limitStreams)
	get("/play/:id/invite", s.seatInvitationShow)
	e.POST("/play/:id/invite", s.seatInvite)
	e.POST("/play/:id/invite/revoke", s.seatUninvite)
	get("/join/:invitation", s.withFreeSeat(s.seatOffer), starting)
	e.POST("/join/:invitation", s.withFreeSeat(s.seatTake), starting)

	// A link, for anyone. The last three are its owner's, and keep the run's id off the page that they share.
	get("/r/:slug", s.linkShow)
	get("/r/:slug/card.png", s.linkCard, costly)
	get("/r/:slug/story", s.linkStory)
	get("/r/:slug/watch", s.linkWatch)
	get("/r/:slug/events", s.linkEvents, s.limitStreams)
	e.POST("/r/:slug/challenge", s.linkChallenge, starting, s.once)
	get("/r/:slug/run", s.linkReturn)
	e.POST("/r/:slug/settings", s.linkChange)
	e.POST("/r/:slug/revoke", s.linkRevoke, s.once)

	get("/me", s.playerShow)
	get("/me/devices", s.keysShow)
	e.POST("/me/devices", s.keyReplace, s.once)
	get("/me/delete", playerDeleteAsk)
	e.POST("/me/delete", s.playerDelete, starting, s.once)
	get("/k/:key", s.keyShow)
	e.POST("/k/:key", s.keyAdopt, starting)

	if s.Gallery {
		exhibit := s.galleryShow()
		get("/gallery", exhibit)
		get("/gallery/:name", exhibit)
		// An exhibit has no game to listen to, and one whose stream was missing would reload for ever.
		nothingToHear := func(c echo.Context) error { return c.NoContent(http.StatusNoContent) }
		get("/play/gallery/events", nothingToHear)
		get("/r/gallery/events", nothingToHear)
	}
}

// forgivePunctuation drops what a chat or a sentence leaves stuck on the end of an address.
func forgivePunctuation(next echo.HandlerFunc) echo.HandlerFunc {
	const stuck = `.,;:!?)]>*'"”’…。 /`
	return func(c echo.Context) error {
		address := c.Request().URL
		if path := strings.TrimRight(address.Path, stuck); path != "" && path != address.Path {
			address.Path, address.RawPath = path, ""
		} else if path == "" {
			address.Path, address.RawPath = "/", ""
		}
		address.RawQuery = strings.TrimRight(address.RawQuery, stuck)
		return next(c)
	}
}

// absolute is a path's address from outside.
func (s *server) absolute(c echo.Context, path string) string {
	if s.BaseURL != nil {
		return s.BaseURL.Scheme + "://" + s.BaseURL.Host + path
	}
	if c.Scheme() == "https" {
		return "https://" + c.Request().Host + path
	}
	return "http://" + c.Request().Host + path
}
