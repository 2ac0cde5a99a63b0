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

func TestChromiumOnAPhoneKeepsTheColumnsNamedAndTheChancesLegible(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.startOn("marina")
	b.take("game:begin")
	faults := evaluate[string](b, `(() => {
		const frame = document.querySelector(".frame"), faults = [];
		frame.scrollTo(9999, 9999);
		const view = frame.getBoundingClientRect();
		if (frame.scrollTop === 0) faults.push("the board does not scroll");
		for (const [ruler, edge] of [["columns", "top"], ["rows", "left"]]) {
			if (Math.abs(document.querySelector(".ruler." + ruler).getBoundingClientRect()[edge] - view[edge]) > 1) faults.push(ruler + " are out of view");
		}
		const square = document.querySelector("button.square"), box = square.getBoundingClientRect();
		const letter = [...document.querySelectorAll(".columns text")].find((e) => e.textContent === square.value.split(":")[2][0]).getBoundingClientRect();
		if (letter.left < box.left || letter.right > box.right) faults.push("a letter is not over its column");
		for (const text of [square.appendChild(document.createElement("b")), document.querySelector(".ruler text")]) {
			if (parseFloat(getComputedStyle(text).fontSize) < 12) faults.push(text.tagName + " is too small");
		}
		return faults.join(", ");
	})()`)
	if faults != "" {
		t.Error(faults)
	}
}
