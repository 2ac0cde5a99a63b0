package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
)

// firstDayThatEnds plays first days until one ends as asked.
func (p *player) firstDayThatEnds(dead bool, answers ...string) page {
	p.t.Helper()
	for range 200 {
		if at := p.end(p.answer(answers...)); strings.Contains(at.Text(), "Somebody has to go on") == dead {
			return at
		}
	}
	p.t.Fatal("no first day ended that way")
	return page{}
}

func (p *player) carryOn(first page, mode string) page {
	p.t.Helper()
	return p.post(first.path+"/continue", url.Values{"mode": {mode}}).is(p.t, http.StatusOK)
}

// playTo plays until the clock says so, or the run ends.
func (p *player) playTo(at page, time string) page {
	p.t.Helper()
	for len(at.choices()) > 0 && !strings.Contains(at.Find(".top").Text(), time) {
		at = p.choose(at, sensible(at.choices())).is(p.t, http.StatusOK)
	}
	return at
}

func TestADayOneLeadsToOneCampaignAndStaysReadable(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := s.player()
	p.post(p.start().path+"/continue", url.Values{"mode": {"story"}}).is(t, http.StatusConflict, "waits for the ending")
	first := p.firstDayThatEnds(false, markedFamily...).is(t, http.StatusOK, "Go on to Day Two")
	journal := p.get(first.path + "/journal").html
	p.post(first.path+"/continue", url.Values{"mode": {"dayone"}}).is(t, http.StatusUnprocessableEntity, `"story" or "classic"`)

	paths := make([]string, 8)
	var group sync.WaitGroup
	for i := range paths {
		group.Go(func() { paths[i] = p.carryOn(first, []string{"story", "classic"}[i%2]).path })
	}
	group.Wait()
	for _, path := range paths {
		if path != paths[0] || path == first.path {
			t.Fatalf("continuing led to %v", paths)
		}
	}
	if s.sql(`SELECT COUNT(*) FROM runs WHERE mode <> 'dayone'`) != "1" || p.get(first.path+"/journal").html != journal {
		t.Error("there are two campaigns, or the first day has changed")
	}
	p.get(first.path).is(t, http.StatusOK, "Back to your campaign")
	p.get(first.path+"/days").is(t, http.StatusNotFound, "for a campaign")

	p.post(paths[0]+"/delete", nil)
	again := p.carryOn(first, "story").is(t, http.StatusOK, "Day Two", marker+" Two")
	p.post(first.path+"/delete", nil)
	p.playTo(p.get(again.path), "Day 3")
}

func TestWhoeverGoesOnAfterADeathIsNotNamedByALink(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := s.player()
	first := p.firstDayThatEnds(true, append(markedFamily, "area", "urban", "daypart", "night")...)
	at := p.carryOn(first, "story").is(t, http.StatusOK, "Alex")
	if !strings.Contains(p.playTo(at, "Day 2").Find(".sheet h2").First().Text(), marker+" Partner") {
		t.Error("the partner is not the survivor")
	}
	link := p.share(at, "story", "on").path
	if seen := s.player().crawl([2]string{link, link}, link, link+"/watch"); strings.Contains(seen, marker) || strings.Contains(seen, "Alex") {
		t.Error("the link gives away a real name")
	}
}

func TestEitherCampaignIsSharedWatchedExportedAndChartedLikeAnyRun(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"story", "classic"} {
		s := newSite(t)
		owner, friend := s.player(), s.player()
		at := owner.post("/runs", url.Values{"mode": {mode}, "name": {"Alex"}}).is(t, http.StatusOK)
		link := owner.share(at, "story", "on").path
		watcher := s.stream(link + "/events")
		owner.get(at.path+"/days").is(t, http.StatusOK, "once the first day is over")
		at = owner.playTo(at, "Day 3")
		if ids, _ := watcher.until("now"); len(ids) == 0 {
			t.Errorf("%s: the watcher got nothing", mode)
		}
		friend.get(link).is(t, http.StatusOK, "Alex", "Play the same campaign")
		friend.get(link+"/card.png").is(t, http.StatusOK)
		friend.get(link+"/story").is(t, http.StatusOK, "Part 1")

		copied := friend.upload(owner.get(at.path+"/export").html).is(t, http.StatusOK)
		chart := func(p *player, run page) string { return p.get(run.path + "/days").Find("main table").Text() }
		if copied.Find("article, .options").Text() != at.Find("article, .options").Text() || chart(friend, copied) != chart(owner, at) {
			t.Errorf("%s: the import is another run", mode)
		}
		if len(at.choices()) > 0 && owner.get(at.path+"/days").Find("tr").Length() != 3 {
			t.Errorf("%s: the chart is not of two days", mode)
		}
		// The same choices meet the same dice.
		theirs := friend.playTo(friend.post(link+"/challenge", url.Values{"name": {"Alex"}}), "Day 3")
		if theirs.Find("article").Text() != at.Find("article").Text() {
			t.Errorf("%s: the challenger had another campaign", mode)
		}
		end := friend.end(theirs).is(t, http.StatusOK, "The end of the campaign")
		friend.get(end.path+"/friends").is(t, http.StatusOK, "Alex")
		friend.get(end.path+"/look-back").is(t, http.StatusConflict, "another kind of game")
	}
}

func TestSomeoneBackAfterAWeekIsToldWhereTheyWere(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := s.player()
	at := p.playTo(p.post("/runs", url.Values{"mode": {"story"}}), "Day 1")
	if strings.Contains(p.get(at.path).html, "Previously") {
		t.Error("there is a recap with no absence")
	}
	s.exec(`UPDATE runs SET played_at = played_at - 7 * 24 * 3600 * 1000`)
	back := p.get(at.path).is(t, http.StatusOK, "Previously", "It is day 1", "until the evacuation", "You have no Allies")
	if strings.Contains(back.Find("section.notice").Text(), "six Allies") {
		t.Error("an Outbreak is said to need six Allies")
	}
	if strings.Contains(p.choose(back, back.choices()[0]).html, "Previously") {
		t.Error("the recap outstayed its page")
	}
}

func TestACampaignOutlivesARestartAtEveryStep(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := s.player()
	for _, mode := range []string{"story", "classic"} {
		at := p.post("/runs", url.Values{"mode": {mode}})
		for turn := 0; turn < 25 && len(at.choices()) > 0; turn++ {
			if s.restart(); p.get(at.path).html != at.html {
				t.Fatalf("%s: turn %d came back different", mode, turn)
			}
			at = p.choose(at, sensible(at.choices()))
		}
	}
}
