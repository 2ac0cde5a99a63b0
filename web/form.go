package web

import (
	"errors"
	"fmt"
	"net/http"
	"os"

	"github.com/labstack/echo/v4"
)

// largestForm has room for the fullest screen of the questionnaire many times over.
const largestForm = 64 << 10

// readForm parses every POST up front, so that a bad body is an error and never an empty answer. An import is read as it arrives, by readUpload.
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
	return garbledForm()
}

func garbledForm() *problem {
	return refuse(http.StatusBadRequest, "That form was garbled", "What your browser sent could not be read as a form, so nothing was changed. Go back and try again.")
}
