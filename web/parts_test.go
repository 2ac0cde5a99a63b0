package web_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// swap sends a choice as htmx does, and puts back the parts that the answer left out. It counts the bytes that those saved.
func (p *player) swap(from page, choice string) (next page, saved int) {
	p.t.Helper()
	form := url.Values{"turn": {from.turn()}, "choice": {choice}, "shown": {from.Find("input[name=shown]").AttrOr("value", "")}}
	next = p.post(from.path, form, "HX-Request", "true").is(p.t, http.StatusOK)
	for _, gap := range next.Find("[hx-preserve]").EachIter() {
		kept := from.Find("#" + gap.AttrOr("id", ""))
		if kept.Length() != 1 {
			p.t.Fatalf("turn %s left out a part that the last page has %d of", next.turn(), kept.Length())
		}
		saved += len(outerHTML(p.t, kept))
		gap.ReplaceWithSelection(kept)
	}
	return next, saved
}

func outerHTML(t testing.TB, s *goquery.Selection) (html string) {
	t.Helper()
	for _, element := range s.EachIter() {
		more, err := goquery.OuterHtml(element)
		must(t, err)
		html += more
	}
	return html
}

func TestAPageWithItsKeptPartsIsThePageAsItWouldBeSentWhole(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"dayone", "story", "mall"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			const turns, drawn = 30, ".scene, .sheet, .board"
			p := newSite(t).player()
			at := p.post("/runs", url.Values{"mode": {mode}})
			sent, saved := 0, 0
			for turn := 0; turn < turns && len(at.choices()) > 0; turn++ {
				next, kept := p.swap(at, at.choices()[turn%len(at.choices())])
				at, sent, saved = next, sent+len(next.html), saved+kept
				if got, want := outerHTML(t, at.Find(drawn)), outerHTML(t, p.get(at.path).Find(drawn)); got != want {
					t.Fatalf("turn %s shows\n%s\nand should show\n%s", at.turn(), got, want)
				}
			}
			t.Logf("%d bytes sent, and %d saved", sent, saved)
			if saved < sent/5 {
				t.Errorf("only %d bytes were saved, beside %d sent", saved, sent)
			}
		})
	}
}

func TestChromiumKeepsThePartsThatWereNotSentAgain(t *testing.T) {
	b := newBrowser(t)
	b.startOn("mall")
	const terrain = `document.querySelector(".board > g[id]")`
	evaluate[bool](b, terrain+`.wasHere = true`)
	b.take("game:begin")
	if !evaluate[bool](b, terrain+`.wasHere === true && `+terrain+`.getBBox().width > 0`) {
		t.Error("the terrain is not the one that was drawn before")
	}
}
