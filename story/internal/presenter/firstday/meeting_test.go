package firstday

import (
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// The side by side and the polls tell such a label again after the day is over, when the day's other facts have gone.
func TestAMeetingsOptionsNameOnlyThePlayerAndWhomTheyMet(t *testing.T) {
	shelf, err := storylines.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	book := shelf.AddProse(dayone.ModeName, nil)
	meetings := []scene.Moment{"road", "street", "site", "crossing", "traces", "remains", "hearsay"}
	for _, storyline := range shelf.All() {
		if storyline.Mode != dayone.ModeName || !slices.ContainsFunc(meetings, storyline.BeginsAt) {
			continue
		}
		known := []string{"you"}
		if len(storyline.Roles) > 0 {
			known = append(known, string(storyline.Roles[0].Name))
		}
		for _, option := range storyline.Scenes[0].Options {
			for _, condition := range book["choice/"+option.Topic()][0].When {
				if condition.Op == rules.Named && !slices.Contains(known, condition.Fact) {
					t.Errorf("%s names %s", option.Topic(), condition.Fact)
				}
			}
		}
	}
}
