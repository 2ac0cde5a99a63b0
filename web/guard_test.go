package web_test

import (
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"dayone/web"
)

func TestBadInputGetsAPageThatNamesTheCauseAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.start()
	good, before := "turn=0&choice="+at.choices()[0], p.saves()
	for _, c := range []struct {
		method, path, body string
		headers            []string
		status             int
		says               string
	}{
		{"GET", "/nowhere", "", nil, 404, "no page at this address"},
		{"GET", "/static/1/../go.mod", "", nil, 404, "no page at this address"},
		{"GET", "/static/1/fonts", "", nil, 404, "no page at this address"},
		{"GET", "/play/%00%ff'", "", nil, 404, "No story of yours"},
		{"GET", at.path + "/journal?page=2", "", nil, 404, "part 1 to part 1"},
		{"GET", at.path + "/journal?page=x", "", nil, 404, "part 1 to part 1"},
		{"GET", "/new?step=6", "", nil, 404, "steps 1 to 5"},
		{"GET", "/runs", "", nil, 405, "kind of request"},
		{"DELETE", at.path, "", nil, 405, "kind of request"},
		{"POST", "/new", "step=-1", nil, 404, "steps 1 to 5"},
		{"POST", "/runs", "", nil, 422, `no mode called ""`},
		{"POST", "/runs", "mode=<b>chess", nil, 422, `no mode called "<b>chess"`},
		{"POST", "/runs", "mode=dayone&name=" + strings.Repeat("x", 41), nil, 422, "41 characters"},
		{"POST", "/runs", "mode=dayone&name=" + strings.Repeat("x", 1<<17), nil, 413, "64 KB"},
		{"POST", "/runs", "mode=%zz", nil, 400, "could not be read"},
		{"POST", "/runs", "mode=dayone", []string{"Content-Type", "multipart/form-data; boundary=x"}, 400, "could not be read"},
		{"POST", at.path, "turn=0&choice=fly", nil, 422, "not on offer"},
		{"POST", at.path, "turn=0", nil, 422, "not on offer"},
		{"POST", at.path, "turn=soon&choice=x", nil, 422, "which turn"},
		{"POST", at.path, "turn=-1&choice=", nil, 409, "out of date"},
		{"POST", at.path, "turn=7&choice=x", nil, 409, "out of date"},
		{"POST", at.path, good, []string{"Sec-Fetch-Site", "cross-site"}, 403, "another site"},
		{"POST", at.path, good, []string{"Origin", "https://elsewhere.example"}, 403, "another site"},
	} {
		got := p.send(c.method, c.path, c.body, c.headers...).is(t, c.status, c.says)
		if !got.whole() || !strings.Contains(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s %s is not a whole, guarded page", c.method, c.path)
		}
	}
	if p.saves() != before {
		t.Error("the saves changed")
	}
}

func TestAStrangerCanNeitherReadNorPlayARun(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	at, other := s.player().start(), s.player()
	other.start()
	before := s.saves()
	for _, stranger := range []*player{s.player(), other} {
		unknown := stranger.get("/play/aaaaaaaaaaaaaaaa").is(t, http.StatusNotFound)
		for _, got := range []page{stranger.get(at.path), stranger.get(at.path + "/journal"), stranger.choose(at, at.choices()[0])} {
			if got.is(t, http.StatusNotFound).html != unknown.html {
				t.Errorf("%s differs from a run that does not exist", got.path)
			}
		}
	}
	if s.saves() != before {
		t.Error("the saves changed")
	}
}

func TestBlockedCookiesAreExplained(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	p.client.Jar = nil
	p.post("/runs", url.Values{"mode": {"dayone"}}).is(t, http.StatusForbidden, "Allow cookies")
	p.submit(p.get("/new")).is(t, http.StatusForbidden, "Allow cookies")
}

func TestTheCookieLastsAYearFromTheLastPlayAndIsNotWhatIsStored(t *testing.T) {
	t.Parallel()
	for base, secure := range map[string]bool{"http://lan.example": false, "https://dayone.example": true} {
		s := newSite(t, func(c *web.Config) { c.BaseURL, _ = url.Parse(base) })
		p := s.player()
		p.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		if p.get("/").header.Get("Set-Cookie")+p.get("/new").header.Get("Set-Cookie") != "" {
			t.Error("looking set a cookie")
		}
		started := p.post("/runs", url.Values{"mode": {"dayone"}}, "Origin", base).is(t, http.StatusSeeOther)
		cookie, err := http.ParseSetCookie(started.header.Get("Set-Cookie"))
		must(t, err)
		if cookie.Secure != secure || !cookie.HttpOnly || time.Until(cookie.Expires) < 364*24*time.Hour {
			t.Errorf("%s: %v", base, cookie)
		}
		if stored := s.sql(`SELECT token FROM sessions`); stored == "" || stored == cookie.Value {
			t.Errorf("the database holds %q", stored)
		}
	}
}

func TestStartingRunsIsLimitedForEachAddress(t *testing.T) {
	t.Parallel()
	_, loopback, err := net.ParseCIDR("127.0.0.0/8")
	must(t, err)
	for name, c := range map[string]struct {
		config                web.Config
		limited, othersSpared bool
	}{
		"off":            {web.Config{}, false, true},
		"direct":         {web.Config{RateLimit: true}, true, false},
		"behind a proxy": {web.Config{RateLimit: true, TrustedProxies: []*net.IPNet{loopback}}, true, true},
	} {
		p := newSite(t, func(config *web.Config) {
			config.RateLimit, config.TrustedProxies = c.config.RateLimit, c.config.TrustedProxies
		}).player()
		// Refused for want of a mode, so that they cost nothing but still count.
		refusals := func(tries int, from func(int) string) (n int) {
			for i := range tries {
				if p.post("/runs", nil, "X-Forwarded-For", from(i)).status == http.StatusTooManyRequests {
					n++
				}
			}
			return n
		}
		one := refusals(500, func(int) string { return "192.0.2.1" })
		others := refusals(50, func(i int) string { return "198.51.100." + strconv.Itoa(i) })
		if (one > 0) != c.limited || (others == 0) != c.othersSpared {
			t.Errorf("%s: %d of one address's requests were refused, and %d of others'", name, one, others)
		}
	}
}

func TestEverythingThatAPageLoadsIsServedByUs(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	links := p.start().Find("link[href], script[src]").AddSelection(p.get("/").Find(".credits a"))
	if links.Length() < 5 {
		t.Fatalf("only %d links", links.Length())
	}
	links.Each(func(_ int, s *goquery.Selection) {
		got := p.get(s.AttrOr("href", s.AttrOr("src", ""))).is(t, http.StatusOK)
		if !strings.Contains(got.header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s is not cached", got.path)
		}
	})
}
