package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestTheSameOutbreakHasTheSameDiceAndTown(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	answers := []string{"name", "Alex", "start", "work", "children", "1", "child-1-name", "Maya", "child-1-pronouns", "she"}
	day := func(p *player, at page) (text string) {
		p.finish(at, func(p page) { text += p.Find("article, .rolls").Text() })
		return text
	}
	owner, friend, first, second, other := s.player(), s.player(), s.player(), s.player(), s.player()
	at := owner.answer(answers...)
	card := friend.get(owner.share(at).path)
	own := day(owner, at)
	if day(friend, friend.answerFrom(friend.get(card.Find("a.main").AttrOr("href", "")), answers...)) != own {
		t.Error("the same survivor making the same choices had another day")
	}
	if day(owner, owner.post(card.path+"/challenge", url.Values{"as": {"last"}})) != own {
		t.Error("the last survivor was someone else")
	}
	today := day(first, first.answerFrom(first.get("/new?outbreak=today"), answers...))
	if s.restart(); day(second, second.answerFrom(second.get("/new?outbreak=today"), answers...)) != today {
		t.Error("two players had different outbreaks of the day")
	}
	s.exec(`UPDATE daily_outbreaks SET day = '2000-01-01'`)
	if tomorrow := day(other, other.answerFrom(other.get("/new?outbreak=today"), answers...)); tomorrow == today || today == own {
		t.Error("different outbreaks came out the same")
	}
	first.get("/").is(t, http.StatusOK, "Back to your day in it")
	s.player().post(card.path+"/challenge", url.Values{"as": {"last"}}).is(t, http.StatusUnprocessableEntity, "no earlier run")
}

func (p page) table() []string {
	return p.Find(".friends th bdi").Map(func(_ int, s *goquery.Selection) string { return s.Text() })
}

func TestDaysAreComparedOnlyOnceFinishedAndTicked(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend := s.player(), s.player()
	at := owner.answer("name", "Alex", "start", "work")
	link := owner.share(at, "story", "on").path
	theirs := friend.answerFrom(friend.get("/new?outbreak="+link[3:]), append(markedFamily, "name", "Kim")...)
	friend.get(theirs.path+"/friends").is(t, http.StatusConflict, "waits for the ending")
	friend.end(theirs).is(t, http.StatusOK, "Compare with friends")
	if table := friend.get(theirs.path+"/friends").is(t, http.StatusOK, "Still out there"); table.Find(".friends a").Length() > 0 {
		t.Error("an unfinished day can be compared")
	}
	owner.end(at)
	friend.share(theirs) // a link, and no tick
	if table := owner.get(at.path+"/friends").is(t, http.StatusOK, "Players not shown: 1"); strings.Contains(table.html, "Kim") {
		t.Error("a challenger is on the table without a tick")
	}
	owner.get(at.path+"/friends/"+s.sql(`SELECT alias FROM links WHERE NOT story`)).is(t, http.StatusNotFound)

	theirLink := friend.share(theirs).path
	friend.share(theirs, "story", "on", "nickname", "Kit", "then", "friends").is(t, http.StatusOK, "showing to everyone here")
	for player, run := range map[*player]page{owner: at, friend: theirs} {
		pair := player.get(player.get(run.path+"/friends").Find(".friends a").AttrOr("href", ""))
		pair.is(t, http.StatusOK, "Alex", "parted ways at once", "You parted ways here", "School")
		if pair.Find(".town > .trip").Length() == 0 || pair.Find(".town .rival .trip").Length() == 0 {
			t.Errorf("the map lacks a route:\n%s", pair.html)
		}
		if player == owner && (strings.Contains(pair.html, marker) || strings.Contains(pair.html, "Kim") || strings.Contains(pair.html, theirLink[3:])) {
			t.Errorf("the challenger's names or link are on show:\n%s", pair.html)
		}
	}
	// Someone who came by the friend's link has no claim on the first player's day.
	third := s.player()
	if table := third.get(third.end(third.post(theirLink+"/challenge", url.Values{"name": {"Lee"}})).path + "/friends").table(); fmt.Sprint(table) != "[Lee Kit]" {
		t.Errorf("a friend of a friend sees %v", table)
	}
}

func TestTheTableSeatsFifty(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	at := owner.end(owner.answer("name", "Alex"))
	link := owner.share(at).path
	var last *player
	var run page
	for i := range 52 {
		last = s.player()
		run = last.post(link+"/challenge", url.Values{"name": {fmt.Sprint("Friend ", i)}})
		last.share(run, "story", "on")
	}
	if table := owner.get(at.path+"/friends").is(t, http.StatusOK, "Players not shown: 3").table(); len(table) != 50 || table[0] != "Alex" {
		t.Errorf("the owner sees %d: %v", len(table), table)
	}
	if table := last.get(last.end(run).path + "/friends").table(); len(table) != 50 || table[0] != "Friend 51" || table[1] != "Alex" {
		t.Errorf("a latecomer sees %d: %v", len(table), table)
	}
}

func TestTheLookBackPollsOnlyRealFinishedRunsAndOnlyTwentyOrMore(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// Staying in is the quickest way to an ending, and leaving town the other.
	play := func(p *player, outbreak, ending string) page {
		at := p.answerFrom(p.get("/new?outbreak="+outbreak), "area", "rural")
		return p.end(p.choose(p.choose(at, at.choices()[0]), ending))
	}
	me := s.player()
	look := play(me, "today", "end:home").path + "/look-back"
	var other *player
	var theirs page
	for range 19 {
		other = s.player()
		theirs = play(other, "today", "end:leave")
	}
	s.player().start()
	s.player().upload(other.get(theirs.path+"/export").html).is(t, http.StatusOK, "The end of Day One")
	play(other, "today", "end:leave")
	if got := me.get(look).is(t, http.StatusOK); strings.Contains(got.html, "What others did") {
		t.Error("nineteen were enough, or an unfinished run, an import or a second try was counted")
	}
	play(s.player(), "", "end:home")
	me.get(look).is(t, http.StatusOK, "other finished runs on this server", "Where they went first · 20 runs", "Made no stops at all")
	play(s.player(), "today", "end:leave")
	got := me.get(look).is(t, http.StatusOK, "the same outbreak of the day", "Where they went first · 20 runs")
	if row := got.Find(".fates li:contains('Made no stops')").Text(); !strings.Contains(row, "like you") || !strings.Contains(row, "100%") {
		t.Errorf("the row reads %q", row)
	}
	other.post(theirs.path+"/delete", nil)
	me.get(look).is(t, http.StatusOK, "other finished runs on this server", "Where they went first · 20 runs")
}
