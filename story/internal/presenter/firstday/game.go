// Package firstday is the presenter of Day One.
package firstday

import (
	"io/fs"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/script"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
)

// A Presenter presents Day One.
type Presenter struct {
	book *narrator.Book
}

var (
	_ presenter.Presenter   = (*Presenter)(nil)
	_ presenter.Interviewer = (*Presenter)(nil)
	_ presenter.Collector   = (*Presenter)(nil)
	_ presenter.Reviewer    = (*Presenter)(nil)
	_ presenter.Comparer    = (*Presenter)(nil)
	_ presenter.Pollster    = (*Presenter)(nil)
)

// Mode is Day One's only mode.
const Mode presenter.Mode = "dayone"

// folder holds the book, within a library's text.
const folder = "dayone"

// Read builds the book from a library's text.
func Read(text fs.FS) (*Presenter, error) {
	passages, err := script.Read(text, folder)
	if err != nil {
		return nil, err
	}
	style := presenter.HouseStyle("compare", "look-back", "poll")
	style.Unwelcome = []string{"wounds", "bite", "noise", "fear", "hours", "hits"}
	return &Presenter{book: &narrator.Book{Script: passages, Style: style}}, nil
}

// Name implements presenter.Presenter.
func (*Presenter) Name() string { return folder }

// Modes implements presenter.Presenter.
func (*Presenter) Modes() []presenter.Mode { return []presenter.Mode{Mode} }

// Book implements presenter.Presenter.
func (p *Presenter) Book() *narrator.Book { return p.book }

// Vocabulary implements presenter.Presenter.
func (*Presenter) Vocabulary() rules.Vocabulary { return dayone.Speak() }

// Rulebook implements presenter.Presenter.
func (*Presenter) Rulebook() []rules.Chapter { return dayone.Rulebook() }

// Start implements presenter.Presenter.
func (*Presenter) Start(_ *narrator.Narrator, from presenter.Beginning) (rules.Game, []rules.Event, error) {
	return dayone.New(from.Answers, from.Seed)
}

// Load implements presenter.Presenter.
func (*Presenter) Load(saved []byte) (rules.Game, error) { return dayone.Load(saved) }

// Identify implements presenter.Presenter.
func (p *Presenter) Identify(view rules.View) presenter.Identity {
	_, people := p.Interviewed(view)
	return presenter.Identity{Mode: Mode, Turns: dayOf(view).Decisions, Named: append([]rules.PersonID{dayone.You}, people...)}
}

// Interviewed implements presenter.Interviewer.
func (*Presenter) Interviewed(view rules.View) (answers dayone.Answers, people []rules.PersonID) {
	day := dayOf(view)
	for _, person := range day.People {
		people = append(people, person.ID)
	}
	return *day.Answers, people
}

func dayOf(view rules.View) *dayone.Day {
	day, _ := view.(*dayone.Day)
	return day
}
