package web_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/chromedp/chromedp"
)

// A browser is one Chromium, with a profile of its own.
type browser struct {
	*site
	ctx context.Context
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const advice = "Chromium was not found: install it, or set CHROMIUM to its path"
	if os.Getenv("CI") == "true" {
		t.Fatal(advice)
	}
	t.Skip("skipping a browser test. " + advice)
	return ""
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	return newSite(t).browser(t)
}

func (s *site) browser(t *testing.T) *browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // as root it will not start otherwise
	}
	ctx, giveUp := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopProcess := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeTab()
		stopProcess()
		giveUp()
	})
	b := &browser{s, ctx}
	b.do(chromedp.EmulateViewport(390, 844), chromedp.Navigate(s.url))
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func evaluate[T string | bool | int](b *browser, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	must(b.t, err)
	return value
}

// until asks again through navigations, which drop the question.
func (b *browser) until(condition string) {
	b.t.Helper()
	for {
		if so, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+condition+`)`)); so {
			return
		}
		if b.ctx.Err() != nil {
			b.t.Fatalf("gave up waiting for %s", condition)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (b *browser) page() page {
	b.t.Helper()
	html := evaluate[string](b, `document.documentElement.outerHTML`)
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	must(b.t, err)
	return page{Document: document, html: html}
}

const turnOnScreen = `(document.querySelector("[name=turn]")?.value ?? "over")`

// press takes a choice from the keyboard, which never has to wait for a page to settle.
func (b *browser) press(choice string) {
	b.t.Helper()
	// The button may be in a fold, or be of the way of traveling that is not picked.
	evaluate[bool](b, fmt.Sprintf(`{
		const button = document.querySelector('button[value=%q]');
		button.closest("details")?.setAttribute("open", "");
		document.querySelector("[name=by][value=" + (button.dataset.by || "none") + "]")?.click();
		button.focus();
	} true`, choice))
	b.until(fmt.Sprintf(`document.activeElement.value === %q`, choice))
	b.do(chromedp.KeyEvent("\r"))
}

func (b *browser) take(choice string) {
	b.t.Helper()
	turn := evaluate[string](b, turnOnScreen)
	b.press(choice)
	b.until(fmt.Sprintf(`document.querySelector("article") && %s !== %q`, turnOnScreen, turn))
}

// click presses the link, button or summary that begins with these words.
func (b *browser) click(words string) {
	b.t.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll("a, button, summary, label")].find((e) => e.checkVisibility() && e.textContent.trim().startsWith(%q))`, words)
	b.until(find)
	evaluate[bool](b, `setTimeout(() => `+find+`.click()); true`)
}

func (b *browser) sees(words string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.body.textContent.includes(%q)`, words))
}

func (b *browser) startRandom() {
	b.t.Helper()
	b.do(chromedp.Click(`form[action="/runs"] button`))
	b.until(turnOnScreen + ` === "0"`)
}

func (b *browser) fillInTheQuestionnaire(name string) {
	b.t.Helper()
	b.do(chromedp.Click(`a.main[href^="/new"]`))
	for step, answers := range [][]chromedp.Action[chromedp.Void]{
		{chromedp.SendKeys("#name", name), chromedp.Click("[name=start][value=work]")},
		{chromedp.Click("[name=add][value=partner]"), chromedp.SendKeys("#person-1-name", "Sam"),
			chromedp.Click("[name=add][value=child]"), chromedp.SendKeys("#person-2-name", "Maya")},
		nil, nil, nil,
	} {
		b.until(fmt.Sprintf(`document.querySelector("[name=step]")?.value === "%d"`, step+1))
		b.do(append(answers, chromedp.Click(".onward [value=next]"))...)
	}
	b.until(turnOnScreen + ` === "0"`)
}

func (b *browser) playToTheEnd(eachPage func()) {
	b.t.Helper()
	for choices := b.page().choices(); len(choices) > 0; choices = b.page().choices() {
		b.take(sensible(choices))
		eachPage()
	}
	for _, words := range []string{"The end of Day One", "Sam", "Maya"} {
		if text := b.page().Text(); !strings.Contains(text, words) {
			b.t.Errorf("the ending does not say %q: %s", words, text)
		}
	}
}

func TestChromiumPlaysFromQuestionnaireToEnding(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.fillInTheQuestionnaire("Alex")
	evaluate[bool](b, `window.trouble = [];
		addEventListener("error", (e) => trouble.push(e.message));
		addEventListener("securitypolicyviolation", (e) => trouble.push(e.violatedDirective)); true`)
	b.playToTheEnd(func() {
		b.until(`document.activeElement.matches("article h1") && document.title.includes(document.activeElement.textContent)`)
	})
	// The list would be gone if any turn had loaded a whole page.
	if trouble := evaluate[string](b, `JSON.stringify(window.trouble ?? "a page load")`); trouble != "[]" {
		t.Errorf("trouble: %s", trouble)
	}
}

func TestChromiumIgnoresTheSecondHalfOfASlowDoubleClick(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.startRandom()
	// The page's clock is held still, so that the test does not race it.
	evaluate[bool](b, `window.now = 0; performance.now = () => now; window.sent = 0; addEventListener("htmx:before:request", () => sent++); true`)
	b.do(chromedp.Click("button[name=choice]"))
	b.until(turnOnScreen + ` === "1"`)
	evaluate[int](b, `now = 300`)
	b.do(chromedp.Click("button[name=choice]"))
	if sent := evaluate[int](b, `sent`); sent != 1 {
		t.Errorf("%d choices were sent", sent)
	}
	evaluate[int](b, `now = 1000`)
	b.do(chromedp.Click("button[name=choice]"))
	b.until(turnOnScreen + ` === "2"`)
	b.do(chromedp.KeyEvent("1"))
	b.until(turnOnScreen + ` !== "2"`)
}

func TestChromiumShowsALostConnectionAndRetriesSafely(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.startRandom()
	for turn, failure := range []func(http.ResponseWriter, *http.Request, http.Handler){
		func(_ http.ResponseWriter, r *http.Request, server http.Handler) { // played, and the answer lost
			server.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		},
		func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			http.Error(w, "proxy", http.StatusBadGateway)
		},
	} {
		b.interfere.Store(&failure)
		b.press(b.page().choices()[0])
		b.until(`document.getElementById("offline").checkVisibility()`)
		b.interfere.Store(nil)
		b.do(chromedp.Click("#retry"))
		b.until(fmt.Sprintf(`%s === "%d" && !document.getElementById("offline").checkVisibility()`, turnOnScreen, turn+1))
		if stored := b.sql(`SELECT turn FROM runs`); stored != fmt.Sprint(turn+1) {
			t.Errorf("the save is at turn %s", stored)
		}
	}
}
