package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestShareOnAnOlderPageLeavesTheLinkAsItIs(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	run := p.start()
	link := p.share(run, "story", "on")
	p.tap(p.formOn(run, run.path+"/share")).is(t, http.StatusOK, "Your story is included")
	p.player().get(link.path+"/story").is(t, http.StatusOK)
}

func TestTwoTabsEachStartWithTheirOwnAnswers(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := s.player()
	first := p.submit(p.get("/new"), "name", "Annika")
	second := p.submit(p.get("/new"), "name", "Bartholomew")
	for name, at := range map[string]page{"Annika": first, "Bartholomew": second} {
		for strings.HasPrefix(at.path, "/new") {
			at = p.submit(at).is(t, http.StatusOK)
		}
		if people := s.sql(`SELECT people FROM runs WHERE id = '` + strings.TrimPrefix(at.path, "/play/") + `'`); !strings.Contains(people, name) {
			t.Errorf("%s's tab started with %s", name, people)
		}
	}
}

func TestAQuestionnaireThatIsTakenUpAgainLeavesItsNamesOnlyInTheRun(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := s.player()
	p.submit(p.get("/new"), "name", "Annika")
	at := p.get("/new")
	if name := at.form().Get("name"); name != "Annika" {
		t.Fatalf("the name has become %q", name)
	}
	for strings.HasPrefix(at.path, "/new") {
		at = p.submit(at).is(t, http.StatusOK)
	}
	p.post(at.path+"/delete", nil).is(t, http.StatusOK)
	if strings.Contains(s.everything(), "Annika") {
		t.Error("the name outlasts the run")
	}
}

func TestDeletingEverythingReachesADraftOnAnotherDevice(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desktop, phone := s.player(), s.player()
	desktop.start()
	phone.post(desktop.privateLink(), nil).is(t, http.StatusOK)
	phone.submit(phone.get("/new"), "name", "Annika")
	desktop.post("/me/delete", nil).is(t, http.StatusOK, "gone from the server")
	if strings.Contains(s.everything(), "Annika") || strings.Contains(phone.get("/new").html, "Annika") {
		t.Error("the name is still there")
	}
}

func TestADeviceThatWasSignedOutIsToldThatNothingWasDeleted(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desktop, phone := s.player(), s.player()
	run := desktop.start()
	phone.post(desktop.privateLink(), nil).is(t, http.StatusOK)
	desktop.tap(desktop.formOn(desktop.get("/me/devices"), "/me/devices")).is(t, http.StatusOK)
	phone.post("/me/delete", nil).is(t, http.StatusOK, "No run was deleted")
	desktop.get(run.path).is(t, http.StatusOK)
}

func TestDeletingADayOneSaysThatItsCampaignStays(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	day := p.end(p.start())
	campaign := p.post(day.path+"/continue", nil).is(t, http.StatusOK)
	if ask := p.get(day.path+"/delete").is(t, http.StatusOK, "campaign that follows it stays"); !strings.Contains(ask.html, campaign.path+"/delete") {
		t.Error("there is no way to delete the campaign")
	}
}

func TestADeviceWithNoRunsLeftBecomesTheLinksPlayer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desktop, phone := s.player(), s.player()
	desktop.start()
	phone.post(phone.start().path+"/delete", nil).is(t, http.StatusOK)
	phone.post(desktop.privateLink(), nil).is(t, http.StatusOK)
	desktop.get(phone.start().path).is(t, http.StatusOK)
}

func TestAPlantedCookieGainsNothingFromAPrivateLink(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desktop, planter := s.player(), s.player()
	run := desktop.start()
	planter.start()
	victim := planter.withCopyOfCookies()
	victim.post(desktop.privateLink(), nil).is(t, http.StatusOK)
	victim.get(run.path).is(t, http.StatusOK)
	planter.get(run.path).is(t, http.StatusNotFound)
}

func TestServersOnOneHostKeepTheirOwnCookies(t *testing.T) {
	t.Parallel()
	onFirst := newSite(t).player()
	onSecond := &player{newSite(t), onFirst.client}
	first, second := onFirst.start(), onSecond.start()
	onFirst.get(first.path).is(t, http.StatusOK)
	onSecond.get(second.path).is(t, http.StatusOK)
}

func TestTwoStartsWithNoTicketAreTwoRuns(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	p.start()
	form := url.Values{"mode": {"dayone"}}
	if first, second := p.post("/runs", form), p.post("/runs", form); first.path == second.path {
		t.Errorf("both are %s", first.path)
	}
}
