package story

import (
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"

	"dayone/rules"
	"dayone/story/internal/pages"
)

// A Cast is the one place where a run keeps names.
type Cast map[rules.PersonID]Person

// Render puts the cast's names and pronouns into stored text.
func (c Cast) Render(text Text) iter.Seq[Piece] { return pages.Cast(c).Render(text) }

// Plain renders text where there is no markup to isolate a name with.
func (c Cast) Plain(text Text) string { return pages.Cast(c).Plain(text) }

// largestCast is many times what play has ever produced.
const largestCast = 2_000

var personID = regexp.MustCompile(`^[a-z][a-z0-9-]{0,59}$`)

// tidy treats the names in a file as it would typed ones.
func (c Cast) tidy() error {
	if len(c) > largestCast {
		return fmt.Errorf("cast: it has more than %d people", largestCast)
	}
	for _, id := range slices.Sorted(maps.Keys(c)) {
		person := c[id]
		name, err := TidyName(person.Name)
		switch {
		case !personID.MatchString(string(id)):
			return fmt.Errorf("cast: %.70q is not a person's id", id)
		case err != nil:
			return fmt.Errorf("cast.%s: %w", id, err)
		case !person.Byname.Valid():
			return fmt.Errorf("cast.%s: %.70q is not a byname", id, person.Byname)
		case person.Pronouns != "" && person.Pronouns != pages.PronounsOf(person):
			return fmt.Errorf("cast.%s: the pronouns %.70q are not %q, %q or %q", id, person.Pronouns, She, He, They)
		}
		person.Name = name
		c[id] = person
	}
	return nil
}
