// Package story turns the events of a game into pages. All of its prose is in
// the text files under text/.
package story

import (
	"embed"
	"io/fs"
	"sync"

	"dayone/rules/script"
)

//go:embed text
var embedded embed.FS

// A Library is the game's prose. It is safe for concurrent use.
type Library struct {
	books map[book]script.Script
	// scenarios lists the built-in ones, and then any that the host has added.
	scenarios []*Scenario
}

// A book is a folder of prose, with topics of its own.
type book string

const (
	firstDayBook book = "dayone"
	campaignBook book = "campaign"
	boardBook    book = "board"
)

var books = []book{firstDayBook, campaignBook, boardBook}

func (l *Library) narrator(b book) *narrator { return &narrator{script: l.books[b]} }

// Builtin is the prose that the binary carries.
var Builtin = sync.OnceValues(func() (*Library, error) {
	text, err := fs.Sub(embedded, "text")
	if err != nil {
		return nil, err
	}
	return Read(text)
})

// Read makes a library from a folder of text files.
func Read(text fs.FS) (*Library, error) {
	l := &Library{books: map[book]script.Script{}}
	for _, b := range books {
		var err error
		if l.books[b], err = script.Read(text, string(b)); err != nil {
			return nil, err
		}
	}
	return l, l.readBuiltinScenarios(text)
}
