package web_test

import (
	"net/http"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

// occupyQueue takes every worker, until the function that it returns is called.
func (s *site) occupyQueue() (release func()) {
	done := make(chan struct{})
	var begun sync.WaitGroup
	for range max(runtime.GOMAXPROCS(0)/2, 1) {
		begun.Add(1)
		go s.joinQueue(func() { begun.Done(); <-done })
	}
	begun.Wait()
	return func() { close(done) }
}

func (s *site) joinQueue(job func()) {
	_ = s.innards.Queue().Join(s.t.Context(), func() error { job(); return nil }) // It fails only once the test is over.
}

func (s *site) untilWaiting(jobs int) {
	for s.innards.Queue().Waiting() != jobs {
		time.Sleep(time.Millisecond)
	}
}

func TestABusyServerShowsTheDayAtOnceAndSaysHowManyOutbreaksItPlayed(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	link := p.end(p.start()).path + "/look-back"
	release := p.occupyQueue()
	p.get(link).is(t, http.StatusOK, "fell your way", "See the other outbreaks")

	answer := make(chan page, 1)
	go func() { answer <- p.get(link + "/outbreaks") }()
	p.untilWaiting(1)
	// These keep any other workers busy, so that at least twenty are waiting when the look back begins.
	behind := 20 + runtime.GOMAXPROCS(0)
	for range behind {
		go p.joinQueue(func() { <-t.Context().Done() })
	}
	p.untilWaiting(1 + behind)
	release()
	(<-answer).is(t, http.StatusOK, "The same plan, 40 more times", "40 outbreaks in place of 1,000")
	p.get(link).is(t, http.StatusOK, "The same plan, 40 more times")
}

func TestCardsWaitTheirTurnAndAVisitorWhoLeavesGivesUpTheirs(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	release := p.occupyQueue()
	const cards = 70
	var status func() int
	var hangUps []func()
	for range cards {
		var hangUp func()
		status, hangUp = p.ask("GET " + p.share(p.start()).path + "/card.png HTTP/1.1")
		hangUps = append(hangUps, hangUp)
	}
	p.untilWaiting(cards)
	for _, hangUp := range hangUps[:cards-1] {
		hangUp()
	}
	p.untilWaiting(1)
	release()
	if code := status(); code != http.StatusOK {
		t.Errorf("the last card got %d", code)
	}
}

func TestADeletedRunLeavesEveryCache(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	finished := p.end(p.start())
	p.get(p.share(finished).path+"/card.png").is(t, http.StatusOK)
	p.get(finished.path+"/look-back/outbreaks").is(t, http.StatusOK)
	unfinished := p.start()
	if counts := p.innards.Cached(); slices.Min(counts) != 1 {
		t.Fatalf("the caches hold %v", counts)
	}
	p.post(finished.path+"/delete", nil).is(t, http.StatusOK)
	p.post(unfinished.path+"/delete", nil).is(t, http.StatusOK)
	if counts := p.innards.Cached(); slices.Max(counts) != 0 {
		t.Errorf("the caches still hold %v", counts)
	}
}
