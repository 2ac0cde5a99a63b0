package firstday

import (
	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Summary implements presenter.Presenter.
func (*Presenter) Summary(n *narrator.Narrator, view rules.View) pages.Summary {
	day := dayOf(view)
	summary := pages.Summary{Rep: day.Rep, Stops: len(day.Route), Ending: presenter.Ending(n, day.Ending)}
	for _, leg := range day.Route {
		summary.Late += min(leg.Arrival-leg.Due, 1)
		summary.Emoji += n.Word("summary/trip", legFacts(day, leg))
	}
	summary.Emoji += n.Word("summary/sign", n.Standing(day))
	return summary
}

// Endings implements presenter.Collector.
func (*Presenter) Endings() []string { return rules.WordsOf(dayone.Endings()) }
