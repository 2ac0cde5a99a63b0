package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"time"

	"github.com/alexedwards/scs/v2"

	"dayone/data"
	"dayone/web/internal/views"
)

const (
	sessionLifetime = 365 * 24 * time.Hour
	cookieName      = "dayone"
	deviceKey       = "device"
)

func (s *server) newSessions() *scs.SessionManager {
	sessions := scs.New()
	sessions.Store = s.Store.Sessions()
	sessions.Lifetime = sessionLifetime
	sessions.HashTokenInStore = true
	sessions.Cookie.Name = cookieName
	sessions.Cookie.Secure = s.BaseURL != nil && s.BaseURL.Scheme == "https"
	sessions.ErrorFunc = func(w http.ResponseWriter, r *http.Request, err error) {
		s.showProblem(w, r, "session", storeTrouble(err))
	}
	return sessions
}

// device is who this browser is: nobody, until it starts a run or follows a private link.
func (s *server) device(ctx context.Context) data.Device {
	return data.Device(s.sessions.GetString(ctx, deviceKey))
}

// enroll makes the browser somebody.
func (s *server) enroll(ctx context.Context) data.Device {
	if s.device(ctx) == "" {
		s.sessions.Put(ctx, deviceKey, rand.Text())
	}
	return s.device(ctx)
}

// keepSession makes the year run from the last play, at the cost of one write a day.
func (s *server) keepSession(ctx context.Context) {
	if time.Until(s.sessions.Deadline(ctx)) < sessionLifetime-24*time.Hour {
		s.sessions.SetDeadline(ctx, time.Now().Add(sessionLifetime))
	}
}

// cookiesBlocked is a browser that came from one of our own pages without the cookie that it was given there.
func cookiesBlocked(r *http.Request) bool {
	if _, err := r.Cookie(cookieName); err == nil {
		return false
	}
	from, err := url.Parse(r.Referer())
	return r.Header.Get("Sec-Fetch-Site") == "same-origin" || err == nil && from.Host == r.Host
}

func needsCookie() *problem {
	return refuse(http.StatusForbidden, "This game needs one cookie",
		"Your browser did not keep it. The cookie is how the game knows which story is yours, since there are no accounts, "+
			"and it is used for nothing else. Allow cookies for this site, and start again.",
		views.Link{Label: "Start again", URL: "/new"})
}
