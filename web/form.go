package web

import (
	"errors"
	"fmt"
	"net/http"
	"os"

	"github.com/labstack/echo/v4"
)

const (
	// largestForm has room for the fullest screen of the questionnaire many times over.
	largestForm   = 64 << 10
	largestImport = 32 << 20
	// importsInMemory is for all the uploads that are under way.
	importsInMemory = 3 * largestImport
)

// readForm parses every POST up front, so that a bad body is an error and never an empty answer. An import is limited before it is read.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	tooMuch := fmt.Sprintf("The form was larger than %d KB, so nothing was changed. Go back and shorten what you typed.", largestForm>>10)
	return func(c echo.Context) error {
		if c.Request().Method == http.MethodPost && c.Path() != importPath {
			if err := readBody(c, largestForm, tooMuch); err != nil {
				return err
			}
		}
		return next(c)
	}
}

func (s *server) readUpload(next echo.HandlerFunc) echo.HandlerFunc {
	tooMuch := fmt.Sprintf("The file was larger than %d MB, which no exported run is, so nothing was imported.", largestImport>>20)
	return func(c echo.Context) error {
		size := c.Request().ContentLength
		if size < 0 {
			size = largestImport
		}
		if size <= largestImport {
			if !s.uploads.TryAcquire(size) {
				return tooMany("Several large saves are being imported just now.")
			}
			defer s.uploads.Release(size)
		}
		if err := readBody(c, largestImport, tooMuch); err != nil {
			return err
		}
		return next(c)
	}
}

func readBody(c echo.Context, limit int64, tooMuch string) error {
	r, refusal := c.Request(), refuse(http.StatusRequestEntityTooLarge, "That was too much", tooMuch)
	if r.ContentLength > limit {
		return refusal
	}
	r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		// All of it stays in memory, so that no name is ever written to a temporary file.
		err = r.ParseMultipartForm(limit)
	}
	switch _, tooBig := errors.AsType[*http.MaxBytesError](err); {
	case err == nil || errors.Is(err, http.ErrNotMultipart):
		return nil
	case tooBig:
		return refusal
	case errors.Is(err, os.ErrDeadlineExceeded):
		return tooSlow()
	}
	return refuse(http.StatusBadRequest, "That form was garbled", "What your browser sent could not be read as a form, so nothing was changed. Go back and try again.")
}
