package web

import "dayone/data"

const (
	lookBacksKept = 2000
	cardsKept     = 100
)

// A runCache holds something of each run in memory.
type runCache interface {
	Forget(runID string)
	ForgetAll()
	Len() int
}

func (s *server) caches() []runCache { return []runCache{s.recent, s.cards, s.lookBacks} }

// forgetWithdrawn takes a run out of every cache when it is deleted, or when less of it may be shown.
func (s *server) forgetWithdrawn(news data.News) {
	if !news.Withdrawn {
		return
	}
	for _, cache := range s.caches() {
		if news.RunID == "" {
			cache.ForgetAll()
		} else {
			cache.Forget(news.RunID)
		}
	}
}
