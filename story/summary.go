package story

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
)

// A Summary is a run in a line. It names nobody.
type Summary struct {
	// Rep is 0 for a campaign that began afresh, and Day is 0 for Day One itself.
	Rep, Day int
	// Game is the title of a scenario, which has neither.
	Game string
	// Emoji is a square for each trip and a sign for how things stand, which spoils nothing.
	Emoji string
	// Stops counts the trips, and Late those that lost time.
	Stops, Late int
	// Ending does give the story away.
	Ending string
}

// Summary sums the run up as it stands.
func (r *Run) Summary() Summary {
	view := r.view()
	if camp, ok := view.(*campaign.Camp); ok && camp.Board != nil {
		outside := *camp
		outside.Board, view = nil, &outside
	}
	n, m, view := r.telling(view)
	return m.summary(n, view)
}

func dayOneSummary(n *narrator, view rules.View) Summary {
	day, _ := view.(*dayone.Day)
	var emoji strings.Builder
	late := 0
	for _, leg := range day.Route {
		late += min(leg.Arrival-leg.Due, 1)
		emoji.WriteString(n.word("summary/trip", legFacts(leg)))
	}
	emoji.WriteString(n.word("summary/sign", n.standing(day)))
	return Summary{Rep: day.Rep, Emoji: emoji.String(), Stops: len(day.Route), Late: late, Ending: n.ending(string(day.Ending))}
}

func (n *narrator) ending(ending string) string {
	return n.word("summary/ending", rules.Facts{rules.Is("ending", ending)})
}

// An Ending is one of the ways that a day can close.
type Ending struct{ ID, Label string }

// Endings lists them all, and counts the titles that they can earn.
func (l *Library) Endings() (endings []Ending, titles int) {
	for _, ending := range dayone.Endings() {
		endings = append(endings, Ending{ID: string(ending), Label: l.narrator(firstDayBook).ending(string(ending))})
	}
	for _, ending := range []campaign.Ending{campaign.Won, campaign.Stayed} {
		endings = append(endings, Ending{ID: string(ending), Label: l.narrator(campaignBook).ending(string(ending))})
	}
	distinct := map[string]bool{}
	for _, b := range []book{firstDayBook, campaignBook} {
		n := l.narrator(b)
		for _, passage := range slices.Concat(n.script[titleTopics[0]], n.script[titleTopics[1]]) {
			distinct[n.cast.Plain(n.fill(nil, passage.Paragraphs[0].Line, nil))] = true
		}
	}
	return endings, len(distinct)
}

// titleTopics hold what a run can earn. A title goes on a public card, so Check keeps slots out of them.
var titleTopics = []string{"ending/title", "ending/epitaph"}
