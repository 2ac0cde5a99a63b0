package storylines_test

import (
	"slices"
	"testing"

	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/storylines"
)

func TestTheGamesOwnStorylinesHaveNoMistakes(t *testing.T) {
	shelf, err := storylines.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range slices.Concat(shelf.Check(dayone.ModeName, campaign.ModeName), dayone.CheckStorylines(shelf), campaign.CheckStorylines(shelf)) {
		t.Error(problem)
	}
}
