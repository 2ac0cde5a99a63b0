package web_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/chromedp/chromedp"

	"dayone/static"
)

func TestTheGalleryIsOnlyForDevelopment(t *testing.T) {
	t.Parallel()
	newSite(t).player().get("/gallery").is(t, http.StatusNotFound)
}

const (
	axeFindings = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"]})
		.then((r) => r.violations.map((v) => v.id + " at " + v.nodes[0].target).join("; "))`
	// A table may scroll within its own frame. The page may not, and no cost may be cut off or hidden.
	overflow = `[document.documentElement, ...document.querySelectorAll(".option, .option small, .odds, .effects")]
		.filter((e) => !e.closest(".fold, [data-by], .options:has(.fold)") || e.checkVisibility())
		.filter((e) => e.scrollWidth > e.clientWidth + 1 || !e.checkVisibility() || e.getBoundingClientRect().right > innerWidth)
		.map((e) => e.tagName + "." + e.className).join(" ")`
	// The squares of a board are as large as the board allows, and the questionnaire has one button that only Enter presses.
	tooSmall = `[...document.querySelectorAll(":is(a, button, summary):not(.square, .default)")]
		.filter((e) => e.checkVisibility() && e.getBoundingClientRect().height < 44)
		.map((e) => e.textContent.trim().slice(0, 20)).join("; ")`
	choicesInView = `[...document.querySelectorAll(".spread button[name=choice]")].filter((e) => e.checkVisibility()).length`
	// This also opens every fold, which a player can only do one at a time.
	openEverything = `document.querySelectorAll("details").forEach((d) => { d.removeAttribute("name"); d.open = true }); true`
)

func (b *browser) axeFindings() string {
	b.t.Helper()
	findings, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](axeFindings, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return findings
}

// audit opens a page, runs axe-core on it in both themes, and checks that it fits narrow screens and large text.
func (b *browser) audit(path string) {
	b.t.Helper()
	axe, err := os.ReadFile("testdata/axe/axe.min.js")
	must(b.t, err)
	b.do(chromedp.EmulateViewport(390, 844), chromedp.Navigate(b.url+path))
	if count := evaluate[int](b, choicesInView); count > 9 {
		b.t.Errorf("%s shows %d choices at once", path, count)
	}
	small := evaluate[string](b, tooSmall)
	evaluate[bool](b, string(axe)+`; `+openEverything)
	if small += evaluate[string](b, tooSmall); small != "" {
		b.t.Errorf("%s has targets under 44 px high: %s", path, small)
	}
	for _, theme := range []string{"dark", "light"} {
		evaluate[string](b, fmt.Sprintf(`document.documentElement.className = %q`, theme))
		if findings := b.axeFindings(); findings != "" {
			b.t.Errorf("%s, %s: %s", path, theme, findings)
		}
	}
	for _, screen := range []struct {
		width int64
		text  string
	}{{320, "100%"}, {390, "200%"}, {1024, "200%"}} {
		b.do(chromedp.EmulateViewport(screen.width, 844))
		evaluate[string](b, fmt.Sprintf(`document.documentElement.style.fontSize = %q`, screen.text))
		if wide := evaluate[string](b, overflow); wide != "" {
			b.t.Errorf("%s at %v: too wide: %s", path, screen, wide)
		}
	}
}

// The long tests audit every other kind of screen.
func TestChromiumFindsTheFirstScreensAccessible(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("nothing in it is concurrent")
	}
	b := newBrowser(t)
	b.startRandom()
	firstTurn := evaluate[string](b, `location.pathname`)
	for _, path := range []string{"/", "/new", firstTurn} {
		b.audit(path)
	}
	evaluate[bool](b, `document.querySelector("main").append(document.createElement("button"), Object.assign(document.createElement("pre"), {textContent: "wide ".repeat(99)})); true`)
	if b.axeFindings() == "" || evaluate[string](b, overflow) == "" {
		t.Error("a nameless button or a wide line went unnoticed")
	}
}

func TestChromiumPlaysByKeyboardAloneWithPicturesAsText(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.startRandom()
	for turn := range 3 {
		b.until(fmt.Sprintf(`%s === "%d" && document.activeElement.matches("article h1")`, turnOnScreen, turn))
		for tabs := 0; !evaluate[bool](b, `document.activeElement.name === "choice"`); tabs++ {
			if tabs == 2 { // the list of all rolls may come first
				t.Fatal("the options do not follow the passage")
			}
			b.do(chromedp.KeyEvent("\t"))
		}
		for _, words := range b.page().Find("svg:not([aria-hidden])").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("aria-label", "") }) {
			if len(strings.Fields(words)) < 5 {
				t.Errorf("a picture is described as %q", words)
			}
		}
		b.do(chromedp.KeyEvent("\r"))
	}
}

func gzipped(t *testing.T, text string) int {
	t.Helper()
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // as the server does
	_, err := writer.Write([]byte(text))
	must(t, err)
	must(t, writer.Close())
	return packed.Len()
}

// mostBytesInATurn is the budget for the gzipped answer to one choice.
const mostBytesInATurn = 8_000

// The long tests measure every other kind of turn.
func TestPagesAreSmall(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	first := p.start()
	whole, fonts := gzipped(t, first.html), 0
	first.Find("link[href], script[src]").Each(func(_ int, s *goquery.Selection) {
		whole += gzipped(t, p.get(s.AttrOr("href", s.AttrOr("src", ""))).html)
	})
	names, err := fs.Glob(static.Files, "fonts/*")
	must(t, err)
	for _, name := range names {
		fonts += len(p.get(static.URL(name)).html)
	}
	turn := gzipped(t, p.choose(first, first.choices()[0], "HX-Request", "true").is(t, http.StatusOK).html)
	t.Logf("first page %d, fonts %d, first turn %d bytes", whole, fonts, turn)
	if whole > 35_000 || fonts > 70_000 || turn > mostBytesInATurn || fonts == 0 {
		t.Error("over budget, or no font was measured")
	}
	if packed := p.send(http.MethodGet, first.path, "", "Accept-Encoding", "gzip"); packed.header.Get("Content-Encoding") != "gzip" {
		t.Error("pages are not compressed")
	}
}
