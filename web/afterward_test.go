package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestTheLookBackAndTheSitesSecretsWaitForAnEnding(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := s.player()
	at := p.answer("start", "work", "children", "1")
	p.get(at.path+"/look-back").is(t, http.StatusConflict, "waits for the ending")
	const secret = "picked over"
	sealed := func(p *player) {
		t.Helper()
		if strings.Contains(p.get("/rules").is(t, http.StatusOK, "stays shut").html, secret) {
			t.Error("the rulebook gives the sites away")
		}
	}
	sealed(p)

	link := p.end(at).Find("main a:contains('Look back')").AttrOr("href", "")
	before := s.saves()
	day := p.get(link).is(t, http.StatusOK, "fell your way", "See the other outbreaks")
	outbreaks := day.Find("#outbreaks a").AttrOr("href", "")
	look := p.get(outbreaks).is(t, http.StatusOK, "1,000 more times", "You got to the school in time", "fell your way")
	if p.get(link).html != look.html || day.Find(".review").Text() != look.Find(".review").Text() {
		t.Error("the figures were not kept, or the day reads differently without them")
	}
	if look.Find(".timeline li").Length() < 3 || look.Find(".town .trip").Length() == 0 {
		t.Errorf("no timeline or no route:\n%s", look.html)
	}
	if s.restart(); p.get(outbreaks).html != look.html || s.saves() != before {
		t.Error("looking back again gave another answer, or changed the save")
	}
	p.get("/rules").is(t, http.StatusOK, secret)
	sealed(s.player())
	s.player().get(link).is(t, http.StatusNotFound)
}

func TestAThemeAndTextSizeAreKeptAndLeadBackToTheStory(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.start()
	form := p.send(http.MethodGet, "/display", "", "Referer", p.url+at.path).form()
	form.Set("theme", "light")
	form.Set("size", "largest")
	if back := p.post("/display", form); back.path != at.path || !back.Find("html").Is(".light.largest") {
		t.Errorf("led to %s, with classes %q", back.path, back.Find("html").AttrOr("class", ""))
	}
	p.post("/display", url.Values{"theme": {`"><b>`}}).is(t, http.StatusUnprocessableEntity, "not one of those listed")
	if !p.get("/nowhere").Find("html").Is(".light.largest") {
		t.Error("the look was lost")
	}
	p.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, elsewhere := range []string{"//elsewhere.example", "https://elsewhere.example/", `/\elsewhere.example`, "javascript:alert(1)"} {
		if to := p.post("/display", url.Values{"back": {elsewhere}}).header.Get("Location"); to != "/" {
			t.Errorf("%s led to %s", elsewhere, to)
		}
	}
}
