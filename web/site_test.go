package web_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/rules/dice"
	"dayone/story"
	"dayone/web"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A site is the real server on loopback, with a database of its own.
type site struct {
	t        testing.TB
	url      string
	database string
	store    *data.Store
	innards  web.Innards
	handler  atomic.Pointer[http.Handler]
	// transport is the site's own, because any test server that closes also closes the default transport's connections.
	transport http.RoundTripper
	seedsUsed atomic.Int64
	// stalled holds the addresses of the clients that will never read.
	stalled sync.Map
	// interfere, when set, gets each request in the server's place.
	interfere atomic.Pointer[func(w http.ResponseWriter, r *http.Request, server http.Handler)]
}

func newSite(t testing.TB, changes ...func(*web.Config)) *site {
	t.Helper()
	return newSiteOn(t, datatest.SQLite(t), changes...)
}

func newSiteOn(t testing.TB, database string, changes ...func(*web.Config)) *site {
	t.Helper()
	s := &site{t: t, database: database}
	s.restart(changes...)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if interfere := s.interfere.Load(); interfere != nil {
			(*interfere)(w, r, *s.handler.Load())
		} else {
			(*s.handler.Load()).ServeHTTP(w, r)
		}
	}))
	server.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if _, stalled := s.stalled.Load(conn.RemoteAddr().String()); stalled && state == http.StateActive {
			_ = conn.(*net.TCPConn).SetWriteBuffer(1) // at worst the stall takes longer to show
		}
	}
	server.Start()
	s.url, s.transport = server.URL, server.Client().Transport
	t.Cleanup(func() {
		server.Close()
		must(t, s.store.Close())
	})
	return s
}

// restart throws away everything but the database file.
func (s *site) restart(changes ...func(*web.Config)) {
	s.t.Helper()
	if s.store != nil {
		must(s.t, s.store.Close())
	}
	library, err := story.Builtin()
	must(s.t, err)
	s.store, err = data.Open(s.t.Context(), s.database)
	must(s.t, err)
	config := web.Config{Store: s.store, Library: library, Log: slog.New(slog.NewTextHandler(s.t.Output(), nil)), Lifetime: s.t.Context()}
	for _, change := range changes {
		change(&config)
	}
	var handler http.Handler
	handler, s.innards = web.NewWithInnards(config, s.nextSeed)
	s.handler.Store(&handler)
}

// nextSeed gives a test the same dice each time that it runs.
func (s *site) nextSeed() dice.Seed {
	return dice.NewSeed(fmt.Sprint(s.t.Name(), " ", s.seedsUsed.Add(1)))
}

// behindItsBack opens the database without the server's knowledge.
func (s *site) behindItsBack(work func(*sql.DB) error) {
	s.t.Helper()
	db, err := sql.Open("sqlite3", s.database)
	must(s.t, err)
	must(s.t, errors.Join(work(db), db.Close()))
}

func (s *site) exec(statement string) {
	s.t.Helper()
	s.behindItsBack(func(db *sql.DB) error {
		_, err := db.ExecContext(s.t.Context(), statement)
		return err
	})
}

func (s *site) sql(query string) string {
	s.t.Helper()
	var value sql.NullString
	s.behindItsBack(func(db *sql.DB) error { return db.QueryRowContext(s.t.Context(), query).Scan(&value) })
	return value.String
}

// saves is every run and page, for showing that a request changed none of them.
func (s *site) saves() string {
	return s.sql(`SELECT (SELECT group_concat(id || turn || snapshot || people) FROM runs) || (SELECT group_concat(page) FROM pages)`)
}

// everything is every row of every table.
func (s *site) everything() string {
	var dump strings.Builder
	for table := range strings.SplitSeq(s.sql(`SELECT group_concat(name) FROM sqlite_master WHERE type = 'table'`), ",") {
		columns := s.sql(`SELECT group_concat('quote(' || name || ')', ' || ') FROM pragma_table_info('` + table + `')`)
		dump.WriteString(s.sql(`SELECT group_concat(` + columns + `) FROM ` + table))
	}
	return dump.String()
}

// A player is a browser with no JavaScript.
type player struct {
	*site
	client *http.Client
}

func (s *site) player() *player {
	jar, err := cookiejar.New(nil)
	must(s.t, err)
	return &player{s, &http.Client{Transport: s.transport, Jar: jar}}
}

// A page is where a request ended up.
type page struct {
	*goquery.Document
	status     int
	path, html string
	header     http.Header
}

// send takes headers as pairs of name and value.
func (p *player) send(method, path, body string, headers ...string) page {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.url+path, strings.NewReader(body))
	must(p.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := p.client.Do(request)
	must(p.t, err)
	html, err := io.ReadAll(response.Body)
	must(p.t, err)
	must(p.t, response.Body.Close())
	document, err := goquery.NewDocumentFromReader(bytes.NewReader(html))
	must(p.t, err)
	return page{document, response.StatusCode, response.Request.URL.RequestURI(), string(html), response.Header}
}

func (p *player) get(path string) page {
	p.t.Helper()
	return p.send(http.MethodGet, path, "")
}

func (p *player) post(path string, form url.Values, headers ...string) page {
	p.t.Helper()
	return p.send(http.MethodPost, path, form.Encode(), headers...)
}

func (p *player) start() page {
	p.t.Helper()
	return p.post("/runs", url.Values{"mode": {"dayone"}}).is(p.t, http.StatusOK)
}

func (p *player) choose(from page, choice string, headers ...string) page {
	p.t.Helper()
	return p.post(from.path, url.Values{"turn": {from.turn()}, "choice": {choice}}, headers...)
}

// submit sends the page's form as a browser would, with some answers changed, given as pairs.
func (p *player) submit(from page, changes ...string) page {
	p.t.Helper()
	form := from.form()
	for i := 0; i < len(changes); i += 2 {
		form[changes[i]] = strings.Split(changes[i+1], "|")
	}
	return p.post("/new", form)
}

// finish plays to the end, and hands over every page on the way.
func (p *player) finish(at page, read func(page)) page {
	p.t.Helper()
	const mostTurns = 1500
	for range mostTurns {
		read(at)
		if len(at.choices()) == 0 {
			return at
		}
		at = p.choose(at, sensible(at.choices())).is(p.t, http.StatusOK)
	}
	p.t.Fatalf("after %d turns the game still offers %v: %s", mostTurns, at.choices(), at.Find(".top, article").Text())
	return at
}

// getGoing answers the opening scenes, and returns the page that first asks where to go or whether to stay.
func (p *player) getGoing(at page) page {
	p.t.Helper()
	for !slices.Contains(at.choices(), "end:leave") {
		at = p.choose(at, at.choices()[0]).is(p.t, http.StatusOK)
	}
	return at
}

func (p *player) end(at page) page {
	p.t.Helper()
	return p.finish(at, func(page) {})
}

// share makes or changes a run's link, with settings given as pairs.
func (p *player) share(run page, settings ...string) page {
	p.t.Helper()
	form := url.Values{}
	for i := 0; i < len(settings); i += 2 {
		form.Set(settings[i], settings[i+1])
	}
	return p.post(run.path+"/share", form).is(p.t, http.StatusOK)
}

// sensible fetches the family, goes home, and lets the turns run out on a board, so that a test's game sees a fair amount and ends.
func sensible(choices []string) string {
	for _, prefix := range []string{"go:school", "go:partner", "go:home", "end:home", "end:wait"} {
		for _, choice := range choices {
			if strings.HasPrefix(choice, prefix) {
				return choice
			}
		}
	}
	return choices[0]
}

func (p page) turn() string { return p.Find("input[name=turn]").AttrOr("value", "") }

func (p page) choices() []string {
	return p.Find("form button[name=choice]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("value", "") })
}

func (p page) form() url.Values {
	form := url.Values{}
	p.Find("input[type=hidden], input[type=text], input[checked]").Each(func(_ int, s *goquery.Selection) {
		form.Add(s.AttrOr("name", ""), s.AttrOr("value", ""))
	})
	p.Find("option[selected]").Each(func(_ int, s *goquery.Selection) {
		form.Add(s.Parent().AttrOr("name", ""), s.AttrOr("value", ""))
	})
	return form
}

func (p page) is(t testing.TB, status int, says ...string) page {
	t.Helper()
	if p.status != status {
		t.Fatalf("%s answered %d, want %d:\n%s", p.path, p.status, status, p.Text())
	}
	for _, words := range says {
		if !strings.Contains(p.Text(), words) {
			t.Errorf("%s does not say %q:\n%s", p.path, words, p.Text())
		}
	}
	return p
}

// whole reports whether this is a styled document with a way on.
func (p page) whole() bool {
	return strings.HasPrefix(strings.ToLower(p.html), "<!doctype html>") && p.Find("link[rel=stylesheet]").Length() > 0 &&
		p.Find("main a, main button").Length() > 0
}
