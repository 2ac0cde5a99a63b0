package campaign

import (
	"os"
	"testing"

	"dayone/rules/internal/manual"
)

func TestTheReferenceNamesAllThatAStorylineCanUse(t *testing.T) {
	page, err := os.ReadFile("../../docs/storylines.md")
	if err != nil {
		t.Fatal(err)
	}
	manual.Lists(t, page, "Campaign moments", storyMode.Moments)
	manual.Lists(t, page, "Campaign traits", storyMode.Traits)
	manual.Lists(t, page, "Campaign checks", storyMode.Checks)
	manual.Lists(t, page, "Campaign effects", storyMode.Effects)
}
