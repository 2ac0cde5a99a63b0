package campaign

import (
	"slices"

	"dayone/rules"
)

// A Routine is Story's standing orders for whatever is not worth a question (CH5). The zero value is the usual one.
type Routine struct {
	Searching Searching `json:"searching,omitempty"`
	Evenings  Evenings  `json:"evenings,omitempty"`
}

// Searching says what is done about a Scrounge's 7–9 (M16).
type Searching string

const (
	// Usually it is all taken, and the player is asked only if that would use the last of the light with more to find.
	searchSensibly   Searching = ""
	searchThoroughly Searching = "thorough"
	searchQuickly    Searching = "quick"
	askEverySearch   Searching = "ask"
)

// Evenings says what the chores are spent on.
type Evenings string

const (
	peopleFirst     Evenings = ""
	havenFirst      Evenings = "haven"
	askEveryEvening Evenings = "ask"
)

var (
	searchings = []Searching{searchSensibly, searchThoroughly, searchQuickly, askEverySearch}
	evenings   = []Evenings{peopleFirst, havenFirst, askEveryEvening}
)

// routineOptions offers each standing order that is not the present one.
func (g *Game) routineOptions() (options []option) {
	now := g.Routine
	add := func(group, name string, changed Routine) {
		if changed == now {
			return
		}
		facts := rules.Facts{rules.Is("searching", now.Searching), rules.Is("evenings", now.Evenings)}
		o := offer("routine", name, func(g *Game) {
			g.Routine = changed
			g.emit("orders", "changed")
			g.then(whereTo{})
		}, facts...)
		o.Group = group
		options = append(options, o)
	}
	add("searching", "search-sensibly", Routine{searchSensibly, now.Evenings})
	add("searching", "search-thoroughly", Routine{searchThoroughly, now.Evenings})
	add("searching", "search-quickly", Routine{searchQuickly, now.Evenings})
	add("searching", "search-ask", Routine{askEverySearch, now.Evenings})
	add("evenings", "people-first", Routine{now.Searching, peopleFirst})
	add("evenings", "haven-first", Routine{now.Searching, havenFirst})
	add("evenings", "evenings-ask", Routine{now.Searching, askEveryEvening})
	return options
}

// settleSearch follows the standing order for a Scrounge's 7–9, or else asks.
func (g *Game) settleSearch(s howMuch) {
	lastOfTheLight := g.Today.Light == 1 && len(g.Today.Finds) > 0
	switch order := g.Routine.Searching; {
	case order == searchQuickly:
		g.then(s.some().Then...)
	case order == searchThoroughly, order == searchSensibly && !lastOfTheLight:
		g.then(s.all().Then...)
	default:
		g.then(s)
	}
}

// A routine spends nothing that the group is about to need, unless a life or the Haven depends on it.
const (
	suppliesKeptBack = 3
	hitsThatAlarm    = 3
	woundsWorthCare  = 2
)

// routineChore returns the open chore that the standing order calls for, if there is one.
func (g *Game) routineChore(open []option) (option, bool) {
	var urgent, people, haven []rules.ChoiceID
	foodToSpare := g.Stock.Resources - len(g.ids(Person.pc))
	for _, id := range g.worstHurtFirst() {
		if p := g.person(id); p.Wounds >= woundsWorthCare && (foodToSpare > 0 || p.badlyHurt()) {
			people = append(people, treatmentID(wounds, id))
		}
	}
	for _, id := range g.ids(Person.pc) {
		urgent = append(urgent, treatmentID(infection, id))
	}
	if g.Haven.Hits >= hitsThatAlarm {
		urgent = append(urgent, "fix:haven")
	}
	if g.Stock.Supplies > suppliesKeptBack {
		haven = []rules.ChoiceID{"chore:barricade", "fix:haven", "fix:item", "fix:vehicle"}
	}
	wanted := slices.Concat(urgent, people, haven)
	if g.Routine.Evenings == havenFirst {
		wanted = slices.Concat(urgent, haven, people)
	}
	for _, id := range wanted {
		if i := slices.IndexFunc(open, func(o option) bool { return o.ID == id }); i >= 0 {
			return open[i], true
		}
	}
	return option{}, false
}
