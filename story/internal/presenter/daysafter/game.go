// Package daysafter is the presenter of the campaign.
package daysafter

import (
	"io/fs"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/rules/script"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
)

// A Presenter presents the campaign, under either rule set.
type Presenter struct {
	// book is the text and the prose of the storylines together.
	book  *narrator.Book
	text  script.Script
	shelf *scene.Shelf
}

var (
	_ presenter.Presenter   = (*Presenter)(nil)
	_ presenter.Host        = (*Presenter)(nil)
	_ presenter.Sequel      = (*Presenter)(nil)
	_ presenter.Chronicler  = (*Presenter)(nil)
	_ presenter.Storyteller = (*Presenter)(nil)
	_ presenter.Collector   = (*Presenter)(nil)
)

// folder holds the book, within a library's text.
const folder = "campaign"

// Read builds the book from a library's text and its storylines.
func Read(text fs.FS, shelf *scene.Shelf) (*Presenter, error) {
	passages, err := script.Read(text, folder)
	if err != nil {
		return nil, err
	}
	style := presenter.HouseStyle("previously", "shape", "sum")
	style.Footnotes = []string{"accounts"}
	style.Abridgments = []string{rushed}
	style.Unwelcome = []string{"wounds", "bite", "noise", "fear", "infection", "hits"}
	return newPresenter(passages, style, shelf), nil
}

func newPresenter(text script.Script, style narrator.Style, shelf *scene.Shelf) *Presenter {
	return &Presenter{book: &narrator.Book{Script: shelf.AddProse(campaign.ModeName, text), Style: style}, text: text, shelf: shelf}
}

// StoryMode implements presenter.Storyteller.
func (*Presenter) StoryMode() scene.ModeName { return campaign.ModeName }

// StoryState implements presenter.Storyteller.
func (*Presenter) StoryState(view rules.View) *scene.State { return &campOf(view).Story }

// WithStorylines implements presenter.Storyteller.
func (p *Presenter) WithStorylines(shelf *scene.Shelf) presenter.Presenter {
	return newPresenter(p.text, p.book.Style, shelf)
}

// CheckStorylines implements presenter.Storyteller.
func (p *Presenter) CheckStorylines() []error { return campaign.CheckStorylines(p.shelf) }

// Moved implements presenter.Storyteller.
func (p *Presenter) Moved() []string {
	return presenter.Moved(p.text, campaign.ModeName, "situation", "sign")
}

// Name implements presenter.Presenter.
func (*Presenter) Name() string { return folder }

// Modes implements presenter.Presenter.
func (*Presenter) Modes() []presenter.Mode {
	return []presenter.Mode{presenter.Mode(campaign.Story), presenter.Mode(campaign.Classic)}
}

// Book implements presenter.Presenter.
func (p *Presenter) Book() *narrator.Book { return p.book }

// Vocabulary implements presenter.Presenter.
func (p *Presenter) Vocabulary() rules.Vocabulary { return campaign.SpeakWith(p.shelf) }

// Rulebook implements presenter.Presenter.
func (*Presenter) Rulebook() []rules.Chapter { return campaign.Rulebook() }

// Follow implements presenter.Sequel.
func (*Presenter) Follow(finished rules.View) (presenter.Beginning, error) {
	day, isDayOne := finished.(*dayone.Day)
	if !isDayOne {
		return presenter.Beginning{}, presenter.ErrCannotFollow
	}
	legacy, err := campaign.Inherit(day)
	return presenter.Beginning{Legacy: legacy}, err
}

// Start implements presenter.Presenter.
func (p *Presenter) Start(n *narrator.Narrator, from presenter.Beginning) (rules.Game, []rules.Event, error) {
	game, events, err := campaign.NewWith(p.shelf, campaign.RuleSet(from.Mode), from.Legacy, from.Seed)
	if err != nil {
		return nil, nil, err
	}
	if from.Legacy == nil {
		game.Origin.Metric = from.Answers.Units == dayone.Metric
		game.Story.Seen = from.Seen
	}
	if from.Legacy != nil && from.Legacy.Heir != "" {
		passOn(n, from.Legacy.Heir)
	}
	return game, events, nil
}

// passOn makes the heir the player's survivor.
func passOn(n *narrator.Narrator, heir rules.PersonID) {
	n.Introduce(campaign.You)
	n.Introduce(heir)
	successor := n.Cast[heir]
	successor.Heir = true
	n.Cast[campaign.Late] = n.Cast[campaign.You]
	n.Cast[campaign.You] = successor
	delete(n.Cast, heir)
}

// Load implements presenter.Presenter.
func (p *Presenter) Load(saved []byte) (rules.Game, error) { return campaign.LoadWith(p.shelf, saved) }

// Identify implements presenter.Presenter.
func (*Presenter) Identify(view rules.View) presenter.Identity {
	camp := campOf(view)
	identity := presenter.Identity{Mode: presenter.Mode(camp.Rules), Turns: camp.Decisions}
	for _, person := range camp.People {
		identity.Named = append(identity.Named, person.ID)
	}
	if camp.Board != nil {
		identity.Named = append(identity.Named, camp.Board.Named()...)
	}
	return identity
}

// Guest is the board, while a set piece is being played on it.
func (*Presenter) Guest(view rules.View) (presenter.Mode, rules.View) {
	b := campaign.BoardIn(view)
	if b == nil {
		return "", nil
	}
	return presenter.Mode(b.Scenario.ID), b
}

func campOf(view rules.View) *campaign.Camp {
	camp, _ := view.(*campaign.Camp)
	return camp
}
