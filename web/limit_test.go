package web_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"dayone/web"
)

func withLimits(c *web.Config) { c.RateLimit = true }

// from asks without a connection, as if from any address.
func (s *site) from(address, method, path string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequestWithContext(s.t.Context(), method, path, nil), httptest.NewRecorder()
	request.RemoteAddr = net.JoinHostPort(address, "1")
	(*s.handler.Load()).ServeHTTP(answer, request)
	return answer
}

func TestEachAllowanceHasRoomForAClassroomAndThenSaysWhy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		method, path string
		room         int
		says         string
	}{
		{"GET", "/nothing", 2000, "requests"}, {"POST", "/runs", 300, "games are being started"}, {"POST", "/import", 60, "imported"},
		{"GET", "/r/x/card.png", 200, "cards"}, {"GET", "/play/x/look-back", 200, "looks back"}, {"GET", "/play/x/export", 200, "downloads"},
	} {
		s, allowed := newSite(t, withLimits), 0
		answer := s.from("2001:db8::", c.method, c.path)
		for ; answer.Code != http.StatusTooManyRequests && allowed < 10*c.room; answer = s.from(fmt.Sprintf("2001:db8::%x", allowed), c.method, c.path) {
			allowed++
		}
		if allowed < c.room || !strings.Contains(answer.Body.String(), c.says) || answer.Header().Get("Retry-After") == "" {
			t.Errorf("%s: after %d, got %d", c.path, allowed, answer.Code)
		}
		if s.from("2001:db8:1::", c.method, c.path).Code == http.StatusTooManyRequests {
			t.Errorf("%s: another network was refused too", c.path)
		}
	}
}

// ask sends only the head of a request, and leaves the connection open.
func (s *site) ask(head string) (status func() int, hangUp func()) {
	conn, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
	must(s.t, err)
	hangUp = func() { _ = conn.Close() } // it may be closed already
	s.t.Cleanup(hangUp)
	_, err = fmt.Fprintf(conn, "%s\r\nHost: loopback\r\n\r\n", head)
	must(s.t, err)
	return func() (code int) {
		_, err := fmt.Fscanf(bufio.NewReader(conn), "HTTP/1.1 %d", &code)
		must(s.t, err)
		return code
	}, hangUp
}

func TestStreamsAreLimitedAndTheirPlacesFreed(t *testing.T) {
	t.Parallel()
	s := newSite(t, withLimits)
	p := s.player()
	head := "GET " + p.share(p.start(), "story", "on").path + "/events HTTP/1.1"
	var last func()
	for i := range 201 {
		status, hangUp := s.ask(head)
		if code := status(); (code == http.StatusOK) != (i < 200) {
			t.Fatalf("stream %d got %d", i+1, code)
		} else if code == http.StatusOK {
			last = hangUp
		}
	}
	p.start()
	last()
	for status, _ := s.ask(head); status() != http.StatusOK; {
		status, _ = s.ask(head)
	}
}

func TestAnUploadThatIsTooLargeIsRefusedBeforeItIsSentAndAStalledOneHoldsUpOnlyItsAddress(t *testing.T) {
	t.Parallel()
	s := newSite(t, withLimits)
	declare := func(path string, size int) (status func() int, hangUp func()) {
		return s.ask(fmt.Sprintf("POST %s HTTP/1.1\r\nExpect: 100-continue\r\nContent-Type: multipart/form-data; boundary=x\r\nContent-Length: %d", path, size))
	}
	for path, size := range map[string]int{"/runs": 65 << 10, "/import": 33 << 20} {
		if status, _ := declare(path, size); status() != http.StatusRequestEntityTooLarge {
			t.Errorf("%s took %d bytes", path, size)
		}
	}
	var status func() int
	var hangUp func()
	for range 4 {
		if status, hangUp = declare("/import", 32<<20); status() != http.StatusContinue {
			t.Fatal("an upload was not let in")
		}
	}
	fifth, _ := declare("/import", 32<<20)

	p := s.player()
	body, contentType := uploadForm(t, p.get(p.start().path+"/export").html)
	request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/import", strings.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("Content-Type", contentType)
	if (*s.handler.Load()).ServeHTTP(answer, request); answer.Code != http.StatusSeeOther {
		t.Errorf("another address got %d", answer.Code)
	}
	if hangUp(); fifth() != http.StatusContinue {
		t.Error("the fifth did not get the place that was freed")
	}
}
