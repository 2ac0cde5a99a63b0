package web

import (
	"net/http"
	"testing"

	"dayone/web/internal/costly"
)

func TestAFullLineIsAnsweredAsTooManyRequests(t *testing.T) {
	if p := asProblem(costly.ErrBusy); p.status != http.StatusTooManyRequests {
		t.Errorf("got %d: %s", p.status, p.cause)
	}
}
