//go:build long

package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// asks sends a request with this profile's cookie, as a player who had edited the page could.
func (b *browser) asks(path, options string) int {
	b.t.Helper()
	status, err := chromedp.Run(b.ctx, chromedp.Evaluate[int](fmt.Sprintf(`fetch(location.pathname + %q, %s).then((r) => r.status)`, path, options), chromedp.EvalAwaitPromise))
	must(b.t, err)
	return status
}

func TestLongChromiumRacesTwoProfilesWhoCannotMoveEachOtherOrSeeTheCards(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.browser(t), s.browser(t)
	host.startOn("race")
	host.click("Play it with friends")
	host.until(`document.getElementById("address")`)
	guest.do(chromedp.Navigate(evaluate[string](host, `document.getElementById("address").value`)), chromedp.SendKeys("[name=name]", "Kim"))
	host.click("Back to the board")
	host.until(turnOnScreen + ` === "0"`)
	guest.click("Take the seat")
	host.sees("Kim takes a seat")
	host.take("game:begin")

	moves := map[*browser]int{}
	for s.sql(`SELECT finished FROM runs`) == "false" {
		turn, mover, other := s.sql(`SELECT turn FROM runs`), host, guest
		if s.sql(`SELECT snapshot ->> '$.rules.board.order[0]' FROM runs`) == "1" {
			mover, other = guest, host
		}
		for _, b := range []*browser{host, guest} {
			b.until(fmt.Sprintf("%s === %q", turnOnScreen, turn)) // neither ever reloads
		}
		choices := mover.page().choices()
		choice := choices[max(slices.IndexFunc(choices, func(c string) bool {
			return strings.HasPrefix(c, "move:") || strings.HasPrefix(c, "end:") || c == "game:lift-off"
		}), 0)]
		if moves[mover]++; moves[mover] == 1 {
			before, theirs := s.saves(), other.page()
			forged := other.asks("", fmt.Sprintf(`{method: "POST", body: new URLSearchParams({turn: %s, choice: %q})}`, turn, choice))
			if forged != 422 || s.saves() != before || theirs.Find("button.square").Length() > 0 {
				t.Errorf("the other player's %s answered %d", choice, forged)
			}
			// Every card is drawn from one symbol, and has no face until the seed gives it one.
			cards := theirs.Find(`use[href="#card"]`)
			if cards.Length() == 0 || len(cards.Nodes[0].Attr) != 2 || other.asks("/export", "{}") != 409 ||
				strings.Contains(theirs.html, s.sql(`SELECT snapshot ->> '$.rules.dice.seed' FROM runs`)) {
				t.Error("the cards are not hidden")
			}
		}
		mover.take(choice)
	}
	for _, b := range []*browser{host, guest} {
		b.sees("The end of the game")
		if moves[b] == 0 || b.asks("/export", "{}") != 200 {
			t.Errorf("one made %d moves, or cannot export the finished race", moves[b])
		}
	}
}

func TestLongChromiumPlaysOnTheBoardByKeyboardAndWithoutJavaScript(t *testing.T) {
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

func TestLongChromiumOnAPhoneKeepsTheColumnsNamedAndTheChancesLegible(t *testing.T) {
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
