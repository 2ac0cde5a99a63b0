package story

import (
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
)

// An Ending is one of the ways that a day can close.
type Ending struct{ ID, Label string }

// Endings lists them all, and counts the titles that they can earn.
func (l *Library) Endings() (endings []Ending, titles int) {
	distinct := map[string]bool{}
	for _, p := range l.presenters {
		collector, ok := p.(presenter.Collector)
		if !ok {
			continue
		}
		n := narrator.New(p.Book())
		for _, ending := range collector.Endings() {
			endings = append(endings, Ending{ID: ending, Label: presenter.Ending(n, ending)})
		}
		for _, topic := range n.Book.Honors {
			for _, passage := range n.Book.Script[topic] {
				distinct[n.Cast.Plain(n.Fill(passage.Paragraphs[0].Line, nil))] = true
			}
		}
	}
	return endings, len(distinct)
}
