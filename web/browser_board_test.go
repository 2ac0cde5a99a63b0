package web_test

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

func (b *browser) startOn(mode string) {
	b.t.Helper()
	b.do(chromedp.Click(fmt.Sprintf("button[value=%s]", mode)))
	b.until(turnOnScreen + ` === "0"`)
}
