package presenter

import (
	"fmt"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/rules/script"
)

// A Storyteller is a Presenter whose mode plays storylines.
type Storyteller interface {
	// StoryMode is what storylines call its mode.
	StoryMode() scene.ModeName
	// StoryState is what a game keeps for its storylines.
	StoryState(rules.View) *scene.State
	// WithStorylines returns a presenter like it that plays another shelf.
	WithStorylines(*scene.Shelf) Presenter
	// CheckStorylines lists the mistakes in the scenes that it plays.
	CheckStorylines() []error
	// Moved tells someone whose text is from before storylines where its scenes have gone.
	Moved() []string
}

// Moved names each file that has passages under a family of topics that storylines have taken over.
func Moved(text script.Script, mode scene.ModeName, families ...string) []string {
	var notes []string
	for topic, passages := range text {
		family, _, _ := strings.Cut(topic, "/")
		if !slices.Contains(families, family) {
			continue
		}
		for _, passage := range passages {
			notes = append(notes, fmt.Sprintf("%s: its %s/… passages and their options have moved to rules/storylines/%s, "+
				"one file a storyline: see docs/world.md, and check your own with --stories", passage.At.File, family, mode))
		}
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}
