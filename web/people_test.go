package web_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestWhoFirstOffersEachOfThePlayersPeopleWithTheirOwnLastMessage(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.answer("name", "Alex", "start", "work", "partner", "yes", "partner-name", "Sam", "children", "1", "child-1-name", "Maya")
	read := ""
	for !strings.Contains(strings.Join(at.choices(), " "), "end:leave") {
		at = p.choose(at, at.choices()[0])
		read += at.Find("article").Text()
	}
	messages := map[string]bool{}
	for name, choice := range map[string]string{"Sam": "go:partner:walk", "Maya": "go:school-1:walk"} {
		button := at.Find(`.options > button[value="` + choice + `"]`)
		message := strings.TrimSpace(button.Find("small").Text())
		if !strings.Contains(button.Text(), name) || message == "" || !strings.Contains(read, message) || messages[message] {
			t.Errorf("%s is offered as %q", name, button.Text())
		}
		messages[message] = true
	}
	if at.Find(`.fold button[value="go:bank:walk"]`).Length() != 1 || at.Find(`.town [data-place="bank0"]`).Length() != 1 {
		t.Error("the bank is not folded away, or not on the map")
	}
}

func TestThePeoplePageSaysWhatWasPromisedToWhom(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	for range 30 {
		at := p.answer(markedFamily...)
		var taken []string
		p.finish(at, func(now page) { taken = append(taken, now.texts(".last-choice")...) })
		people := p.get(at.path+"/people").is(t, http.StatusOK, marker+" Partner", "What has passed between you")
		for _, said := range people.texts(".exchanges li") {
			_, words, _ := strings.Cut(said, "“")
			if !strings.Contains(strings.Join(taken, "\n"), words) {
				t.Errorf("the page has %q, which was never chosen", said)
			}
		}
		if people.Find(".promises li").Length() > 0 {
			return
		}
	}
	t.Error("thirty days had no promise in them")
}

func TestEachOfTheGamesOwnWordsIsExplainedOnce(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.post("/runs", map[string][]string{"mode": {"story"}})
	explained, used := 0, false
	for range 40 {
		if len(at.choices()) == 0 {
			break
		}
		explained += strings.Count(at.Text(), "Supplies are lumber")
		used = used || strings.Contains(at.Find(".effects").Text(), "Suppl")
		if used && explained != 1 {
			t.Fatalf("Supplies have been counted, and explained %d times", explained)
		}
		at = p.choose(at, sensible(at.choices()))
	}
	if !used {
		t.Error("nothing ever counted Supplies")
	}
}
