package story

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
)

// A Cast is the one place where a run keeps names.
type Cast map[rules.PersonID]Person

// A Person is how someone is spoken of.
type Person struct {
	Name     string   `json:"name"`
	Pronouns Pronouns `json:"pronouns,omitempty"`
	// Heir marks a survivor who has gone on in the player's place. Their name is not the player's to give away.
	Heir bool `json:"heir,omitempty"`
}

// Pronouns is "she", "he" or "they". Empty means "they".
type Pronouns string

// The pronouns.
const (
	She  Pronouns = "she"
	He   Pronouns = "he"
	They Pronouns = "they"
)

var pronounForms = map[Pronouns]map[string]string{
	She:  {"they": "she", "them": "her", "their": "her", "noun": "woman"},
	He:   {"they": "he", "them": "him", "their": "his", "noun": "man"},
	They: {"they": "they", "them": "them", "their": "their", "noun": "person"},
}

func (p Person) pronouns() Pronouns {
	if p.Pronouns == She || p.Pronouns == He {
		return p.Pronouns
	}
	return They
}

// A Piece is text ready to show. A name is the player's own text, and must be
// isolated so that a right-to-left one does not reorder its sentence.
type Piece struct {
	Text   string
	IsName bool
}

// Render puts the cast's names and pronouns into stored text.
func (c Cast) Render(text Text) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for _, span := range text {
			if !yield(c.piece(span)) {
				return
			}
		}
	}
}

func (c Cast) piece(span Span) Piece {
	switch {
	case span.Person == "":
		return Piece{Text: span.Text}
	case span.Form == "":
		return Piece{Text: c[span.Person].Name, IsName: true}
	case span.Capital:
		return Piece{Text: capitalize(pronounForms[c[span.Person].pronouns()][span.Form])}
	}
	return Piece{Text: pronounForms[c[span.Person].pronouns()][span.Form]}
}

// Plain renders text where there is no markup to isolate a name with.
func (c Cast) Plain(text Text) string {
	if len(text) == 1 && text[0].Person == "" {
		return text[0].Text
	}
	var out strings.Builder
	for piece := range c.Render(text) {
		if piece.IsName && strings.ContainsFunc(piece.Text, rightToLeft) {
			piece.Text = "\u2068" + piece.Text + "\u2069"
		}
		out.WriteString(piece.Text)
	}
	return out.String()
}

func rightToLeft(r rune) bool {
	return unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
}

// introduce names someone who has no name yet, unlike anyone else in the cast.
func (n *narrator) introduce(id rules.PersonID) {
	person := n.cast[id]
	if person.Name != "" {
		return
	}
	seed := n.Seed.Derive("name/" + string(id))
	row, _, _ := strings.Cut(string(id), "-")
	if person.Pronouns = cmp.Or(person.Pronouns, map[string]Pronouns{"man": He, "woman": She}[row]); person.Pronouns == "" {
		person.Pronouns = []Pronouns{She, He, She, He, She, He, She, He, They}[seed.Rand().IntN(9)]
	}
	var taken []string
	for _, other := range n.cast {
		taken = append(taken, other.Name)
	}
	person.Name = unusedName(n.names("names", id, person), seed.Derive("pick"), taken)
	n.cast[id] = person
}

// passOn makes the heir the player's survivor.
func (n *narrator) passOn(heir rules.PersonID) {
	n.introduce(dayone.You)
	n.introduce(heir)
	successor := n.cast[heir]
	successor.Heir = true
	n.cast[campaign.Late], n.cast[dayone.You] = n.cast[dayone.You], successor
	delete(n.cast, heir)
}

// names is the list of a kind that suits someone.
func (n *narrator) names(kind string, id rules.PersonID, person Person) []string {
	if id == dayone.ThePet {
		return n.list(kind + "/pet")
	}
	return n.list(kind + "/" + string(person.pronouns()))
}

func unusedName(names []string, seed dice.Seed, taken []string) string {
	order := seed.Rand().Perm(len(names))
	unused := slices.IndexFunc(order, func(i int) bool {
		return !slices.ContainsFunc(taken, func(name string) bool { return strings.EqualFold(name, names[i]) })
	})
	return names[order[max(unused, 0)]]
}

var askedAbout = regexp.MustCompile(`^(you|late|partner|other|pet|child-[1-8]|player-[1-4])$`)

// isInvented is anyone whose name no player typed.
func isInvented(id rules.PersonID) bool { return !askedAbout.MatchString(string(id)) }
