// Package script reads the text files that hold the game's prose.
// docs/writing.md describes their format.
package script

import (
	"fmt"
	"slices"
	"strings"

	"dayone/rules"
)

// A Script is every passage, by topic, in the order written.
type Script map[string][]*Passage

// A Passage is one way of telling a topic.
type Passage struct {
	// ID survives reordering and rewording, so a saved run can remember it.
	ID    string
	Topic string
	At    Place
	// When holds the written conditions, and one for each fact that the text mentions.
	When       []rules.Condition
	Title      Line
	Paragraphs []Paragraph
	// Items is the text split at its commas, for topics under "list/".
	Items []string
	// Matters is set when the passage that fits best must be told, even if it has been told before.
	Matters bool
}

// A Place is a line of a file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// A Paragraph is a line of text and how it sits on the page.
type Paragraph struct {
	Line Line
	// Aside is the game speaking, outside the story. Joined continues the paragraph before.
	Aside, Joined bool
}

// A Line is text with slots in it.
type Line []Token

// A Token is literal text with an empty Slot, or else a Slot to be filled.
// Tokens are most of a library's memory, so those that have the same Slot share it.
type Token struct {
	Text string
	*Slot
}

// noSlot is the Slot of all literal text.
var noSlot = &Slot{}

// A Slot is what stands between braces.
type Slot struct {
	// Fact is whose name, number or word goes here, and Form which form of it.
	Fact, Form string
	// Agree is the singular and plural of the words that follow; with WordsOnly they stand alone.
	Agree     [2]string
	WordsOnly bool
	// Capital is set for a pronoun that begins a sentence where the punctuation alone does not show it.
	Capital bool

	// Include is a topic to tell in this place.
	Include string
	// List and Index pick one of the town's invented names.
	List  string
	Index int
}

// Silent reports whether the passage deliberately says nothing.
func (p *Passage) Silent() bool { return len(p.Paragraphs) == 0 && p.Title == nil }

// OnlyAsides reports whether all of the passage is the game speaking.
func (p *Passage) OnlyAsides() bool {
	return !slices.ContainsFunc(p.Paragraphs, func(p Paragraph) bool { return !p.Aside })
}

// Tokens yields every token of the title and the text.
func (p *Passage) Tokens(yield func(Token) bool) {
	lines := []Line{p.Title}
	for _, paragraph := range p.Paragraphs {
		lines = append(lines, paragraph.Line)
	}
	for _, line := range lines {
		for _, token := range line {
			if !yield(token) {
				return
			}
		}
	}
}

// Words counts the passage's words, a slot as one.
func (p *Passage) Words() int {
	var text strings.Builder
	for _, paragraph := range p.Paragraphs {
		for _, token := range paragraph.Line {
			if token.Fact != "" || token.List != "" {
				text.WriteString("slot")
			}
			text.WriteString(token.Text)
		}
		text.WriteByte(' ')
	}
	return len(strings.Fields(text.String()))
}

// splitItems reads the passage as a comma-separated list.
func (p *Passage) splitItems() {
	for token := range p.Tokens {
		for item := range strings.SplitSeq(token.Text, ",") {
			p.Items = append(p.Items, strings.TrimSpace(item))
		}
	}
}
