package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/alexedwards/scs/v2"

	"dayone/web/internal/views"
)

// cookieNames has several because cookies ignore ports, so that servers on one host share them.
// Each server uses the one that it knows, or else the first that is free.
var cookieNames = []string{"dayone", "dayone-2", "dayone-3", "dayone-4"}

type cookieNameKey struct{}

// withSession loads the browser's session for a handler, and saves it afterward under the same cookie.
func (s *server) withSession(next http.Handler) http.Handler {
	handlers := map[string]http.Handler{}
	for _, name := range cookieNames {
		handlers[name] = oneAnswer(s.sessionsUnder(name).LoadAndSave(next))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, name, err := s.findSession(r)
		if err != nil {
			s.sessions.ErrorFunc(w, r, err)
			return
		}
		handlers[name].ServeHTTP(w, r.WithContext(context.WithValue(ctx, cookieNameKey{}, name)))
	})
}

// sessionsUnder returns a copy of the session manager that differs only in the name of its cookie.
func (s *server) sessionsUnder(name string) *scs.SessionManager {
	sessions := *s.sessions
	sessions.Cookie.Name = name
	return &sessions
}

// findSession returns the request's context with a session loaded, which is a new one if no cookie is known here.
func (s *server) findSession(r *http.Request) (ctx context.Context, cookieName string, err error) {
	var free []string
	for _, name := range cookieNames {
		cookie, err := r.Cookie(name)
		if err != nil {
			free = append(free, name)
			continue
		}
		ctx, err := s.sessions.Load(r.Context(), cookie.Value)
		if err != nil || s.sessions.Token(ctx) != "" {
			return ctx, name, err
		}
	}
	ctx, err = s.sessions.Load(r.Context(), "")
	if len(free) == 0 {
		return ctx, cookieNames[len(cookieNames)-1], err
	}
	return ctx, free[0], err
}

// cookiesBlocked reports whether a browser came from one of our own pages without the cookie that it was given there.
func cookiesBlocked(r *http.Request) bool {
	if slices.ContainsFunc(r.Cookies(), func(c *http.Cookie) bool { return slices.Contains(cookieNames, c.Name) }) {
		return false
	}
	from, err := url.Parse(r.Referer())
	return r.Header.Get("Sec-Fetch-Site") == "same-origin" || err == nil && from.Host == r.Host
}

// needsCookie says why a browser did not keep its cookie. None keeps a Secure one that came over plain HTTP.
func (s *server) needsCookie(r *http.Request) *problem {
	if s.sessions.Cookie.Secure && strings.HasPrefix(r.Referer(), "http://") {
		home := "https://" + s.BaseURL.Host + "/"
		return refuse(http.StatusForbidden, "This game needs HTTPS",
			"You opened it over plain HTTP, where your browser will not keep its one cookie, because the server's --base-url is "+home+". Open it there, and start again.",
			views.Link{Label: "Open it over HTTPS", URL: home})
	}
	return refuse(http.StatusForbidden, "This game needs one cookie",
		"Your browser did not keep it. The cookie is how the game knows which story is yours, since there are no accounts, "+
			"and it is used for nothing else. Allow cookies for this site, and start again.",
		views.Link{Label: "Start again", URL: "/new"})
}
