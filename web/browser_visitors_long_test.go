//go:build long

package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestLongChromiumAnswersAMomentMeetsItsOwnerAndLosesTheirName(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend, third := s.browser(t), s.browser(t), s.browser(t)
	tick := func(b *browser, words, name string) {
		b.click(words)
		b.until(`document.querySelector("[name=` + name + `]").checked`)
	}
	readsOf := func(b *browser, name string) (found bool) {
		b.playToTheEnd(func() { found = found || strings.Contains(b.page().Find("article").Text(), name) })
		return found
	}

	owner.fillInTheQuestionnaire(ownersName)
	owner.playToTheEnd(func() {})
	owner.click("Send your hardest choice")
	owner.sees("Friends see exactly what is here")
	question := owner.page().Find("article h2").First().Text()
	owner.click("Send this one")
	owner.click("Your story is private")
	tick(owner, "Let friends meet me", "meet")
	owner.click("Save")
	owner.sees("You may run into")
	link := evaluate[string](owner, `document.getElementById("address").value`)

	// With the same answers and choices, the friend is where the owner was, or finds where the owner died.
	friend.do(chromedp.Navigate(link))
	friend.sees(question)
	friend.do(chromedp.Click("button[name=answer]"))
	friend.sees("Now live your own day")
	friend.fillInTheQuestionnaire("Kimberwick")
	readsOf(friend, ownersName)
	ending := evaluate[string](friend, `location.href`)
	friend.click("Compare with friends")
	friend.sees("They cannot see your day")
	crossed := strings.Contains(friend.page().Text(), "Where your paths crossed")
	tick(friend, "Let friends meet me", "meet")
	tick(friend, "Let friends read", "story")
	friend.click("Save")
	friend.sees("showing to everyone here")

	third.do(chromedp.Navigate(link))
	third.do(chromedp.Click("button[name=answer]"))
	third.sees("Now live your own day")
	third.fillInTheQuestionnaire("Lee")
	if !readsOf(third, ownersName) && crossed {
		t.Error("the third player went the same way, and never came upon the owner")
	}
	if rows := s.sql(`SELECT COUNT(*) FROM visitors`); rows != "3" {
		t.Errorf("there are %s visitors, and the third player should have both of the others", rows)
	}

	owner.do(chromedp.Navigate(link))
	owner.sees("2 more friends have finished")
	owner.click("See how it went")
	owner.click("Side by side")
	owner.sees("Hour")
	if got := strings.Contains(owner.page().Text(), "Where your paths crossed"); got != crossed {
		t.Errorf("the friend was shown a crossing: %v; the owner: %v", crossed, got)
	}

	owner.do(chromedp.Navigate(link))
	owner.click("Withdraw the link")
	owner.click("Withdraw it")
	owner.sees("The link is withdrawn")
	for _, part := range []string{"1", "2"} {
		friend.do(chromedp.Navigate(ending + "/journal?page=" + part))
		if strings.Contains(friend.page().Text(), ownersName) {
			t.Errorf("part %s of the friend's journal still has the name", part)
		}
	}
}
