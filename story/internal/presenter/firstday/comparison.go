package firstday

import (
	"cmp"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Compare implements presenter.Comparer.
func (p *Presenter) Compare(mine, theirs presenter.Telling) pages.Comparison {
	myDay, theirDay := dayOf(mine.View), dayOf(theirs.View)
	how, shared, partedAt := parting(myDay.Route, theirDay.Route)
	c := pages.Comparison{
		Town:    p.Town(mine.Narrator, myDay),
		Rival:   p.Town(theirs.Narrator, theirDay),
		Hours:   sideBySide(mine, theirs, partedAt),
		Parting: mine.Narrator.Word("compare/parting", rules.Facts{rules.Is("how", how), rules.Num("shared", shared)}),
	}
	for _, myMeeting := range myDay.Meetings() {
		for _, theirMeeting := range theirDay.Meetings() {
			if myMeeting.ID == theirMeeting.ID {
				c.Forks = append(c.Forks, pages.Fork{
					Title: p.meetingTitle(mine.Narrator, myMeeting),
					Ways:  [2]pages.Text{p.wayTaken(mine.Narrator, myMeeting), p.wayTaken(theirs.Narrator, theirMeeting)},
				})
			}
		}
	}
	return c
}

// sideBySide lists, in order, each hour in which either player got somewhere.
func sideBySide(mine, theirs presenter.Telling, partedAt int) []pages.Hour {
	hours := map[int]pages.Hour{}
	reached := map[int]dayone.Site{}
	for side, player := range []presenter.Telling{mine, theirs} {
		day := dayOf(player.View)
		timeline := stops(player.Narrator, day)
		for i, leg := range slices.Concat([]dayone.Leg{{To: day.Began()}}, day.Route) {
			hour := hours[leg.Arrival]
			hour.Clock = leg.Arrival
			hour.Stops[side] = timeline[i]
			hour.Together = i > 0 && reached[leg.Arrival] == leg.To
			hour.Parted = leg.Arrival == partedAt
			hours[leg.Arrival] = hour
			reached[leg.Arrival] = leg.To
		}
	}
	return slices.SortedFunc(maps.Values(hours), func(a, b pages.Hour) int { return cmp.Compare(a.Clock, b.Clock) })
}

// parting finds the first trip that differs, after so many that did not, and the hour that it showed.
func parting(a, b []dayone.Leg) (how string, shared, clock int) {
	for i := range min(len(a), len(b)) {
		clock = min(a[i].Arrival, b[i].Arrival)
		switch {
		case a[i].To != b[i].To:
			return "place", i, clock
		case a[i].Arrival != b[i].Arrival:
			return "hour", i, clock
		}
	}
	if len(a) < len(b) {
		a, b = b, a
	}
	if len(a) == len(b) {
		return "never", len(b), -1
	}
	return "stopped", len(b), a[len(b)].Arrival
}

// Crossings implements presenter.Comparer.
func (p *Presenter) Crossings(run presenter.Telling) (crossings []pages.Crossing) {
	day := dayOf(run.View)
	for _, c := range day.Crossings {
		at := c.Sighting.At
		crossing := pages.Crossing{Who: c.Who, What: run.Narrator.Sentence("compare/crossing", rules.Facts{
			rules.Who("you", dayone.You), rules.Who("who", c.Who), rules.Is("how", c.How),
			rules.Is("place", at.Kind), rules.Num("number", at.N), rules.Num("clock", c.Sighting.Hour),
		})}
		if taken := day.WayTaken(c); taken.Way != "" {
			crossing.Did = p.wayTaken(run.Narrator, taken)
		}
		crossings = append(crossings, crossing)
	}
	return crossings
}
