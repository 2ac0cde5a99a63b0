//go:build long

package web_test

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func TestLongChromiumPlaysFromQuestionnaireToEndingWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)
	b.fillInTheQuestionnaire("Alex")
	b.playToTheEnd(func() {
		if evaluate[bool](b, `"htmx" in window`) {
			t.Fatal("scripts ran")
		}
	})
}

func TestLongChromiumGoesBackAndForwardWithoutASecondRoll(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.startRandom()
	b.take(b.page().choices()[0])
	b.take(b.page().choices()[0])
	before, words := b.saves(), b.page().Find("article").Text()
	evaluate[bool](b, `setTimeout(() => history.back(), 50); true`)
	b.until(`location.pathname === "/" && document.querySelector(".shelf a")`)
	evaluate[bool](b, `setTimeout(() => history.forward(), 50); true`)
	b.until(turnOnScreen + ` === "2" && getComputedStyle(document.body).fontFamily.includes("Literata")`)
	if b.page().Find("article").Text() != words || b.saves() != before {
		t.Error("the page or the save changed")
	}
	b.take(b.page().choices()[0])
}
