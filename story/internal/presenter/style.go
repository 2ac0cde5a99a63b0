package presenter

import (
	"dayone/rules"
	"dayone/story/internal/household"
	"dayone/story/internal/narrator"
)

// HouseStyle is what all the books have in common, with the families of labels that one presenter adds.
func HouseStyle(labels ...string) narrator.Style {
	return narrator.Style{
		Labels:  append([]string{"caption", "gloss", "map", "moment", "panel", "sheet", "summary", "time"}, labels...),
		Closing: "end",
		Honors:  []string{"ending/title", "ending/epitaph"},
		Traits:  household.Traits,
	}
}

// Ending is the name of a way that a game can close.
func Ending[T ~string](n *narrator.Narrator, ending T) string {
	return n.Word("summary/ending", rules.Facts{rules.Is("ending", ending)})
}
