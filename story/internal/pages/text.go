package pages

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dayone/rules"
)

// Text is prose whose people are not yet named. Cast.Render names them.
type Text []Span

// A Span is literal text, or a person in a grammatical form.
type Span struct {
	Text   string         `json:"text,omitempty"`
	Person rules.PersonID `json:"person,omitempty"`
	// Form is "they", "them", "their" or "noun"; empty is the name.
	Form    string `json:"form,omitempty"`
	Capital bool   `json:"capital,omitempty"`
}

// Append adds literal words to a text.
func Append(text Text, words string) Text { return Join(text, Text{{Text: words}}) }

// AppendSentence adds a space to a text, and then another sentence.
func AppendSentence(text, sentence Text) Text { return Join(Append(text, " "), sentence) }

// Join appends more, running neighboring literals together. What comes after
// the end of a sentence gets a capital, so that a slot can begin one.
func Join(text, more Text) Text {
	for i, span := range more {
		last := len(text) - 1
		if i == 0 && last >= 0 && endsASentence(text[last].Text) {
			span = span.capitalized()
		}
		switch {
		case span == Span{}:
		case span.Person == "" && last >= 0 && text[last].Person == "":
			// A slot that said nothing leaves two spaces side by side.
			if strings.HasSuffix(text[last].Text, " ") {
				span.Text = strings.TrimPrefix(span.Text, " ")
			}
			text[last].Text += span.Text
		default:
			text = append(text, span)
		}
	}
	return text
}

// sentenceEnds leaves out a question or a cry inside quotation marks, which may run on: “Who?” she says.
var sentenceEnds = []string{". ", "! ", "? ", ".” ", "“"}

func endsASentence(s string) bool {
	return slices.ContainsFunc(sentenceEnds, func(end string) bool { return strings.HasSuffix(s, end) })
}

// Sentence makes a text begin with a capital, and takes any stray space off either end.
func Sentence(text Text) Text {
	if len(text) == 0 {
		return nil
	}
	last := len(text) - 1
	text[last].Text = strings.TrimRight(text[last].Text, " ")
	text[0].Text = strings.TrimLeft(text[0].Text, " ")
	if text[0] == (Span{}) {
		return Sentence(text[1:])
	}
	text[0] = text[0].capitalized()
	return text
}

// capitalized gives literal text or a pronoun a capital, and leaves a name as it was typed.
func (s Span) capitalized() Span {
	s.Text = Capitalize(s.Text)
	s.Capital = s.Form != ""
	return s
}

// Capitalize puts the first letter in upper case.
func Capitalize(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
