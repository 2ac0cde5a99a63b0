package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"dayone/web/internal/views"
)

const (
	largestImport    = 32 << 20
	uploadsAnAddress = 4
	// uploadPatience is how long an upload waits for another from its address to end.
	uploadPatience = 10 * time.Second
)

// An upload is the form that imports a run.
type upload struct {
	ticket string
	file   io.Reader
}

// readUpload hands the form's file to read as it arrives. Nothing of it is written to a temporary file, since it holds names.
func readUpload(c echo.Context, read func(upload) error) error {
	r := c.Request()
	tooLarge := refuse(http.StatusRequestEntityTooLarge, "That was too much",
		fmt.Sprintf("The file was larger than %d MB, which no exported run is, so nothing was imported.", largestImport>>20))
	if r.ContentLength > largestImport {
		return tooLarge
	}
	r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, largestImport)
	form, err := openUpload(r)
	if err == nil {
		err = read(form)
	}
	// A browser shows no answer until it has sent everything. This also finds out whether the fault was in the sending.
	_, unsent := io.Copy(io.Discard, r.Body)
	if _, tooBig := errors.AsType[*http.MaxBytesError](unsent); tooBig {
		return tooLarge
	}
	if unsent != nil {
		return tooSlow()
	}
	return err
}

// openUpload reads a form as far as the start of its file.
func openUpload(r *http.Request) (form upload, err error) {
	parts, err := r.MultipartReader()
	for err == nil {
		var part *multipart.Part
		part, err = parts.NextPart()
		switch {
		case err != nil:
		case part.FormName() == "file" && part.FileName() != "":
			form.file = part
			return form, nil
		case part.FormName() == views.TicketField:
			var ticket []byte
			ticket, err = io.ReadAll(io.LimitReader(part, largestForm))
			form.ticket = string(ticket)
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, http.ErrNotMultipart) {
		return form, refuseFile("no file was chosen")
	}
	return form, garbledForm()
}

// uploadLines has a line for each address that is uploading, so that a slow upload holds up nobody else's.
type uploadLines struct {
	mu        sync.Mutex
	byAddress map[string]*uploadLine
}

type uploadLine struct {
	places *semaphore.Weighted
	// length counts the uploads that have a place or are waiting for one.
	length int
}

func (u *uploadLines) join(address string) (places *semaphore.Weighted, leave func()) {
	u.mu.Lock()
	defer u.mu.Unlock()
	line := u.byAddress[address]
	if line == nil {
		line = &uploadLine{places: semaphore.NewWeighted(uploadsAnAddress)}
		u.byAddress[address] = line
	}
	line.length++
	return line.places, func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		line.length--
		if line.length == 0 {
			delete(u.byAddress, address)
		}
	}
}

func (s *server) limitUploads(next echo.HandlerFunc) echo.HandlerFunc {
	if !s.RateLimit {
		return next
	}
	return func(c echo.Context) error {
		places, leave := s.uploads.join(addressOf(c))
		defer leave()
		patience, cancel := context.WithTimeout(c.Request().Context(), uploadPatience)
		defer cancel()
		if places.Acquire(patience, 1) != nil {
			return tooMany(fmt.Sprintf("%d saves are being uploaded from your address already.", uploadsAnAddress))
		}
		defer places.Release(1)
		return next(c)
	}
}
