// Package story turns the events of a game into pages. All of its prose is in
// the text files under text/.
package story

import (
	"embed"
	"io/fs"
	"sync"

	"dayone/story/internal/script"
)

//go:embed text
var embedded embed.FS

// A Library is the game's prose. It is safe for concurrent use.
type Library struct {
	script script.Script
}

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
	s, err := script.Read(text)
	if err != nil {
		return nil, err
	}
	return &Library{script: s}, nil
}
