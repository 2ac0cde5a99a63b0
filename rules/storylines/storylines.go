// Package storylines holds the game's own storylines, one to a file. They are kept
// apart from the modes because one storyline can have scenes in several.
// The folders are only for finding things. docs/storylines.md describes the files.
package storylines

import (
	"embed"
	"sync"

	"dayone/rules/scene"
)

//go:embed dayone campaign
var files embed.FS

// Builtin returns the storylines that the binary carries.
var Builtin = sync.OnceValues(func() (*scene.Shelf, error) { return scene.Read(files) })

// OrBuiltin returns a shelf, or the built-in one if it is nil.
func OrBuiltin(shelf *scene.Shelf) (*scene.Shelf, error) {
	if shelf != nil {
		return shelf, nil
	}
	return Builtin()
}
