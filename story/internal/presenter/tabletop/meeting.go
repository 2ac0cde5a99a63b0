package tabletop

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/narrator"
)

// newcomerFact gives a name where the fact "who" would still give a look.
const newcomerFact = "newcomer"

// meetingTopics are what Introduce adds to the rules' own vocabulary.
var meetingTopics = []string{"met"}

// Introduce keeps back the name of everyone on a board who has not been met, and returns a turn's events as they are then to be told.
// It takes the board from before the turn, which is nil if there was none.
func Introduce(n *narrator.Narrator, before *board.Board, events []rules.Event) []rules.Event {
	var after *board.Board
	seen := 0
	if before != nil && events[0].Kind != "briefing" {
		seen = len(before.Figures)
	}
	for _, event := range events {
		b := boardOf(event.View)
		if b == nil {
			continue
		}
		for i, f := range b.Figures {
			if b.WithAPlayer(f) {
				n.Meet(f.Who)
			} else if i >= seen {
				n.KeepUnnamed(f.Who, lookOf(n, b, i))
			}
		}
		after, seen = b, max(seen, len(b.Figures))
	}
	told := make([]rules.Event, len(events))
	for i, event := range events {
		told[i] = amongStrangers(n, event)
	}
	return slices.Insert(told, endOfPlay(told), meetings(n, after)...)
}

// These are the numbers of looks that are written for the members of a team, and for people who are found on the way.
const (
	looksInATeam  = 3
	looksOfLoners = 8
)

// lookOf is how the figure at an index is spoken of until it is met. Figures that enter together get different looks.
func lookOf(n *narrator.Narrator, b *board.Board, index int) string {
	f, looks := b.Figures[index], looksInATeam
	if f.Refugee || f.Is == board.Waiting {
		looks = looksOfLoners
	}
	facts := append(f.Facts(), rules.Num("side", f.Team+1), rules.Num("rank", index%looks+1))
	return n.Word("board/look", facts.Over(n.Standing(b)))
}

// amongStrangers says of an event's subject whether they have been met, and whose team they are on.
func amongStrangers(n *narrator.Narrator, event rules.Event) rules.Event {
	b := boardOf(event.View)
	who, _ := event.Facts.Get("who").(rules.People)
	if b == nil || !b.Scenario.Race || len(who) != 1 {
		return event
	}
	if i := slices.IndexFunc(b.Figures, func(f *board.Figure) bool { return f.Who == who[0] }); i >= 0 {
		event.Facts = slices.Concat(event.Facts, rules.Facts{rules.If("unmet", !n.HasMet(who[0])), rules.Num("side", b.Figures[i].Team+1)})
	}
	return event
}

// endOfPlay is the place in a turn's events at which a player is asked to decide.
func endOfPlay(events []rules.Event) int {
	if last := len(events) - 1; events[last].Kind == "your-turn" || events[last].Kind == "seats" {
		return last
	}
	return len(events)
}

// meetings has an event for each party of racers or refugees that has come close enough to be met. In a scenario, people are met by joining.
func meetings(n *narrator.Narrator, b *board.Board) (events []rules.Event) {
	if !b.Scenario.Race || b.Ending != "" {
		return nil
	}
	for team := range b.Teams {
		for _, refugees := range []bool{false, true} {
			var party []rules.PersonID
			for _, f := range b.Figures {
				if f.Team == team && f.Refugee == refugees && f.Is != board.Waiting && !n.HasMet(f.Who) && b.InTalkingRange(f) {
					party = append(party, f.Who)
				}
			}
			// The narrator names no more than this many in a list.
			for some := range slices.Chunk(party, looksInATeam) {
				facts := rules.Facts{rules.Who("who", some...), rules.Who(newcomerFact, some...), rules.If("refugee", refugees), rules.Num("side", team+1)}
				events = append(events, rules.Event{Kind: "met", View: b, Facts: facts})
			}
		}
	}
	return events
}
