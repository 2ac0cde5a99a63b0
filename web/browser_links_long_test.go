//go:build long

package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestLongChromiumSharesWatchesPlaysComparesRevokesAndMovesDevice(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend := s.browser(t), s.browser(t)
	pagesWatched := func(n int) { friend.until(fmt.Sprintf(`document.querySelectorAll("#pages article").length === %d`, n)) }
	tick := func(b *browser) {
		b.click("Let friends read")
		b.until(`document.querySelector("[name=story]").checked`)
		b.click("Save")
	}

	owner.fillInTheQuestionnaire("Alex")
	owner.click("Share")
	owner.click("Your story is private")
	tick(owner)
	owner.sees("Your story is included")
	owner.do(chromedp.Click("[data-copy=address]"))
	owner.sees("Copied")
	link := evaluate[string](owner, `document.getElementById("address").value`)
	owner.click("Back to the story")
	owner.until(turnOnScreen + ` === "0"`)

	friend.do(chromedp.Navigate(link))
	friend.click("Watch it live")
	friend.click("Watch live")
	friend.sees("● Live")
	turns := 1
	owner.take(sensible(owner.page().choices()))
	pagesWatched(turns + 1)

	// The stream drops, a proxy refuses it for two turns, and nothing is missed.
	refuse := func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/events") {
			http.Error(w, "proxy", http.StatusBadGateway)
		} else {
			server.ServeHTTP(w, r)
		}
	}
	s.interfere.Store(&refuse)
	evaluate[bool](friend, `document.dispatchEvent(new Event("visibilitychange"))`)
	friend.sees("Reconnecting")
	for ; turns < 3; turns++ {
		owner.take(sensible(owner.page().choices()))
	}
	s.interfere.Store(nil)
	pagesWatched(turns + 1)
	owner.playToTheEnd(func() { turns++ })
	pagesWatched(turns + 1)
	friend.sees("It is over")
	if watched := friend.page().Find("bdi").Text(); strings.Contains(watched, "Maya") || strings.Contains(watched, "Sam") {
		t.Error("the watcher saw real names")
	}

	friend.do(chromedp.Navigate(link))
	friend.fillInTheQuestionnaire("Kim")
	friend.playToTheEnd(func() {})
	friend.click("Compare with friends")
	tick(friend)
	friend.sees("showing to everyone here")
	owner.click("Compare with friends")
	for _, b := range []*browser{owner, friend} {
		b.click("Side by side")
		// The same answers and choices in the same outbreak make the same day.
		b.sees("You never parted ways")
		b.until(`["Alex", "Kim"].every((name) => document.querySelector(".pair").textContent.includes(name))`)
	}

	owner.do(chromedp.Navigate(link))
	owner.click("Withdraw the link")
	owner.click("Withdraw it")
	owner.sees("The link is withdrawn")
	friend.do(chromedp.Navigate(link))
	friend.sees("This link leads nowhere")

	owner.click("Your private link")
	owner.until(`document.getElementById("key-0")`)
	laptop := s.browser(t)
	laptop.do(chromedp.Navigate(evaluate[string](owner, `document.getElementById("key-0").value`)))
	laptop.click("It is mine")
	laptop.click("Alex: ")
	laptop.sees("The end of Day One")
}
