package web

import (
	"bytes"
	"net/http"
	"path"
	"time"

	"github.com/labstack/echo/v4"

	"dayone/static"
)

// staticShow also answers for an old version, so that a tab left open over an update keeps its fonts.
func staticShow(c echo.Context) error {
	name := c.Param("*")
	content, err := static.Files.ReadFile(name)
	if err != nil {
		return noSuchPage()
	}
	header := c.Response().Header()
	if c.Param("version") == static.Version() {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if path.Ext(name) == ".woff2" {
		header.Set("Content-Type", "font/woff2") // not every machine's table has it
	}
	http.ServeContent(c.Response(), c.Request(), name, time.Time{}, bytes.NewReader(content))
	return nil
}
