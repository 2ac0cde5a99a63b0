package pages

import (
	"cmp"
	"iter"
	"strings"
	"unicode"

	"dayone/rules"
)

// A Cast is the one place where a run keeps names.
type Cast map[rules.PersonID]Person

// A Person is how someone is spoken of.
type Person struct {
	Name     string   `json:"name"`
	Pronouns Pronouns `json:"pronouns,omitempty"`
	// Heir marks a survivor who has gone on in the player's place. Their name is not the player's to give away.
	Heir bool `json:"heir,omitempty"`
	// Guest is the name of another player, whose survivor this is. It is shown in place of Name, and is never stored or exported.
	Guest string `json:"-"`
	// Byname tells them from someone else of the same name.
	Byname Byname `json:"byname,omitempty"`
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

// Pronoun is the word for a grammatical form, such as "them". It is empty if there is no such form.
func Pronoun(pronouns Pronouns, form string) string { return pronounForms[pronouns][form] }

// PronounsOf is a person's pronouns, which are They unless they are She or He.
func PronounsOf(p Person) Pronouns {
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
			var before, after string
			if span.Person != "" && span.Form == "" {
				before, after = c[span.Person].Byname.around()
			}
			for _, piece := range [...]Piece{{Text: before}, c.piece(span), {Text: after}} {
				if (piece.Text != "" || piece.IsName) && !yield(piece) {
					return
				}
			}
		}
	}
}

func (c Cast) piece(span Span) Piece {
	switch {
	case span.Person == "":
		return Piece{Text: span.Text}
	case span.Form == "":
		return Piece{Text: cmp.Or(c[span.Person].Guest, c[span.Person].Name), IsName: true}
	case span.Capital:
		return Piece{Text: Capitalize(Pronoun(PronounsOf(c[span.Person]), span.Form))}
	}
	return Piece{Text: Pronoun(PronounsOf(c[span.Person]), span.Form)}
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
