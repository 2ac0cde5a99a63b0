// Package story turns the events of a game into pages. Its prose is in the text
// files under text/, and in the storylines.
package story

import (
	"embed"
	"io/fs"
	"sync"

	"dayone/rules/scene"
	"dayone/rules/storylines"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
	"dayone/story/internal/presenter/daysafter"
	"dayone/story/internal/presenter/firstday"
	"dayone/story/internal/presenter/tabletop"
)

//go:embed text
var embedded embed.FS

// A Library is the game's prose. It is safe for concurrent use.
type Library struct {
	// presenters has one for each book, in the order of the rulebook.
	presenters []presenter.Presenter
	// board is the one among them from which each scenario's is made.
	board *tabletop.Presenter
	// scenarios lists the built-in ones, and then any that the host has added.
	scenarios []*Scenario
	shelf     *scene.Shelf
}

// Builtin is the prose that the binary carries.
var Builtin = sync.OnceValues(func() (*Library, error) {
	text, err := fs.Sub(embedded, "text")
	if err != nil {
		return nil, err
	}
	return Read(text)
})

// Read makes a library from a folder of text files, and the game's own storylines.
func Read(text fs.FS) (*Library, error) {
	shelf, err := storylines.Builtin()
	if err != nil {
		return nil, err
	}
	firstDay, err := firstday.Read(text, shelf)
	if err != nil {
		return nil, err
	}
	daysAfter, err := daysafter.Read(text, shelf)
	if err != nil {
		return nil, err
	}
	board, err := tabletop.Read(text)
	if err != nil {
		return nil, err
	}
	l := &Library{presenters: []presenter.Presenter{firstDay, daysAfter, board}, board: board, shelf: shelf}
	return l, l.readBuiltinScenarios(text)
}

// Rulebook puts the rules' own tables into words. What the sites hold is left out unless it is to be spoiled.
func (l *Library) Rulebook(spoil bool) (chapters []Chapter) {
	for _, p := range l.presenters {
		chapters = append(chapters, narrator.New(p.Book()).Rulebook(p.Rulebook(), spoil)...)
	}
	return chapters
}
