package web_test

import (
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"dayone/web"
)

func (p *player) startOn(mode, name string) page {
	p.t.Helper()
	return p.post("/runs", url.Values{"mode": {mode}, "name": {name}}).is(p.t, http.StatusOK)
}

// invitation is the path that a friend is sent.
func (p *player) invitation(run page) string {
	p.t.Helper()
	return strings.TrimPrefix(p.post(run.path+"/invite", nil).is(p.t, http.StatusOK).Find("#address").AttrOr("value", ""), p.url)
}

func (p *player) join(invitation, name string) page {
	p.t.Helper()
	return p.post(invitation, url.Values{"name": {name}})
}

func TestEveryScenarioIsPlayedSharedAndExportedLikeAnyRun(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(c *web.Config) {
		var err error
		c.Library, err = c.Library.WithScenarios(os.DirFS("../docs/example"))
		must(t, err)
	})
	for mode, title := range map[string]string{"mall": "The Mall", "gunshop": "The Gun Shop", "clinic": "The Clinic", "marina": "The Marina", "race": "The Last Helicopter", "bakery": "The Bakery"} {
		p, friend := s.player(), s.player()
		if p.get("/").Find("button[value="+mode+"]").Length() != 1 {
			t.Errorf("the front page does not offer %s", mode)
		}
		at := p.choose(p.startOn(mode, "Alex"), "game:begin")
		link := p.share(at, "story", "on").path
		if friend.get(link+"/watch").is(t, http.StatusOK).Find("svg.board").Length() != 1 {
			t.Errorf("a watcher of %s has no board", mode)
		}
		for slices.Contains(at.choices(), "end:wait") {
			at = p.choose(at, "end:wait").is(t, http.StatusOK)
		}
		at.is(t, http.StatusOK, "The end of the game")
		friend.get(link).is(t, http.StatusOK, title)
		friend.get(link+"/card.png").is(t, http.StatusOK)
		friend.post(link+"/challenge", nil).is(t, http.StatusOK, title, "Begin")
		p.get(at.path+"/friends").is(t, http.StatusOK, title)
		newSite(t).player().upload(p.get(at.path+"/export").html).is(t, http.StatusOK, "The end of the game")
		p.get("/me").is(t, http.StatusOK, "Titles found: 0")
	}
	s.player().post("/runs", url.Values{"mode": {"custom"}}).is(t, http.StatusUnprocessableEntity, "bakery")
}

func TestPickingAFigureChangesNothingAndAMoveIsTakenBackAsANewTurn(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.choose(p.startOn("mall", ""), "game:begin").is(t, http.StatusOK, "Press a marked square")
	before, picked := p.saves(), p.get(at.path+"?figure=guard")
	if choices := strings.Join(picked.choices(), " "); p.saves() != before || strings.Contains(choices, ":driver:") || !strings.Contains(choices, "move:guard:B29") {
		t.Fatalf("picking the guard offers %s", choices)
	}
	undone := p.choose(p.choose(at, "move:guard:B29"), "game:undo")
	if undone.turn() != "3" || !slices.Equal(undone.choices(), picked.choices()) {
		t.Errorf("turn %s offers %v", undone.turn(), undone.choices())
	}
}

func TestAGuestHasASeatAndNothingMore(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.player(), s.player()
	at := host.startOn("mall", "Alex")
	invitation, link := host.invitation(at), host.share(at, "story", "on").path
	guest.get(invitation).is(t, http.StatusOK, "Alex has kept you a seat")
	guest.join(invitation, strings.Repeat("x", 41)).is(t, http.StatusUnprocessableEntity, "too long")
	for range 2 {
		guest.join(invitation, marker+"<b>").is(t, http.StatusOK, marker+"<b> takes a seat", "Alex has yet to begin")
	}
	s.player().join(invitation, "Third").is(t, http.StatusOK)
	s.player().join(invitation, "Fourth").is(t, http.StatusConflict, "no seat left")
	for _, path := range []string{at.path + "/share", at.path + "/invite", at.path + "/invite/revoke", link + "/settings", link + "/revoke"} {
		guest.post(path, nil).is(t, http.StatusForbidden, "up to the host")
	}
	if seen := guest.get(link).html + guest.get(at.path).html + guest.get(at.path+"/invite").html; strings.Contains(seen, "Withdraw") || strings.Contains(seen, invitation) {
		t.Error("a guest has the host's tools")
	}
	if strings.Contains(s.player().get(link+"/story").html, marker) {
		t.Error("the host's link gives away a guest's name")
	}
	host.post(at.path+"/invite/revoke", nil)
	s.player().get(invitation).is(t, http.StatusNotFound, "withdrawn")

	host.choose(host.choose(host.get(at.path), "game:begin"), "end:wait").is(t, http.StatusOK, "Hand "+marker)
	guest.get(at.path).is(t, http.StatusOK, "since your last move (2)", "End turn")
	guest.get(at.path+"/delete").is(t, http.StatusOK, "Leave this game?")
	guest.post(at.path+"/delete", nil).is(t, http.StatusOK)
	guest.get(at.path).is(t, http.StatusNotFound)
	host.get(at.path).is(t, http.StatusOK, "A guest has left", "It is Third’s turn")
	if strings.Contains(s.everything(), marker) {
		t.Error("a guest who left is still named")
	}
}

func TestAGuestWhoDeletesEverythingLeavesTheHostsGameStanding(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.player(), s.player()
	at := host.startOn("race", "Alex")
	guest.join(host.invitation(at), marker)
	guest.post("/me/delete", nil).is(t, http.StatusOK, "Deleted")
	host.choose(host.get(at.path), "game:begin").is(t, http.StatusOK)
	if strings.Contains(s.everything(), marker) {
		t.Error("the guest is still named")
	}
}

func TestARacesCardsStayOnTheServerUntilItIsOver(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, rival := s.player(), s.player()
	at := host.choose(host.startOn("race", "Alex"), "game:begin")
	link := host.share(at).path
	host.get(at.path+"/export").is(t, http.StatusConflict, "face-down cards")
	rival.post(link+"/challenge", nil).is(t, http.StatusConflict, "still on")
	for slices.Contains(at.choices(), "end:wait") {
		at = host.choose(at, "end:wait")
	}
	again := host.post(link+"/challenge", nil).is(t, http.StatusOK)
	const seeds = `SELECT COUNT(DISTINCT snapshot ->> '$.rules.dice.seed') FROM runs`
	alone := s.sql(seeds)
	rival.join(host.invitation(again), "Kim").is(t, http.StatusOK)
	if alone != "1" || s.sql(seeds) != "2" {
		t.Error("a host can invite friends to cards that they have seen")
	}
}
