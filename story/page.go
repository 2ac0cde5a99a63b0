package story

import (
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
	// Ledger has a line for each day of a campaign that closed on this page.
	Ledger []LedgerLine `json:"ledger,omitempty"`
}

// moveTo follows the story from under one title to another. Whatever has been told keeps the old one.
func (p *Page) moveTo(from, to Text) Text {
	if !slices.Equal(from, to) && p.told() {
		if p.Title == nil {
			p.Title = from
		}
		p.head(to)
	}
	return to
}

func (p *Page) told() bool {
	return slices.ContainsFunc(p.Paragraphs, func(p Paragraph) bool { return !p.Aside })
}

// trim drops a heading with nothing under it.
func (p *Page) trim() {
	if last := len(p.Paragraphs) - 1; last >= 0 && p.Paragraphs[last].Heading {
		p.Paragraphs = p.Paragraphs[:last]
	}
}

// A LedgerLine is how things stood at the end of a day.
type LedgerLine struct {
	Day       int `json:"day"`
	Resources int `json:"resources"`
	Supplies  int `json:"supplies"`
	Health    int `json:"health"`
	Allies    int `json:"allies"`
}

func ledgerLine(facts rules.Facts) LedgerLine {
	n := func(name string) int {
		value, _ := facts.Get(name).(rules.Number)
		return int(value)
	}
	return LedgerLine{n("day"), n("resources"), n("supplies"), n("health"), n("allies")}
}

// head begins a new scene partway down the page. Of two headings in a row, the later stands.
func (p *Page) head(title Text) {
	p.trim()
	p.Paragraphs = append(p.Paragraphs, Paragraph{Text: title, Heading: true})
}

// A Paragraph is part of the story, an aside from the game, or the heading of a new scene.
type Paragraph struct {
	Text    Text `json:"text"`
	Aside   bool `json:"aside,omitempty"`
	Heading bool `json:"heading,omitempty"`
}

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

// An Option is a choice in words.
type Option struct {
	ID            rules.ChoiceID
	Label, Stakes Text
	// Locked is the reason that it cannot be taken, if there is one.
	Locked  Text
	Effects []Change
	Odds    []Chance
}

// A Chance is one outcome of an option in words.
type Chance struct {
	Label string
	Tone  rules.Tone
	P     float64
}

// A Menu is one option, or several ways of doing one thing under a heading.
type Menu struct {
	Heading, Note Text
	Options       []Option
}
