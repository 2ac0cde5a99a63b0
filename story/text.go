package story

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func (t Text) literal(s string) Text { return t.join(Text{{Text: s}}) }

// join appends more, running neighboring literals together. What comes after
// the end of a sentence gets a capital, so that a slot can begin one.
func (t Text) join(more Text) Text {
	for i, span := range more {
		last := len(t) - 1
		if i == 0 && last >= 0 && endsASentence(t[last].Text) {
			span = span.capitalized()
		}
		switch {
		case span == Span{}:
		case span.Person == "" && last >= 0 && t[last].Person == "":
			if strings.HasSuffix(t[last].Text, " ") {
				span.Text = strings.TrimPrefix(span.Text, " ") // left by a slot that said nothing
			}
			t[last].Text += span.Text
		default:
			t = append(t, span)
		}
	}
	return t
}

// A question or a cry inside quotation marks may run on: “Who?” she says.
func endsASentence(s string) bool {
	return slices.ContainsFunc([]string{". ", "! ", "? ", ".” ", "“"}, func(end string) bool { return strings.HasSuffix(s, end) })
}

// capitalized begins with a capital, and has no stray space at either end.
func (t Text) capitalized() Text {
	if len(t) == 0 {
		return nil
	}
	last := len(t) - 1
	t[last].Text = strings.TrimRight(t[last].Text, " ")
	t[0].Text = strings.TrimLeft(t[0].Text, " ")
	if t[0] == (Span{}) {
		return t[1:].capitalized()
	}
	t[0] = t[0].capitalized()
	return t
}

// capitalized leaves a name as it was typed.
func (s Span) capitalized() Span {
	s.Text, s.Capital = capitalize(s.Text), s.Form != ""
	return s
}

func capitalize(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
