package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
	"dayone/story"
)

type seatsMove struct {
	seat   rules.Seat
	choice rules.ChoiceID
}

// raceForTheGuest finds a race in which a guest who takes the bot's advice flies out, while the host stands still and lives.
// It returns the race's export from before anyone sat down, and every move after Kim has.
func raceForTheGuest(t *testing.T) (export string, moves []seatsMove) {
	t.Helper()
	library, err := story.Builtin()
	must(t, err)
	for number := range 200 {
		seed := dice.NewSeed(fmt.Sprint("guest-", number))
		run, page, err := library.Start(board.RaceID, story.Survivor{}, story.NewOutbreak(seed))
		must(t, err)
		run.Cast[board.You] = story.Person{Name: "Alex"}
		snapshot, err := run.Snapshot()
		must(t, err)
		game := run.Game.(*board.Game)
		_, err = game.Choose(1, board.SitDown)
		for moves = nil; err == nil && !game.Over(); {
			move := seatsMove{game.Acting(), game.Advise()}
			if move.seat == rules.Owner && game.Phase == board.Playing {
				move.choice = "end:wait"
			}
			moves = append(moves, move)
			_, err = game.Choose(move.seat, move.choice)
		}
		must(t, err)
		if host, guest := game.FateOf(rules.Owner), game.FateOf(1); guest.Ending == board.Won && guest.Self.Is == board.Out && host.Self.Is == board.Active {
			file, err := library.Export(snapshot, run.Cast, []story.Entry{{Page: page}}, true)
			must(t, err)
			return string(file), moves
		}
	}
	t.Fatal("the guest never wins")
	return "", nil
}

func TestAGuestWhoWinsARaceHasTheirOwnEndingTitleAndCard(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest, friend := s.player(), s.player(), s.player()
	export, moves := raceForTheGuest(t)
	at := host.upload(export).is(t, http.StatusOK)
	path := at.path
	at = guest.join(host.invitation(at), "Kim").is(t, http.StatusOK)
	hostsLink := host.share(host.get(path), "story", "on").path
	for _, move := range moves {
		at = []*player{host, guest}[move.seat].choose(at, string(move.choice)).is(t, http.StatusOK)
	}

	for _, seat := range []struct {
		*player
		name, title, says, notTitle string
	}{
		{guest, "Kim", "Window Seat", "Kim’s team has won the race", "Standby"},
		{host, "Alex", "Standby", "Alex has lost the race", "Window Seat"},
	} {
		lastPart := fmt.Sprint(path, "/journal?page=", (len(moves)+1)/15+1)
		for _, address := range []string{path, lastPart, path + "/download"} {
			if seen := seat.get(address).is(t, http.StatusOK, seat.title, seat.says); strings.Contains(seen.html, seat.notTitle) {
				t.Errorf("%s reads %q at %s", seat.name, seat.notTitle, address)
			}
		}
		seat.get(lastPart).is(t, http.StatusOK, seat.name+": the journal")
		seat.get("/me").is(t, http.StatusOK, seat.name+": "+seat.title)
	}

	if guest.get(path).Find(`button[form=share]`).Length() == 0 {
		t.Error("the guest is not offered a link of their own")
	}
	link := guest.share(guest.get(path)).is(t, http.StatusOK, "Your link is ready").path
	if again := guest.share(guest.get(path)).path; link == hostsLink || again != link || guest.get("/me").Find(`a[href="`+link+`"]`).Length() != 1 {
		t.Errorf("the guest's link is %s and then %s, and the host's is %s", link, again, hostsLink)
	}
	card := friend.get(link).is(t, http.StatusOK, "Kim’s Day One", "Window Seat", "The Last Helicopter")
	for _, secret := range []string{"Alex", "Withdraw", hostsLink, strings.TrimPrefix(path, "/play/")} {
		if strings.Contains(card.html, secret) {
			t.Errorf("the guest's card gives away %s", secret)
		}
	}
	friend.get(hostsLink).is(t, http.StatusOK, "Alex’s Day One", "Standby")
	if friend.get(link+"/card.png").is(t, http.StatusOK).html == friend.get(hostsLink+"/card.png").is(t, http.StatusOK).html {
		t.Error("the two cards have one picture")
	}
	for _, more := range []string{"/story", "/watch", "/run"} {
		friend.get(link+more).is(t, http.StatusNotFound)
	}
	s.player().upload(guest.get(path+"/export").html).is(t, http.StatusOK, "Standby")

	friend.post(link+"/revoke", nil).is(t, http.StatusNotFound)
	host.post(link+"/revoke", nil).is(t, http.StatusForbidden)
	guest.get(link+"/run").is(t, http.StatusOK, "Window Seat")
	guest.post(link+"/revoke", nil).is(t, http.StatusOK)
	friend.get(link).is(t, http.StatusNotFound)
	friend.get(hostsLink).is(t, http.StatusOK)
	second := guest.share(guest.get(path)).path
	guest.post(path+"/delete", nil).is(t, http.StatusOK)
	friend.get(second).is(t, http.StatusNotFound)
}

func TestTheBriefingStaysUntilTheGameBeginsAndGreetsALatecomer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest, late := s.player(), s.player(), s.player()
	briefings := func(who string, at page, want int) page {
		t.Helper()
		if got := strings.Count(at.Find("article").Text(), "It came down in the park"); got != want {
			t.Errorf("%s has the briefing %d times", who, got)
		}
		return at
	}
	at := briefings("the first page", host.startOn("race", "Alex"), 1)
	at = briefings("a changed setting", host.choose(at, "limit:on"), 1).is(t, http.StatusOK, "leaves after turn")
	invitation := host.invitation(at)
	briefings("a guest", guest.join(invitation, "Kim"), 1)
	at = briefings("a host with a guest", host.get(at.path), 1)
	briefings("the first turn", host.choose(at, "game:begin"), 0)
	briefings("a latecomer", late.join(invitation, "Lee"), 1)
	briefings("a host with a latecomer", host.get(at.path), 0)
}
