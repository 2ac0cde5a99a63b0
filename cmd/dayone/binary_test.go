package main

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

var linkPath = regexp.MustCompile(`/r/\w+`)

func (p *player) share(t *testing.T, server *process) (link string) {
	t.Helper()
	sharer := *p
	must(t, sharer.send(t, server.site+p.path+"/share", url.Values{"story": {"on"}}))
	return linkPath.FindString(sharer.page)
}

func TestTheInstalledBinaryPlaysAWholeGameFromAnyFolderAndStopsCleanly(t *testing.T) {
	home, p := t.TempDir(), newPlayer(t)
	server := start(t, home)
	if !strings.HasPrefix(server.database, home) {
		t.Errorf("saves are in %q", server.database)
	}
	for must(t, p.click(t, server, "dayone")); p.path != ""; {
		must(t, p.click(t, server, ""))
	}
	if !strings.Contains(p.page, "The end of Day One") {
		t.Errorf("stopped at:\n%s", p.page)
	}

	// Someone is watching another run, and must be let go rather than waited for and cut off.
	must(t, p.click(t, server, "dayone"))
	watch, err := http.NewRequestWithContext(t.Context(), http.MethodGet, server.site+p.share(t, server)+"/events", nil)
	must(t, err)
	stream, err := p.client.Do(watch)
	must(t, err)
	server.stop(t)
	if sent, err := io.ReadAll(stream.Body); err != nil || !strings.HasPrefix(string(sent), "retry:") {
		t.Errorf("the stream sent %q: %v", sent, err)
	}
	must(t, stream.Body.Close())
	if files, _ := filepath.Glob(server.database + "*"); len(files) != 1 {
		t.Errorf("the database was not closed: %v", files)
	}
}

func TestLogsAndMetricsCountEverythingAndNameNothing(t *testing.T) {
	server, p := start(t, t.TempDir(), "--metrics-addr", "127.0.0.1:0", "--log-level", "debug", "--log-json"), newPlayer(t)
	metrics := server.lastWord()
	must(t, p.click(t, server, "dayone"))
	must(t, p.click(t, server, ""))
	run, link := p.path, p.share(t, server)
	must(t, p.send(t, server.site+"/me/devices", nil))
	key := regexp.MustCompile(`/k/\w+`).FindString(p.page)
	query(t, server.database, `UPDATE runs SET snapshot = json_set(snapshot, '$.rules.day.answers.fitness', 'Zzyzx')`)
	for path, want := range map[string]int{key: http.StatusOK, run: http.StatusConflict, link: http.StatusConflict, "/Zzyzx?Zzyzx": http.StatusNotFound, "/metrics": http.StatusNotFound} {
		if _ = p.send(t, server.site+path, nil); p.status != want {
			t.Errorf("%s answered %d", path, p.status)
		}
	}
	must(t, p.send(t, metrics, nil))
	server.stop(t)
	said := p.page + server.log.String()
	for words, want := range map[string]bool{
		`dayone_turns_total{mode="dayone"} 1`: true, `dayone_request_seconds_count{method="GET",route="/k/:key",status="200"} 1`: true, "process_resident_memory_bytes": true,
		`"route":"/k/:key"`: true, "a save will not load": true, "Zzyzx": false, key[3:]: false, link[3:]: false, run[6:]: false, "127.0.0.1": false,
	} {
		if strings.Contains(said, words) != want {
			t.Errorf("found %s is %v", words, !want)
		}
	}
	for line := range strings.Lines(server.log.String()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
}

func TestAHostTakesDownALinkAndLetsAbandonedRunsExpire(t *testing.T) {
	home := t.TempDir()
	server, kept, erased, idle := start(t, home), newPlayer(t), newPlayer(t), newPlayer(t)
	for _, p := range []*player{kept, erased, idle} {
		must(t, p.click(t, server, "dayone"))
	}
	opens := func(p *player, path string) bool { return p.send(t, server.site+path, nil) == nil }
	first, second := kept.share(t, server), erased.share(t, server)
	output(t, "takedown", server.site+first+"/watch?from=0", "--database", server.database)
	output(t, "takedown", "--erase", "--database", server.database, strings.ToUpper(second[3:]))
	if opens(kept, first) || opens(erased, second) || !opens(kept, kept.path) || opens(erased, erased.path) {
		t.Error("the wrong things are gone")
	}

	kept.share(t, server)
	server.stop(t)
	query(t, server.database, `UPDATE runs SET played_at = 0`)
	server = start(t, home, "--expire-days", "30")
	for opens(idle, idle.path) {
		time.Sleep(10 * time.Millisecond)
	}
	if !opens(kept, kept.path) || !opens(kept, "/privacy") || !strings.Contains(kept.page, "after 30 days") {
		t.Error("a shared run expired, or players are not told")
	}
}

func TestASlowClientIsCutOff(t *testing.T) {
	listeners, err := listen(t.Context(), "127.0.0.1:0", "")
	must(t, err)
	readsAll := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.ReadAll(r.Body) })
	go func() {
		_ = serveUntilDone(t.Context(), newServer(readsAll, slog.Default(), 10*time.Millisecond), listeners[0])
	}()
	for _, start := range []string{"", "GET / HTTP/1.1\r\nHo", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nturn", "GET / HTTP/1.1\r\nHost: a\r\n\r\n"} {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", listeners[0].Addr().String())
		must(t, err)
		must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		if _, err = io.WriteString(conn, start); err == nil {
			_, err = io.ReadAll(conn)
		}
		if errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("after %q the connection stayed open", start)
		}
		must(t, conn.Close())
	}
}
