// Package firstday is the presenter of Day One.
package firstday

import (
	"io/fs"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/script"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
)

// A Presenter presents Day One.
type Presenter struct {
	// book is the text and the prose of the storylines together.
	book  *narrator.Book
	text  script.Script
	shelf *scene.Shelf
}

var (
	_ presenter.Presenter   = (*Presenter)(nil)
	_ presenter.Interviewer = (*Presenter)(nil)
	_ presenter.Storyteller = (*Presenter)(nil)
	_ presenter.Collector   = (*Presenter)(nil)
	_ presenter.Reviewer    = (*Presenter)(nil)
	_ presenter.Comparer    = (*Presenter)(nil)
	_ presenter.Pollster    = (*Presenter)(nil)
)

// Mode is Day One's only mode.
const Mode presenter.Mode = "dayone"

// folder holds the book, within a library's text.
const folder = "dayone"

// Read builds the book from a library's text and its storylines.
func Read(text fs.FS, shelf *scene.Shelf) (*Presenter, error) {
	passages, err := script.Read(text, folder)
	if err != nil {
		return nil, err
	}
	style := presenter.HouseStyle("compare", "look-back", "poll", "wrong")
	style.Unwelcome = []string{"wounds", "bite", "noise", "fear", "hours", "hits"}
	return newPresenter(passages, style, shelf), nil
}

func newPresenter(text script.Script, style narrator.Style, shelf *scene.Shelf) *Presenter {
	return &Presenter{book: &narrator.Book{Script: shelf.AddProse(dayone.ModeName, text), Style: style}, text: text, shelf: shelf}
}

// StoryMode implements presenter.Storyteller.
func (*Presenter) StoryMode() scene.ModeName { return dayone.ModeName }

// StoryState implements presenter.Storyteller.
func (*Presenter) StoryState(view rules.View) *scene.State { return &dayOf(view).Story }

// WithStorylines implements presenter.Storyteller.
func (p *Presenter) WithStorylines(shelf *scene.Shelf) presenter.Presenter {
	return newPresenter(p.text, p.book.Style, shelf)
}

// CheckStorylines implements presenter.Storyteller.
func (p *Presenter) CheckStorylines() []error { return dayone.CheckStorylines(p.shelf) }

// Moved implements presenter.Storyteller.
func (p *Presenter) Moved() []string { return presenter.Moved(p.text, dayone.ModeName, "dilemma") }

// Name implements presenter.Presenter.
func (*Presenter) Name() string { return folder }

// Modes implements presenter.Presenter.
func (*Presenter) Modes() []presenter.Mode { return []presenter.Mode{Mode} }

// Book implements presenter.Presenter.
func (p *Presenter) Book() *narrator.Book { return p.book }

// Vocabulary implements presenter.Presenter.
func (p *Presenter) Vocabulary() rules.Vocabulary { return dayone.SpeakWith(p.shelf) }

// Rulebook implements presenter.Presenter.
func (*Presenter) Rulebook() []rules.Chapter { return dayone.Rulebook() }

// Start implements presenter.Presenter.
func (p *Presenter) Start(_ *narrator.Narrator, from presenter.Beginning) (rules.Game, []rules.Event, error) {
	game, events, err := dayone.NewWith(p.shelf, from.Answers, from.Seed, from.Seen...)
	if err != nil {
		return nil, nil, err
	}
	game.Expect(from.Visitors...)
	return game, events, nil
}

// Load implements presenter.Presenter.
func (p *Presenter) Load(saved []byte) (rules.Game, error) { return dayone.LoadWith(p.shelf, saved) }

// Identify implements presenter.Presenter.
func (p *Presenter) Identify(view rules.View) presenter.Identity {
	_, people := p.Interviewed(view)
	for _, visitor := range dayOf(view).Visitors {
		people = append(people, visitor.ID)
	}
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

// Appraise implements presenter.Interviewer.
func (p *Presenter) Appraise(n *narrator.Narrator, answers dayone.Answers) string {
	game, _, err := dayone.NewWith(p.shelf, answers, dice.Seed{})
	if err != nil {
		return ""
	}
	facts := n.Standing(game.View(rules.Owner))
	return n.Word("rep", facts) + " " + n.Word("reaction", facts)
}

func dayOf(view rules.View) *dayone.Day {
	day, _ := view.(*dayone.Day)
	return day
}
