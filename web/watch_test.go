package web_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A stream is a watcher's connection.
type stream struct {
	body  io.Reader
	lines *bufio.Scanner
	close func()
}

// stream opens one as a stranger.
func (s *site) stream(path string, headers ...string) stream {
	s.t.Helper()
	return s.player().stream(path, headers...)
}

func (p *player) stream(path string, headers ...string) stream {
	s := p.site
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), 10*time.Minute)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url+path, nil)
	must(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := p.client.Do(request)
	must(s.t, err)
	if response.Header.Get("Content-Type") != "text/event-stream" || response.Header.Get("X-Accel-Buffering") != "no" {
		s.t.Fatalf("%s answered %d with %v", path, response.StatusCode, response.Header)
	}
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	hangUp := func() {
		cancel()
		_ = response.Body.Close() // it has just been cut off
	}
	s.t.Cleanup(hangUp)
	return stream{response.Body, lines, hangUp}
}

// until reads as far as an event of this kind, and lists the ids on the way.
func (s stream) until(kind string) (ids []string, found bool) {
	for s.lines.Scan() {
		if id, ok := strings.CutPrefix(s.lines.Text(), "id: "); ok {
			ids = append(ids, id)
		}
		if s.lines.Text() == "event: "+kind {
			return ids, true
		}
	}
	return ids, false
}

func TestAWatcherGetsEveryPageOnceAndCatchesUpAfterADrop(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	at := owner.answer(markedFamily...)
	link := owner.share(at, "story", "on").path
	play := func(turns int) {
		for range turns {
			at = owner.choose(at, sensible(at.choices()))
		}
	}
	reloading := s.player().get(link + "/watch")
	watchers := []stream{s.stream(link + "/events?after=0"), s.stream(link + "/events?after=0"), s.stream(link + "/events")}
	play(1)
	for _, watcher := range watchers {
		if ids, _ := watcher.until("now"); fmt.Sprint(ids) != "[1]" {
			t.Errorf("got pages %v", ids)
		}
	}
	if rendered := s.innards.PagesRendered(); rendered != 1 {
		t.Errorf("one page was rendered %d times", rendered)
	}
	watchers[0].close()
	play(2)
	// The browser asks for the address that it first did, and says how far it got.
	back := s.stream(link+"/events?after=0", "Last-Event-ID", "1")
	if ids, _ := back.until("now"); fmt.Sprint(ids) != "[2 3]" {
		t.Errorf("after a drop, got pages %v", ids)
	}
	if reloaded := s.player().get(reloading.path); reloaded.Find("#pages article").Length() != 4 || reloaded.Find("#more").Length() != 1 {
		t.Errorf("a reload shows\n%s", reloaded.html)
	}
	var want []string
	owner.finish(at, func(page) { want = append(want, fmt.Sprint(len(want)+3)) })
	if ids, over := back.until("over"); !over || !slices.Equal(ids, want[1:]) {
		t.Errorf("got pages %v, want %v and the end", ids, want[1:])
	}
	s.player().get(reloading.path).is(t, http.StatusOK, "It is over")
	s.player().get(link+"/events?after=999").is(t, http.StatusBadRequest, "any turn from")
}

func TestWatchersAreCutOffWhenALinkShowsLess(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for name, change := range map[string]func(*player, page, string){
		"unticked":  func(p *player, at page, _ string) { p.share(at) },
		"stand-ins": func(p *player, at page, _ string) { p.share(at, "story", "on") },
		"revoked":   func(p *player, _ page, link string) { p.post(link+"/revoke", nil) },
		"deleted":   func(p *player, at page, _ string) { p.post(at.path+"/delete", nil) },
	} {
		owner := s.player()
		at := owner.start()
		link := owner.share(at, "story", "on", "real_names", "on").path
		watcher := s.stream(link + "/events?after=-1")
		watcher.until("now")
		change(owner, at, link)
		owner.choose(at, at.choices()[0])
		if ids, told := watcher.until("changed"); !told || len(ids) > 0 {
			t.Errorf("%s: got pages %v, and told is %v", name, ids, told)
		}
	}
}

func TestAWatcherWhoIsAheadOfARestoredRunIsSentBackForThePage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	link := owner.share(owner.start(), "story", "on").path
	if _, told := s.stream(link+"/events?after=0", "Last-Event-ID", "7").until("changed"); !told {
		t.Error("the watcher was not told")
	}
}

func TestNoRealNameIsSentAfterAChangeOfSettingsWhoseNewsIsLate(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	at := owner.startOn("mall", marker)
	link := owner.share(at, "story", "on").path
	early := s.stream(link + "/events?after=0")
	at = owner.choose(at, "game:begin")
	early.until("now")
	s.exec(`UPDATE links SET nickname = 'Ace'`)

	late := s.stream(link + "/events?after=0")
	late.until("now")
	if late.lines.Scan(); strings.Contains(late.lines.Text(), marker) || !strings.Contains(late.lines.Text(), "Ace") {
		t.Errorf("a new watcher got %s", late.lines.Text())
	}
	owner.choose(at, "end:wait")
	if ids, told := early.until("changed"); !told || len(ids) > 0 {
		t.Errorf("the first watcher got pages %v, and told is %v", ids, told)
	}
}

func TestABoardReachesAWatcherInAQuarterOfItsBytes(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, mode := range []string{"mall", "race"} {
		owner := s.player()
		at := owner.choose(owner.startOn(mode, "Alex"), "game:begin")
		link := owner.share(at, "story", "on").path
		var wire, text bytes.Buffer
		watcher := s.stream(link+"/events", "Accept-Encoding", "br, gzip")
		unpacked, err := gzip.NewReader(io.TeeReader(watcher.body, &wire))
		must(t, err)
		watcher.lines = bufio.NewScanner(io.TeeReader(unpacked, &text))
		owner.choose(at, "end:wait")
		watcher.until("now")
		watcher.lines.Scan()
		if !strings.Contains(text.String(), `<svg class="board"`) || 4*wire.Len() > text.Len() {
			t.Errorf("a turn of %s took %d bytes for %d", mode, wire.Len(), text.Len())
		}
		if _, plain := s.stream(link+"/events?after=0", "Accept-Encoding", "identity").until("now"); !plain {
			t.Error("a watcher who cannot unpack gzip got no board")
		}
	}
}

// BenchmarkAThousandWatchers plays a turn a second to a thousand watchers, and to one who reads nothing.
func BenchmarkAThousandWatchers(b *testing.B) {
	const watchers = 1000
	s := newSite(b)
	owner := s.player()
	var at page
	var arrived sync.WaitGroup
	var playing, delivering []time.Duration
	for b.Loop() {
		if at.Document == nil || len(at.choices()) == 0 {
			at = owner.answer(markedFamily...)
			link := owner.share(at, "story", "on").path
			s.stall(link + "/events")
			for range watchers {
				watcher := s.stream(link + "/events")
				go func() {
					for _, more := watcher.until("now"); more; _, more = watcher.until("now") {
						arrived.Done()
					}
				}()
			}
		}
		arrived.Add(watchers)
		began := time.Now()
		path := at.path
		at = owner.choose(at, sensible(at.choices()), "HX-Request", "true")
		playing, at.path = append(playing, time.Since(began)), path
		arrived.Wait()
		delivering = append(delivering, time.Since(began))
		time.Sleep(time.Until(began.Add(time.Second)))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(p99(playing), "player-p99-ms")
	b.ReportMetric(p99(delivering), "last-watcher-p99-ms")
	b.ReportMetric(float64(s.innards.PagesRendered())/float64(len(playing)), "renders/page")
}

// stall asks for a stream and never reads it. Both ends get the smallest buffers, so that the server's writes do block.
func (s *site) stall(path string) {
	conn, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
	must(s.t, err)
	s.t.Cleanup(func() { must(s.t, conn.Close()) })
	if tcp, ok := conn.(*net.TCPConn); ok {
		must(s.t, tcp.SetReadBuffer(1))
	}
	s.stalled.Store(conn.LocalAddr().String(), true)
	_, err = fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: loopback\r\n\r\n", path)
	must(s.t, err)
}
