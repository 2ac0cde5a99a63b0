package sim

import (
	"dayone/rules"
	"dayone/rules/board"
)

type boardMode struct{}

func (boardMode) plays(t Trial) bool  { return t.Scenario != nil }
func (boardMode) name(t Trial) string { return t.Scenario.ID }
func (boardMode) batchSize() int      { return longGamesInABatch }

func (boardMode) shows(view rules.View) bool {
	_, ok := view.(*board.Board)
	return ok
}

func (boardMode) start(t Trial, setup Setup) (rules.Game, []rules.Event, error) {
	game, events := board.New(t.Scenario, setup.Seed)
	return game, events, nil
}

func (boardMode) pick(_ planner, view rules.View, _ []rules.Choice) rules.ChoiceID {
	b, _ := view.(*board.Board)
	return b.Advise()
}

func (boardMode) count(s *Summary, events []rules.Event) {
	last, _ := events[len(events)-1].View.(*board.Board)
	if s.Board == nil {
		s.Board = &BoardSummary{WinsByStart: make([]int, last.Racing)}
	}
	s.Board.add(last, events)
}

// A BoardSummary counts games on the board.
type BoardSummary struct {
	Turns Spread `json:"turns"`
	// Clicks are the decisions, and one more for each order to a figure other than the last one ordered.
	Clicks Spread `json:"clicks"`
	// FlewOut counts the races that anyone won, and WinsByStart who did, from the left.
	FlewOut     int   `json:"flew_out"`
	WinsByStart []int `json:"wins_by_start,omitempty"`

	turns, clicks []int
}

func (s *BoardSummary) add(last *board.Board, events []rules.Event) {
	s.turns = append(s.turns, last.Turn)
	s.clicks = append(s.clicks, last.Decisions+selections(events))
	if last.Race.Holder <= 0 {
		return
	}
	s.FlewOut++
	start := last.Teams[last.Race.Holder-1].Start
	for len(s.WinsByStart) < start {
		s.WinsByStart = append(s.WinsByStart, 0)
	}
	s.WinsByStart[start-1]++
}

// selections counts the orders that went to a figure other than the last one ordered.
func selections(events []rules.Event) (count int) {
	selected := board.You
	for _, event := range events {
		who, _ := event.Facts.Get("who").(rules.People)
		if wasOrdered(event) && who[0] != selected {
			count++
			selected = who[0]
		}
	}
	return count
}

// wasOrdered reports whether a player chose an event, rather than a figure acting by itself.
func wasOrdered(event rules.Event) bool {
	if event.Kind == "attempt" || event.Kind == "take" {
		return true
	}
	deliberate := event.Facts.Get("routine") == rules.Flag(false)
	return deliberate && (event.Kind == "moved" || event.Outcome != "")
}
