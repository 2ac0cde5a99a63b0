// Package pages holds what a player reads: text, pages, menus, sheets and maps.
// It has the types and the joining of words, and no prose.
package pages

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// A Page is one turn as it was told. It is stored, and never told again, so
// the past does not change when the rules or the prose do.
type Page struct {
	// Chosen is the choice that led here; the first page has none.
	Chosen Text `json:"chosen,omitempty"`
	// Seat is whose choice it was.
	Seat       rules.Seat  `json:"seat,omitempty"`
	Title      Text        `json:"title"`
	Paragraphs []Paragraph `json:"paragraphs"`
	Rolls      []Roll      `json:"rolls,omitempty"`
	Changes    []Change    `json:"changes,omitempty"`
	Scene      Scene       `json:"scene"`
	// Glosses explain each of the game's own words that is used here for the first time.
	Glosses []Text `json:"glosses,omitempty"`
	// Opens is the time at which the page began, if its Scene has moved on to another.
	Opens string `json:"opens,omitempty"`
	// Dilemma is set if the page ends on a storyline's question. On the next, the first Answered paragraphs are what came of it.
	Dilemma  *Dilemma `json:"dilemma,omitempty"`
	Answered int      `json:"answered,omitempty"`
	// Ledger has a line for each day of a campaign that closed on this page.
	Ledger []LedgerLine `json:"ledger,omitempty"`
	// Closings is set on the last page of a game that has other seats than the owner's, and has one for each.
	Closings []Closing `json:"closings,omitempty"`
}

// A Closing is the last page as one guest reads it.
type Closing struct {
	Seat       rules.Seat  `json:"seat"`
	Ending     string      `json:"ending"`
	Title      Text        `json:"title"`
	Paragraphs []Paragraph `json:"paragraphs"`
}

// Time is the time that goes with the page's title.
func (p Page) Time() string { return cmp.Or(p.Opens, p.Scene.Time) }

// Closes reports whether the page has an ending of its own for a guest's seat.
func (p Page) Closes(seat rules.Seat) bool {
	return slices.ContainsFunc(p.Closings, func(c Closing) bool { return c.Seat == seat })
}

// For returns the page as a seat reads it.
func (p Page) For(seat rules.Seat) Page {
	for _, closing := range p.Closings {
		if closing.Seat == seat {
			p.Title, p.Paragraphs, p.Scene.Ending = closing.Title, closing.Paragraphs, closing.Ending
		}
	}
	p.Closings = nil
	return p
}

// A Paragraph is part of the story, an aside from the game, or the heading of a new scene.
type Paragraph struct {
	Text    Text `json:"text"`
	Aside   bool `json:"aside,omitempty"`
	Heading bool `json:"heading,omitempty"`
	// Footnote is set for an aside that can wait until after the options, such as the night's sums.
	Footnote bool `json:"footnote,omitempty"`
}

// A Roll is dice with a label.
type Roll struct {
	Label string `json:"label"`
	rules.Roll
}

// A Change is something gained or lost, such as "+2 food".
type Change struct {
	Text    string `json:"text"`
	Welcome bool   `json:"welcome,omitempty"`
}

// A LedgerLine is how things stood at the end of a day.
type LedgerLine struct {
	Day       int `json:"day"`
	Resources int `json:"resources"`
	Supplies  int `json:"supplies"`
	Health    int `json:"health"`
	Allies    int `json:"allies"`
}
