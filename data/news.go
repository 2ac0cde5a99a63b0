package data

import "sync/atomic"

// News is word that a run has changed, for whoever is watching it. With no RunID it is of every run.
type News struct {
	RunID string `json:"run"`
	// Withdrawn is set if less may be shown than before, and otherwise there is a new page.
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// Listen sets who hears the news: this store's, and on PostgreSQL that of every other server too. They must not block.
func (s *Store) Listen(hear func(News)) { s.news.listener.Store(&hear) }

type grapevine struct{ listener atomic.Pointer[func(News)] }

func (g *grapevine) spread(news ...News) {
	if hear := g.listener.Load(); hear != nil {
		for _, item := range news {
			(*hear)(item)
		}
	}
}
