//go:build long

package web_test

import (
	"net/http"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"dayone/web"
)

func withGallery(c *web.Config) { c.Gallery = true }

func (p *player) exhibits() []string {
	p.t.Helper()
	paths := p.get("/gallery").is(p.t, http.StatusOK).Find("main a").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("href", "") })
	if len(paths) < 30 {
		p.t.Fatalf("the gallery has only %v", paths)
	}
	return paths
}

// The two checks share a site, because filling its gallery takes many games.
func TestLongEveryKindOfScreenIsSmallAndAccessible(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it takes a minute, and nothing in it is concurrent")
	}
	s := newSite(t, withGallery)
	p := s.player()
	exhibits := p.exhibits()

	largest := 0
	for _, path := range exhibits {
		fragment := p.send(http.MethodGet, path, "", "HX-Request", "true")
		if fragment.Find(".spread").Length() > 0 {
			largest = max(largest, gzipped(t, fragment.html))
		}
	}
	t.Logf("largest turn %d bytes", largest)
	if largest == 0 || largest > mostBytesInATurn {
		t.Errorf("the largest turn is %d bytes, and should be from 1 to %d", largest, mostBytesInATurn)
	}

	b := s.browser(t)
	for _, path := range exhibits {
		b.audit(path)
	}
}
