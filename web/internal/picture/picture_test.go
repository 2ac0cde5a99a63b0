package picture

import (
	"slices"
	"strings"
	"testing"

	"dayone/rules/scene"
	"dayone/story"
)

func TestEveryPictureThatAStorylineCanNameIsDrawn(t *testing.T) {
	bare := Draw(story.Scene{Place: "school"}).SVG(0, "")
	for _, name := range scene.Pictures() {
		if Draw(story.Scene{Place: "school", Prop: string(name)}).SVG(0, "") == bare {
			t.Errorf("%q adds nothing", name)
		}
	}
	if len(props) != len(scene.Pictures()) {
		t.Errorf("there are %d props for %d names", len(props), len(scene.Pictures()))
	}
}

func TestEveryLookHasItsOwnSilhouette(t *testing.T) {
	var seen [][]Stroke
	for _, head := range story.Headgear() {
		for _, trapping := range story.Trappings() {
			strokes := Strokes(head + "-" + trapping)
			if slices.ContainsFunc(seen, func(other []Stroke) bool { return slices.Equal(other, strokes) }) {
				t.Errorf("%s-%s looks like another", head, trapping)
			}
			seen = append(seen, strokes)
		}
	}
}

func TestAHouseholdIsDrawnAsItself(t *testing.T) {
	for party, want := range map[string]string{
		"adult baby child dog": "carrying stand dog",
		"wheelchair baby":      "seated bundle",
		"cane baby teen":       "cane carrying",
		"adult elder cat":      "stand stooped cat",
	} {
		var poses []string
		for _, f := range slices.Backward(Draw(story.Scene{Party: strings.Fields(party)}).Figures) {
			poses = append(poses, f.Pose)
		}
		if got := strings.Join(poses, " "); got != want {
			t.Errorf("%s is drawn as %s, not %s", party, got, want)
		}
	}
}

func TestAPageFromBeforePartiesWereListedStillShowsEveryone(t *testing.T) {
	if got := len(Draw(story.Scene{Adults: 2, Children: 3}).Figures); got != 6 {
		t.Errorf("there are %d figures", got)
	}
}

func TestAHavenShowsEachImprovementAndEachHit(t *testing.T) {
	for _, indoors := range []bool{false, true} {
		haven := story.Scene{Place: "haven-barn", Indoors: indoors}
		seen := map[string]bool{Draw(haven).SVG(0, ""): true}
		for i := range sampleFixtures {
			haven.Improved = sampleFixtures[:i+1]
			seen[Draw(haven).SVG(0, "")] = true
		}
		for haven.Hits = 1; haven.Hits <= 4; haven.Hits++ {
			seen[Draw(haven).SVG(0, "")] = true
		}
		if len(seen) != 10 {
			t.Errorf("indoors %v: ten states give %d pictures", indoors, len(seen))
		}
	}
}
