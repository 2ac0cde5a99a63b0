package sim

import (
	"dayone/rules"
	"dayone/rules/board"
)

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
	clicks, selected := last.Decisions, board.You
	for _, e := range events {
		ordered := e.Kind == "attempt" || e.Kind == "take" || e.Facts.Get("routine") == rules.Flag(false) && (e.Kind == "moved" || e.Outcome != "")
		if who, _ := e.Facts.Get("who").(rules.People); ordered && who[0] != selected {
			clicks, selected = clicks+1, who[0]
		}
	}
	s.turns, s.clicks = append(s.turns, last.Turn), append(s.clicks, clicks)
	if holder := last.Race.Holder; holder > 0 {
		s.FlewOut++
		for start := last.Teams[holder-1].Start; len(s.WinsByStart) < start; {
			s.WinsByStart = append(s.WinsByStart, 0)
		}
		s.WinsByStart[last.Teams[holder-1].Start-1]++
	}
}
