package web_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A sharedGame is the Mall, with a host and one guest.
type sharedGame struct {
	host, guest      *player
	path, invitation string
}

func (s *site) sharedGame() sharedGame {
	s.t.Helper()
	g := sharedGame{host: s.player(), guest: s.player()}
	at := g.host.startOn("mall", "Alex")
	g.path, g.invitation = at.path, g.host.invitation(at)
	g.guest.join(g.invitation, marker).is(s.t, http.StatusOK)
	return g
}

// playToTheGuestsTurn returns the page on which the host waits.
func (g sharedGame) playToTheGuestsTurn() page {
	g.host.t.Helper()
	return g.host.choose(g.host.choose(g.host.get(g.path), "game:begin"), "end:wait").is(g.host.t, http.StatusOK)
}

func TestPlayGoesOnWhenAGuestLeavesAndTheSeatCanBeTakenAgain(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, everything := range []bool{false, true} {
		g := s.sharedGame()
		g.playToTheGuestsTurn()
		leave := g.path + "/delete"
		if everything {
			leave = "/me/delete"
		}
		g.guest.post(leave, nil).is(t, http.StatusOK)
		at := g.host.get(g.path).is(t, http.StatusOK, "A guest has left. A bot plays", "Play it with friends")
		if !slices.Contains(at.choices(), "end:wait") || strings.Contains(s.everything(), marker) {
			t.Errorf("after %s the guest is still named, or the host may only %v", leave, at.choices())
		}
		s.player().upload(g.host.get(g.path+"/export").html).is(t, http.StatusOK, "A guest has left")

		next := s.player()
		if seated := next.join(g.invitation, "").is(t, http.StatusOK, "takes a seat"); strings.Contains(seated.Find("article").Text(), "Somebody") {
			t.Error("the new guest has no name of their own")
		}
		g.host.choose(g.host.get(g.path), "end:wait")
		next.choose(next.get(g.path), "end:wait").is(t, http.StatusOK)
	}
}

func TestAGuestWhoLeavesTwiceBeforeTheStartLeavesOnceAndIsDealtNoFigures(t *testing.T) {
	t.Parallel()
	g := newSite(t).sharedGame()
	var taps sync.WaitGroup
	for range 2 {
		taps.Go(func() { g.guest.post(g.path+"/delete", nil) })
	}
	taps.Wait()
	at := g.host.get(g.path).is(t, http.StatusOK, "A guest has left.")
	if at.turn() != "2" {
		t.Errorf("sitting down and leaving took %s turns", at.turn())
	}
	if figures := g.host.choose(at, "game:begin").Find(".actors a").Length(); figures != 3 {
		t.Errorf("the host has %d of the 3 figures", figures)
	}
}

func TestAGuestCanLeaveAGameThatWillNotLoad(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	g := s.sharedGame()
	s.exec(`UPDATE runs SET snapshot = '{}'`)
	g.guest.post(g.path+"/delete", nil).is(t, http.StatusOK)
	if strings.Contains(s.everything(), marker) {
		t.Error("the guest is still named")
	}
}

func TestAHostIsWarnedBeforeEndingASharedGameAndAWaitingGuestIsTold(t *testing.T) {
	t.Parallel()
	g := newSite(t).sharedGame()
	g.host.get(g.path+"/delete").is(t, http.StatusOK, "ends the game for your guests too", marker)
	waiting := g.guest.get(g.path).Find(".tabletop")
	events := g.guest.stream(waiting.AttrOr("data-events", ""))
	g.host.post(g.path+"/delete", nil).is(t, http.StatusOK)
	if _, told := events.until("turn"); !told {
		t.Error("the guest's stream ended without a word")
	}
	g.guest.get(waiting.AttrOr("data-page", "")).is(t, http.StatusNotFound, "Its host has deleted it")
}

func TestHandingAFriendsTeamToABotTakesTwoPressesAndHasNoKey(t *testing.T) {
	t.Parallel()
	g := newSite(t).sharedGame()
	waiting := g.playToTheGuestsTurn()
	if waiting.Find("[data-key]").Length() > 0 || waiting.Find(`details:not([open]) [value="seat:hand-over"]`).Length() != 1 {
		t.Errorf("a waiting host has\n%s", waiting.html)
	}
	g.host.choose(waiting, "seat:hand-over").is(t, http.StatusOK, "A bot plays on for "+marker)
	g.guest.choose(g.guest.get(g.path), "seat:take").is(t, http.StatusOK, marker+" takes a seat")
}

func TestANameThatIsTooLongComesBackInTheInvitationsForm(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, long := s.player(), strings.Repeat("x", 41)
	invitation := host.invitation(host.startOn("mall", "Alex"))
	form := s.player().join(invitation, long).is(t, http.StatusUnprocessableEntity, "too long").Find("main form")
	if form.AttrOr("action", "") != invitation || form.Find("[name=name]").AttrOr("value", "") != long {
		t.Error("the form or the name was lost")
	}
}

func TestANewcomerTakesOneSeatThoughTheReplyIsLostAndNoneWithoutCookies(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.player(), s.player()
	invitation := host.invitation(host.startOn("race", "Alex"))
	form := guest.get(invitation).form()
	loseTheReply := func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		server.ServeHTTP(httptest.NewRecorder(), r)
		http.Error(w, "proxy", http.StatusBadGateway)
	}
	s.interfere.Store(&loseTheReply)
	guest.post(invitation, form).is(t, http.StatusBadGateway)
	s.interfere.Store(nil)
	guest.post(invitation, form).is(t, http.StatusOK, "takes a seat")

	blocked := &player{s, &http.Client{Transport: s.transport}}
	blocked.post(invitation, blocked.get(invitation).form()).is(t, http.StatusForbidden, "Allow cookies")
	if seats := s.sql(`SELECT COUNT(*) FROM seats`); seats != "2" {
		t.Errorf("a host and one guest have %s seats", seats)
	}
}
