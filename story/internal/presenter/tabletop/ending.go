package tabletop

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
)

// These are the endings of a seat that shared a scenario, and whose people had no part in how it came out.
const (
	leftBehind = "left-behind"
	fell       = "fell"
)

// closingTopics are what EndFor adds to the rules' own vocabulary.
var closingTopics = slices.Concat([]string{"fate"}, rules.Under("finale", leftBehind, fell), rules.Under("end", leftBehind, fell))

// EndFor returns a turn's events with any ending among them as it is for one seat. A board inside a campaign has only the one.
func EndFor(seat rules.Seat, events []rules.Event) []rules.Event {
	b := boardOf(events[len(events)-1].View)
	if b == nil || b.Ending == "" || b.Hosted {
		return events
	}
	fate := b.FateOf(seat)
	ending, facts := endingOf(b, fate), factsOf(seat, fate)
	var told []rules.Event
	for _, event := range events {
		if event.Kind == "finale" || event.Kind == "end" {
			event.Detail = ending
			event.Facts = facts.Over(event.Facts)
		}
		told = append(told, event)
		sharesTheFinale := !b.Scenario.Race && len(b.Guests()) > 0 && ending == string(b.Ending)
		if event.Kind == "finale" && sharesTheFinale && b.Ending != board.Killed {
			told = append(told, rules.Event{Kind: "fate", View: event.View, Facts: facts})
		}
	}
	return told
}

// endingOf names the finale and the title that a fate gets.
func endingOf(b *board.Board, fate board.Fate) string {
	switch {
	case b.Scenario.Race || len(b.Guests()) == 0 || fate.Ending == board.Killed || len(fate.Safe) > 0:
		return string(fate.Ending)
	case len(fate.Left) == 0:
		return fell
	case fate.Ending == board.Won:
		return leftBehind
	}
	return string(fate.Ending)
}

func factsOf(seat rules.Seat, fate board.Fate) rules.Facts {
	escaped, stayed := slices.Contains(fate.Safe, fate.Self), slices.Contains(fate.Left, fate.Self)
	return rules.Facts{
		rules.Who("self", board.PlayerAt(seat)),
		rules.Is("ending", fate.Ending),
		rules.If("escaped", escaped),
		rules.If("stayed", stayed),
		rules.If("died", !escaped && !stayed),
		rules.Who("ours", peopleOf(fate.Safe)...),
		rules.Who("stranded", peopleOf(fate.Left)...),
	}
}

func peopleOf(figures []*board.Figure) (ids []rules.PersonID) {
	for _, f := range figures {
		ids = append(ids, f.Who)
	}
	return ids
}
