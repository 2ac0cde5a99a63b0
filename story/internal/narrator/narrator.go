// Package narrator turns events and choices into text, from a book of passages.
// It knows no mode: whatever differs between modes comes to it in a Style or a Treatment.
package narrator

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/script"
	"dayone/story/internal/pages"
)

// Memory is what a narrator keeps between turns.
type Memory struct {
	// Seed names the town and its people, and picks among equal passages. The dice cannot be worked out from it.
	Seed dice.Seed `json:"seed"`
	// Told lists recent passages, oldest first.
	Told []string `json:"told,omitempty"`
	// TitledBy is the topic that gave a title to the scene now in play. Its later pages keep that title.
	TitledBy string `json:"titled_by,omitempty"`
	// Answers has the way that was taken through each of the storylines' scenes, by its topic.
	Answers map[string]string `json:"answers,omitempty"`
	// Glossed lists the units that have been explained.
	Glossed []string `json:"glossed,omitempty"`
	// Unmet has the words for each person whose name the player has yet to learn, such as "a tall man in scrubs".
	Unmet map[rules.PersonID]string `json:"unmet,omitempty"`
}

// MostRemembered is how many passages a Memory holds.
const MostRemembered = 400

// A Narrator tells one run.
type Narrator struct {
	Memory
	// Book is the one that it is reading from, which can change in the middle of a run.
	Book *Book
	// Cast gains a name whenever the text first mentions someone.
	Cast pages.Cast
	// Listener is set only while the prose is being checked.
	Listener Listener

	// unglossed lists the units that have been put into words since the last page, and not yet explained.
	unglossed []string

	lastView  rules.View
	lastFacts rules.Facts
}

// A Listener hears which passages a narrator picks.
type Listener interface {
	// Picked is called for every topic that is asked for. The passage is nil if none fits.
	Picked(topic string, passage *script.Passage, facts rules.Facts)
	// Told is called for each passage of the story that has words of its own.
	Told(passage *script.Passage, facts rules.Facts)
}

// New makes a narrator that remembers nothing and knows nobody.
func New(book *Book) *Narrator { return &Narrator{Book: book, Cast: pages.Cast{}} }

// Understudy returns a narrator who would tell things just as this one would now, and whose telling this one does not remember.
func (n *Narrator) Understudy() *Narrator {
	other := *n
	other.Told, other.Unmet = slices.Clone(n.Told), maps.Clone(n.Unmet)
	return &other
}

// Standing is a view's facts. The last are kept, since it is nearly always the same view.
func (n *Narrator) Standing(view rules.View) rules.Facts {
	if n.lastView != view {
		n.lastView, n.lastFacts = view, slices.Clip(factsOf(view))
	}
	return n.lastFacts
}

func factsOf(view rules.View) rules.Facts {
	if large, ok := view.(rules.LargeView); ok {
		return large.FactsOnDemand()
	}
	return view.Facts()
}
