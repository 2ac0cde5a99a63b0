package web_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/PuerkitoBio/goquery"

	"dayone/story"
	"dayone/web"
)

func TestAWholeGameIsPlainFormsAndTheJournalKeepsIt(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	var read []string
	last := p.finish(p.start(), func(at page) {
		read = append(read, at.Find("article p").Text())
		if !at.whole() || at.Find("[style], script:not([src])").Length() > 0 {
			t.Errorf("turn %s is not a whole page that the content policy allows", at.turn())
		}
	})
	var reread []string
	for next, more := last.path+"/journal", true; more; {
		chapter := p.get(next).is(t, http.StatusOK)
		reread = append(reread, chapter.Find("article").Map(func(_ int, s *goquery.Selection) string {
			return s.ChildrenFiltered("p:not(.chosen)").Text()
		})...)
		next, more = chapter.Find("a[rel=next]").Attr("href")
	}
	if !slices.Equal(read, reread) {
		t.Errorf("played %d pages, and the journal has %d, or other words", len(read), len(reread))
	}
	if p.get("/").is(t, http.StatusOK, "finished").Find(`a[href="`+last.path+`"]`).Length() != 1 {
		t.Error("the front page does not list the run")
	}
	p.post(last.path, url.Values{"turn": {fmt.Sprint(len(read) - 1)}, "choice": {"end:home"}}).is(t, http.StatusUnprocessableEntity)
}

func TestTheContractsRedirectsAndFragments(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	p.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	where := p.post("/runs", url.Values{"mode": {"dayone"}}).is(t, http.StatusSeeOther).header.Get("Location")
	if !regexp.MustCompile(`^/play/\w{16}$`).MatchString(where) {
		t.Fatalf("sent to %q", where)
	}
	first := p.get(where).is(t, http.StatusOK, "You are Rep", "react as")
	if back := p.choose(first, first.choices()[0]).is(t, http.StatusSeeOther).header.Get("Location"); back != where {
		t.Errorf("sent to %q", back)
	}
	second := p.get(where)
	fragment := p.choose(second, second.choices()[0], "HX-Request", "true").is(t, http.StatusOK)
	if fragment.whole() || fragment.turn() != "2" || fragment.Find("h1[autofocus]").Length() != 1 {
		t.Errorf("not a fragment of turn 2 with a heading to focus:\n%s", fragment.html)
	}
	if fragment.header.Get("Cache-Control") != "no-store" || !slices.Contains(fragment.header.Values("Vary"), "HX-Request") {
		t.Errorf("a fragment could be cached as the page: %v", fragment.header)
	}
}

func TestReloadingChangesNeitherDiceNorWords(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.start()
	for range 3 {
		at = p.choose(at, at.choices()[0])
	}
	before := p.saves()
	for range 20 {
		p.get(at.path+"/journal").is(t, http.StatusOK)
		p.send(http.MethodHead, at.path, "").is(t, http.StatusOK)
		if p.get(at.path).html != at.html {
			t.Fatal("the page changed")
		}
	}
	if p.saves() != before {
		t.Error("the save changed")
	}
}

func TestOneChoiceSentManyTimesAtOnceIsOneTurn(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.start()
	answers := make([]page, 12)
	var group sync.WaitGroup
	for i := range answers {
		group.Go(func() { answers[i] = p.choose(at, at.choices()[0], "HX-Request", "true") })
	}
	group.Wait()
	for _, answer := range answers {
		if answer.is(t, http.StatusOK).html != answers[0].html || answer.turn() != "1" {
			t.Errorf("the answers differ, or are of turn %s", answer.turn())
		}
	}
	if pages := p.sql(`SELECT count(*) FROM pages`); pages != "2" {
		t.Errorf("%s pages", pages)
	}
}

func TestAnOlderTabGetsThePresentPageAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	old := p.start()
	now := p.choose(old, old.choices()[0])
	stale := func(choice string) {
		t.Helper()
		before := p.saves()
		got := p.choose(old, choice).is(t, http.StatusConflict, "out of date", now.Find("article").Text())
		if got.turn() != now.turn() || !got.whole() || p.saves() != before {
			t.Errorf("%s: at turn %s, or the save changed", choice, got.turn())
		}
	}
	stale(old.choices()[1])
	now = p.choose(now, now.choices()[0])
	stale(old.choices()[0])
}

func TestARestartAtAnyStepGivesTheSamePage(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	for midFight := false; !midFight; {
		p.finish(p.start(), func(at page) {
			midFight = midFight || slices.Contains(at.choices(), "approach:leave")
			if p.restart(); p.get(at.path).html != at.html {
				t.Fatalf("turn %s changed", at.turn())
			}
		})
	}
}

// anUpdate rewords every option, rewrites the opening, and reverses the order of every file's passages.
func anUpdate(t *testing.T) *story.Library {
	t.Helper()
	text, files := os.DirFS("../story/text"), fstest.MapFS{}
	names, err := fs.Glob(text, "*/*.txt")
	must(t, err)
	for _, name := range append(names, "labels.txt") {
		raw, err := fs.ReadFile(text, name)
		must(t, err)
		reworded := regexp.MustCompile(`(?m)^(>> [^:]*): `).ReplaceAllString(string(raw), "$1: Reworded: ")
		passages := strings.Split(strings.ReplaceAll(reworded, "The Phones Die", "All Change"), "\n== ")
		slices.Reverse(passages[1:])
		files[name] = &fstest.MapFile{Data: []byte(strings.Join(passages, "\n== "))}
	}
	library, err := story.Read(files)
	must(t, err)
	return library
}

func TestAnUpdateLeavesARunPlayableAndItsPastUnchanged(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.submit(p.get("/new"), "start", "out")
	for range 4 {
		at = p.submit(at)
	}
	at = p.getGoing(at)
	journal := p.get(at.path + "/journal").html

	// A save holds no choices, so new rules show as a different list. Here a new site appears ahead of the rest.
	p.exec(`UPDATE runs SET snapshot = json_set(snapshot, '$.rules.day.errands', json('["pharmacy"]'))`)
	p.restart(func(c *web.Config) { c.Library = anUpdate(t) })
	now := p.get(at.path).is(t, http.StatusOK, "Reworded: ", at.Find("article").Text())
	if slices.Index(now.choices(), "go:bank:walk") == slices.Index(at.choices(), "go:bank:walk") {
		t.Fatal("the update moved nothing")
	}
	if p.get(at.path+"/journal").html != journal {
		t.Error("the past changed")
	}
	p.choose(at, "go:bank:walk").is(t, http.StatusOK)
	if chosen := p.sql(`SELECT choice FROM pages ORDER BY turn DESC LIMIT 1`); chosen != "go:bank:walk" {
		t.Errorf("the old tab's button chose %s", chosen)
	}
	p.finish(p.get(at.path), func(page) {})
}

func TestASaveThatWillNotLoadIsKeptAndItsJournalRead(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.start()
	p.exec(`UPDATE runs SET snapshot = json_set(snapshot, '$.version', 99)`)
	before := p.saves()
	link := p.get(at.path).is(t, http.StatusConflict, "format 99").Find("main a").AttrOr("href", "")
	p.choose(at, at.choices()[0]).is(t, http.StatusConflict, "format 99")
	p.get(link).is(t, http.StatusOK, at.Find("article p").Last().Text())
	if p.saves() != before {
		t.Error("the save changed")
	}
}

func TestAPlayerIsToldWhenATurnCannotBeSavedAndCanTryAgain(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.start()
	p.exec(`CREATE TRIGGER full BEFORE INSERT ON pages BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
	p.choose(at, at.choices()[0]).is(t, http.StatusServiceUnavailable, "safe up to the last page")
	p.exec(`DROP TRIGGER full`)
	if next := p.choose(at, at.choices()[0]).is(t, http.StatusOK); next.turn() != "1" {
		t.Errorf("at turn %s", next.turn())
	}
	p.get("/healthz").is(t, http.StatusOK)
	must(t, p.store.Close())
	p.site.player().get("/healthz").is(t, http.StatusServiceUnavailable)
	p.get(at.path).is(t, http.StatusServiceUnavailable, "cannot reach its saves")
}
