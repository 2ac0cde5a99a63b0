package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/alexedwards/scs/v2"
	"github.com/labstack/echo/v4"

	"dayone/data"
)

const (
	sessionLifetime = 365 * 24 * time.Hour
	deviceKey       = "device"
)

func (s *server) newSessions() *scs.SessionManager {
	sessions := scs.New()
	sessions.Store = s.Store.Sessions()
	sessions.Lifetime = sessionLifetime
	sessions.HashTokenInStore = true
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

// switchDevice gives the browser a new cookie, for another device with the same display settings. Its old session is left as it is.
func (s *server) switchDevice(c echo.Context, device data.Device) error {
	old := c.Request().Context()
	fresh, err := s.sessions.Load(context.Background(), "")
	if err != nil {
		return err
	}
	s.sessions.Put(fresh, deviceKey, string(device))
	for _, key := range []string{themeKey, sizeKey} {
		s.sessions.Put(fresh, key, s.sessions.GetString(old, key))
	}
	token, expiry, err := s.sessions.Commit(fresh)
	if err != nil {
		return err
	}
	name, _ := old.Value(cookieNameKey{}).(string)
	s.sessionsUnder(name).WriteSessionCookie(fresh, c.Response(), token, expiry)
	return nil
}
