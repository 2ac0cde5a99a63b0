package narrator

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
	"dayone/story/internal/pages"
)

// A Book is a mode's passages, and the conventions that they are written to.
type Book struct {
	Script script.Script
	Style
}

// A Style is what a narrator must be told about a mode. A family is the part of a topic before its first slash.
type Style struct {
	// Labels are the families that the mode's presenter looks up, and that are never told for an event.
	Labels []string
	// Abridgments are the families that a Treatment may name.
	Abridgments []string
	// Closing is the family whose titles name the whole run, and so head the page wherever they fall on it.
	Closing string
	// Honors are the topics of the titles that a run can earn, which are shown in public.
	Honors []string
	// Unwelcome lists the amounts that nobody wants more of.
	Unwelcome []string
	// Footnotes are the kinds of event that are only bookkeeping.
	Footnotes []string
	// Introductions are the facts that tell the player who somebody is. Whoever is named by one has been met.
	Introductions []string
	// Traits says what can be told about someone from their id.
	Traits func(rules.PersonID) Traits
}

// Traits decide how someone is named and spoken of.
type Traits struct {
	// Names is the list that their name comes from, if it does not go by their pronouns.
	Names string
	// Pronouns are set if they are not left to chance.
	Pronouns pages.Pronouns
}

// ownLabels are the families that the narrator itself looks up, in any book.
var ownLabels = []string{"choice", "chosen", "list", "locked", "odds", "roll", "rulebook", "title", "unit", "warning", "word"}

// brief is the family that tells a minor event in a clause.
const brief = "brief"

// IsLabel reports whether a topic is looked up by code, rather than told for an event.
func (b *Book) IsLabel(topic string) bool {
	family, _, _ := strings.Cut(topic, "/")
	return slices.Contains(ownLabels, family) || slices.Contains(b.Labels, family)
}

// ShortForms lists the families under which an event's topic may be told in fewer words.
func (b *Book) ShortForms() []string { return append([]string{brief}, b.Abridgments...) }

// Has reports whether anything is written for a topic.
func (b *Book) Has(topic string) bool { return len(b.Script[topic]) > 0 }

// fits reports whether any passage of a topic can be told with these facts.
func (b *Book) fits(topic string, facts rules.Facts) bool {
	return slices.ContainsFunc(b.Script[topic], func(p *script.Passage) bool { return p.Fit(facts.Get) >= 0 })
}

func (b *Book) closes(topic string) bool { return strings.HasPrefix(topic, b.Closing+"/") }

func (b *Book) traitsOf(id rules.PersonID) Traits {
	if b.Traits == nil {
		return Traits{}
	}
	return b.Traits(id)
}
