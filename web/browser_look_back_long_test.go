//go:build long

package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestABrowserFetchesTheOtherOutbreaksByItself(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.startRandom()
	for choices := b.page().choices(); len(choices) > 0; choices = b.page().choices() {
		b.take(sensible(choices))
	}
	release := b.occupyQueue()
	b.do(chromedp.Navigate(evaluate[string](b, `location.href`) + "/look-back"))
	b.sees("Playing them now")
	release()
	b.sees("The same plan, 1,000 more times")
	b.until(`location.pathname.endsWith("/look-back") && !document.querySelector("#outbreaks a")`)
}
