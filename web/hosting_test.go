package web_test

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"dayone/web"
)

const refuseSessions = `CREATE TRIGGER refusal BEFORE INSERT ON sessions BEGIN SELECT RAISE(FAIL, 'on purpose'); END`

func TestASessionThatCannotBeStoredGetsOneErrorPage(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	first := p.get("/new")
	p.exec(refuseSessions)
	for _, got := range []page{p.post("/runs", url.Values{"mode": {"dayone"}}), p.submit(first)} {
		got.is(t, http.StatusServiceUnavailable, "cannot reach its saves")
		if strings.Count(got.html, "</html>") != 1 || !strings.HasSuffix(got.html, "</html>") || got.header.Get("Location") != "" {
			t.Errorf("got more than the error page: %v\n%s", got.header, got.html)
		}
	}
}

func TestHealthAndItsMetricShowThatWritesFail(t *testing.T) {
	t.Parallel()
	registry := prometheus.NewRegistry()
	p := newSite(t, func(c *web.Config) { c.Metrics = registry }).player()
	shows := func(status, up int) {
		t.Helper()
		p.get("/healthz").is(t, status)
		want := fmt.Sprintf("# HELP dayone_database_up 1 while /healthz would answer 200, and otherwise 0.\n# TYPE dayone_database_up gauge\ndayone_database_up %d\n", up)
		must(t, testutil.GatherAndCompare(registry, strings.NewReader(want), "dayone_database_up"))
	}
	shows(http.StatusOK, 1)
	p.exec(refuseSessions)
	p.post("/runs", url.Values{"mode": {"dayone"}}).is(t, http.StatusServiceUnavailable)
	shows(http.StatusServiceUnavailable, 0)
	p.exec(`DROP TRIGGER refusal`)
	shows(http.StatusOK, 1)
}

func TestABodyThatTimesOutIsToldSo(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	outOfTime := func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if err := http.NewResponseController(w).SetReadDeadline(time.Now()); err != nil {
			t.Error(err)
		}
		server.ServeHTTP(w, r)
	}
	s.interfere.Store(&outOfTime)
	for path, kind := range map[string]string{"/runs": "application/x-www-form-urlencoded", "/import": "multipart/form-data; boundary=x"} {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
		must(t, err)
		_, err = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: game\r\nContent-Type: %s\r\nContent-Length: 100\r\n\r\n", path, kind)
		must(t, err)
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		must(t, err)
		body, err := io.ReadAll(response.Body)
		must(t, err)
		must(t, response.Body.Close())
		must(t, conn.Close())
		if response.StatusCode != http.StatusRequestTimeout || !strings.Contains(string(body), "took too long") {
			t.Errorf("%s answered %d: %s", path, response.StatusCode, body)
		}
	}
}

func TestAMistakeInHostingIsNamed(t *testing.T) {
	t.Parallel()
	start := url.Values{"mode": {"dayone"}}
	p := newSite(t).player()
	dropPort := func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		r.Host = "game.example"
		server.ServeHTTP(w, r)
	}
	p.interfere.Store(&dropPort)
	p.post("/runs", start, "Origin", "http://game.example:8000").is(t, http.StatusForbidden, "game.example:8000", "Host header", "--base-url")
	p.post("/runs", start, "Origin", "http://elsewhere.example").is(t, http.StatusForbidden, "another site")

	p = newSite(t, func(c *web.Config) { c.BaseURL = &url.URL{Scheme: "https", Host: "game.example"} }).player()
	p.client.Jar = nil // A browser drops a Secure cookie that comes over HTTP.
	got := p.post("/runs", start, "Referer", p.url+"/").is(t, http.StatusForbidden, "plain HTTP")
	if got.Find(`main a[href="https://game.example/"]`).Length() != 1 {
		t.Errorf("there is no link to the right address:\n%s", got.html)
	}
}

func TestAPageOfRunsPastTheLastLeadsToTheFirst(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	run := p.start()
	if got := p.get("/me?page=9").is(t, http.StatusOK); got.path != "/me" || !strings.Contains(got.html, run.path) {
		t.Errorf("it led to %s:\n%s", got.path, got.Text())
	}
}

func TestADeletionDuringABackupSaysThatTheWipeWillFollow(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	run := p.start()
	p.behindItsBack(func(db *sql.DB) error {
		backup, err := db.BeginTx(t.Context(), nil)
		must(t, err)
		must(t, backup.QueryRowContext(t.Context(), `SELECT COUNT(*) FROM runs`).Scan(new(int)))
		p.post(run.path+"/delete", nil).is(t, http.StatusOK, "Deleted", "will be wiped")
		return backup.Rollback()
	})
}
