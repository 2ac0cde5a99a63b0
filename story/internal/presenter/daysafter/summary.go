package daysafter

import (
	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Summary sums up the campaign, and passes over any set piece that is under way.
func (*Presenter) Summary(n *narrator.Narrator, view rules.View) pages.Summary {
	camp := *campOf(view)
	camp.Board = nil
	return pages.Summary{
		Rep:    camp.Origin.Rep,
		Day:    max(camp.Day, 1),
		Emoji:  n.Word("summary/sign", n.Standing(&camp)),
		Ending: presenter.Ending(n, camp.Ending),
	}
}

// Endings leaves out death, which Day One has already.
func (*Presenter) Endings() []string { return []string{string(campaign.Won), string(campaign.Stayed)} }
