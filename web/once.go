package web

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/web/internal/views"
)

// once makes a form safe to send twice.
func (s *server) once(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		form := c.Request().PostForm
		return s.answerOnce(c, form.Encode(), form.Has(views.TicketField), next)
	}
}

// answerOnce gives a request that is sent again, with the same contents, the redirect that it got the first time.
//
// A form with a ticket is done only once. Without one, a repeat cannot be told from a new wish, so
// it is tried, and gets the first answer only if it is refused, as deleting a deleted run would be.
func (s *server) answerOnce(c echo.Context, contents string, ticketed bool, do echo.HandlerFunc) error {
	r := c.Request()
	device := s.device(r.Context())
	if device == "" {
		return do(c) // A browser with no cookie keeps the last reply's, and sees only what that request did.
	}
	hash := sha256.Sum256([]byte(string(device) + " " + r.URL.Path + " " + contents))
	request := hex.EncodeToString(hash[:])

	// The second tap of two waits here for the first.
	turn := &s.repeats[hash[0]]
	turn.Lock()
	defer turn.Unlock()

	// A browser drops the first request when the second is sent, and the work must be finished all the same.
	ctx := context.WithoutCancel(r.Context())
	c.SetRequest(r.WithContext(ctx))
	firstAnswer, err := s.Store.Receipt(ctx, request)
	if err != nil {
		return storeTrouble(err)
	}
	if firstAnswer != "" && ticketed {
		return c.Redirect(http.StatusSeeOther, firstAnswer)
	}

	err = do(c)
	switch {
	case firstAnswer != "" && isRefusal(err):
		return c.Redirect(http.StatusSeeOther, firstAnswer)
	case err == nil && c.Response().Status == http.StatusSeeOther:
		if err := s.Store.GiveReceipt(ctx, request, c.Response().Header().Get(echo.HeaderLocation)); err != nil {
			s.Log.WarnContext(ctx, "a request has no receipt, so a repeat of it would be done again", "error", err)
		}
	}
	return err
}

// isRefusal reports whether a request failed because what it names has gone or changed.
func isRefusal(err error) bool {
	refusal, isProblem := errors.AsType[*problem](err)
	return isProblem && (refusal.status == http.StatusNotFound || refusal.status == http.StatusConflict)
}
