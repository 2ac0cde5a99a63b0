package main

import (
	"strings"
	"testing"

	"dayone/rules/board"
	"dayone/story"
)

func TestCheckNamesOnlyTheScenarioThatItCouldNotSettle(t *testing.T) {
	said := describeUnsettled([]*story.Scenario{
		{Rules: &board.Scenario{ID: "bakery"}},
		{Rules: &board.Scenario{ID: "maze", Unsettled: true, Settings: board.Settings{Limit: 4}}},
	})
	if !strings.HasPrefix(said, "maze may be impossible: no way was found to win it in 4 turns") || strings.Contains(said, "bakery") {
		t.Errorf("it says %q", said)
	}
}
