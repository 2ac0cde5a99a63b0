package tabletop

import (
	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
)

// Briefing returns the events with which a board's game opened.
func Briefing(b *board.Board) []rules.Event {
	_, events := board.New(b.Scenario, dice.Seed{})
	return events
}
