//go:build long

package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// failOnce answers the next request that matches in the server's place, and reports whether one has come.
func (s *site) failOnce(matches func(*http.Request) bool, fail http.HandlerFunc) (came *atomic.Bool) {
	came = new(atomic.Bool)
	interfere := func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if matches(r) && came.CompareAndSwap(false, true) {
			fail(w, r)
		} else {
			server.ServeHTTP(w, r)
		}
	}
	s.interfere.Store(&interfere)
	return came
}

func forAStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }

// reopen has the page open its stream again, as when its tab comes to the front.
func (b *browser) reopen() {
	evaluate[bool](b, `document.dispatchEvent(new Event("visibilitychange"))`)
}

func TestLongChromiumKeepsAGuestsBoardLiveThroughAnyFailureUntilTheHostEndsIt(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.player(), s.browser(t)
	at := host.startOn("race", "Alex")
	guest.do(chromedp.Navigate(s.url + host.invitation(at)))
	guest.click("Take the seat")
	guest.until(turnOnScreen + ` === "1"`)
	at = host.get(at.path)
	evaluate[int](guest, `window.neverReloaded = true; Stream.RETRY_MS = 50; Stream.SILENCE_MS = 2000`)

	forThePage := func(r *http.Request) bool { return r.URL.Query().Has("guest") }
	for name, fail := range map[string]http.HandlerFunc{
		"a proxy's 502": func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "proxy", http.StatusBadGateway) },
		"a proxy's 404": http.NotFound,
		"our own 503": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Day-One-Page", "1")
			http.Error(w, "The game cannot reach its saves", http.StatusServiceUnavailable)
		},
		"a cut line": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"silence":    func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		for _, matches := range []func(*http.Request) bool{forAStream, forThePage} {
			came := s.failOnce(matches, fail)
			guest.reopen()
			at = host.choose(at, at.choices()[1]) // a setting
			guest.until(turnOnScreen + ` === "` + at.turn() + `"`)
			if !came.Load() || evaluate[bool](guest, `!window.neverReloaded || document.getElementById("offline").checkVisibility()`) {
				t.Errorf("%s did not happen, or was not passed over quietly", name)
			}
		}
	}
	host.post(at.path+"/delete", nil)
	guest.sees("Its host has deleted it")
}

func TestLongChromiumWatchesOnAfterALostPanelAndARestore(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, watcher := s.player(), s.browser(t)
	first := owner.startOn("mall", "Alex")
	link := owner.share(first, "story", "on").path
	s.exec(`CREATE TABLE backup AS SELECT turn, snapshot FROM runs`)
	watcher.do(chromedp.Navigate(s.url + link + "/watch"))
	watcher.sees("● Live")

	played := make(chan struct{})
	s.failOnce(forAStream, func(w http.ResponseWriter, _ *http.Request) {
		<-played
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = w.Write([]byte("id: 1\nevent: page\ndata: <article></article>\n\n"))
	})
	watcher.reopen()
	owner.choose(first, "game:begin")
	close(played)
	watcher.until(`document.getElementById("now").textContent.includes("End turn") && document.querySelectorAll("#pages article").length === 2`)

	s.exec(`UPDATE runs SET (turn, snapshot) = (SELECT turn, snapshot FROM backup); DELETE FROM pages WHERE turn > 0`)
	watcher.reopen()
	watcher.until(`document.querySelectorAll("#pages article").length === 1`)
	watcher.sees("● Live")
}
