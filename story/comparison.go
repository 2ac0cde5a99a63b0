package story

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
)

// A Comparison is two finished days in one outbreak. In each pair, the
// first belongs to the run that was asked, and is rendered with its cast.
type Comparison struct {
	// Town has the first day's trips, and Rival the second's.
	Town  Town
	Rival Town
	// Parting says where the days stopped being the same. It names nobody.
	Parting string
	Hours   []Hour
	Forks   []Fork
}

// An Hour is one in which either player got somewhere.
type Hour struct {
	Clock int
	// A Stop with no Place is a player who was between places.
	Stops [2]Stop
	// Together is the same place at the same hour, and so the same dice.
	Together, Parted bool
}

// A Fork is an encounter that both players had.
type Fork struct {
	Title string
	Ways  [2]Text
}

// Compare sets another run of the same outbreak beside this one.
func (r *Run) Compare(other *Run) Comparison {
	c := Comparison{Town: r.Town(), Rival: other.Town()}
	var days [2]*dayone.Day
	hours, sites := map[int]Hour{}, map[int]dayone.Site{}
	for side, run := range []*Run{r, other} {
		days[side], _ = run.view().(*dayone.Day)
		stops := run.narrator.stops(days[side])
		for i, leg := range slices.Concat([]dayone.Leg{{To: days[side].Began()}}, days[side].Route) {
			hour := hours[leg.Arrival]
			hour.Clock, hour.Stops[side], hour.Together = leg.Arrival, stops[i], i > 0 && sites[leg.Arrival] == leg.To
			hours[leg.Arrival], sites[leg.Arrival] = hour, leg.To
		}
	}
	how, stop, clock := parting(days[0].Route, days[1].Route)
	c.Parting = r.narrator.word("compare/parting", rules.Facts{rules.Is("how", how), rules.Num("shared", stop)})
	for _, at := range slices.Sorted(maps.Keys(hours)) {
		hour := hours[at]
		hour.Parted = at == clock
		c.Hours = append(c.Hours, hour)
	}
	for _, mine := range days[0].Meetings() {
		for _, theirs := range days[1].Meetings() {
			if mine.ID == theirs.ID {
				c.Forks = append(c.Forks, Fork{r.narrator.meetingTitle(mine), [2]Text{r.narrator.way(mine), other.narrator.way(theirs)}})
			}
		}
	}
	return c
}

// parting finds the first trip that differs, after so many that did not, and the hour that it showed.
func parting(a, b []dayone.Leg) (how string, shared, clock int) {
	for i := range min(len(a), len(b)) {
		switch clock = min(a[i].Arrival, b[i].Arrival); {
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

func (n *narrator) meetingTitle(m dayone.Meeting) string {
	for _, passage := range n.script["dilemma/"+m.ID] {
		if passage.Title != nil {
			return n.cast.Plain(n.fill(nil, passage.Title, nil))
		}
	}
	return m.ID
}

// way is the label of the option taken, whoever was there to see it.
func (n *narrator) way(m dayone.Meeting) Text {
	passages := n.script["choice/"+m.ID+"/"+m.Way]
	if len(passages) == 0 {
		return Text{{Text: m.Way}}
	}
	return n.fill(nil, passages[0].Paragraphs[0].Line, rules.Facts{rules.Who("stranger", m.Who)}).capitalized()
}
