package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/web/internal/views"
)

// keyShow only asks, since a chat's robot may be the one looking.
func (s *server) keyShow(c echo.Context) error {
	key, err := s.Store.Key(c.Request().Context(), strings.ToLower(c.Param("key")))
	if err != nil {
		return missing(err, noSuchKey())
	}
	return show(c, http.StatusOK, views.Adopt(key))
}

// keyAdopt gives the browser a new cookie, so that one which someone else planted gains nothing. The old one goes on working, in case this reply is lost.
func (s *server) keyAdopt(c echo.Context) error {
	ctx, key := c.Request().Context(), strings.ToLower(c.Param("key"))
	old := s.device(ctx)
	device := successor(old, key)
	if err := s.Store.AdoptAs(ctx, old, device, key); err != nil {
		return missing(err, noSuchKey())
	}
	if err := s.switchDevice(c, device); err != nil {
		return storeTrouble(err)
	}
	return c.Redirect(http.StatusSeeOther, views.PlayerURL(views.Adopted))
}

// successor is the same device each time that one browser takes one link, so that a second try finds what the first one moved.
func successor(old data.Device, key string) data.Device {
	if old == "" {
		return data.Device(rand.Text())
	}
	hash := sha256.Sum256([]byte(string(old) + " " + key))
	return data.Device(hex.EncodeToString(hash[:16]))
}

func noSuchKey() *problem {
	return refuse(http.StatusNotFound, "This private link no longer works",
		"It has been replaced, or its runs were deleted, or it was cut short. A device that still has the runs can show you the current one, under Your days.")
}
