package dayone

import (
	"testing"

	"dayone/rules/internal/manual"
)

func TestTheReferenceNamesAllThatAStorylineCanUse(t *testing.T) {
	manual.Lists(t, "Day One moments", storyMode.Moments)
	manual.Lists(t, "Day One traits", storyMode.Traits)
	manual.Lists(t, "Day One checks", storyMode.Checks)
	manual.Lists(t, "Day One effects", storyMode.Effects)
}
