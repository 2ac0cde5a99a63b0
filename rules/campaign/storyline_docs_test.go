package campaign

import (
	"testing"

	"dayone/rules/internal/manual"
)

func TestTheReferenceNamesAllThatAStorylineCanUse(t *testing.T) {
	manual.Lists(t, "Campaign moments", storyMode.Moments)
	manual.Lists(t, "Campaign traits", storyMode.Traits)
	manual.Lists(t, "Campaign checks", storyMode.Checks)
	manual.Lists(t, "Campaign effects", storyMode.Effects)
}
