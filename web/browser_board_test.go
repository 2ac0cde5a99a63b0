package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *browser) startOn(mode string) {
	b.t.Helper()
	b.do(chromedp.Click(fmt.Sprintf("button[value=%s]", mode)))
	b.until(turnOnScreen + ` === "0"`)
}

func TestChromiumPlaysOnTheBoardByKeyboardAndWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.startOn("mall")
	b.take("game:begin")
	b.until(`(() => { const spot = document.querySelector(".spot").getBoundingClientRect(); return spot.bottom < document.querySelector(".frame").getBoundingClientRect().bottom })()`)
	b.do(chromedp.Focus(".frame"), chromedp.KeyEvent(kb.ArrowLeft), chromedp.KeyEvent(kb.ArrowLeft), chromedp.KeyEvent("\r"))
	b.until(turnOnScreen + ` === "2" && document.querySelector(".spot.x1.y28")`)
	b.do(chromedp.KeyEvent("e"))
	b.sees("Turn 2 of")

	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)
	b.do(chromedp.Navigate(b.url))
	b.startOn("mall")
	b.take("game:begin")
	b.do(chromedp.Click(".square.pick.x2.y28"))
	b.until(`location.search === "?figure=guard"`)
	b.do(chromedp.Click(`.square[value="move:guard:B29"]`))
	b.until(turnOnScreen + ` === "2" && !("htmx" in window)`)
}
