package dayone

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
	manual.Lists(t, page, "Day One moments", storyMode.Moments)
	manual.Lists(t, page, "Day One traits", storyMode.Traits)
	manual.Lists(t, page, "Day One checks", storyMode.Checks)
	manual.Lists(t, page, "Day One effects", storyMode.Effects)
}
