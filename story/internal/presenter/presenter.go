// Package presenter is the interface between the story and a mode, and the pieces that presenters share.
// Each package below this one is the presenter of one mode.
package presenter

import (
	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/sim"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/proof"
)

// A Presenter is all that the story knows of a mode beyond rules.Game. A library has its own, which is safe for concurrent use.
// It is only ever handed views of its own games, and a narrator that is reading from its book.
type Presenter interface {
	// Name is what a report calls the book.
	Name() string
	// Modes lists the modes that it plays.
	Modes() []Mode
	Book() *narrator.Book
	// Vocabulary is all that the rules can say.
	Vocabulary() rules.Vocabulary
	Rulebook() []rules.Chapter

	// Start begins a game, and makes any change to the narrator's cast that its beginning calls for.
	Start(*narrator.Narrator, Beginning) (rules.Game, []rules.Event, error)
	Load(saved []byte) (rules.Game, error)
	Identify(rules.View) Identity

	// Lingers reports whether a turn that opens with this event starts under the title where it was chosen.
	Lingers(first rules.Event) bool
	// Treat says how an event with these facts is told.
	Treat(rules.Facts) narrator.Treatment

	Menus(*narrator.Narrator, rules.Game, rules.View) []pages.Menu
	Scene(*narrator.Narrator, rules.View) pages.Scene
	Sheet(*narrator.Narrator, rules.View) pages.Sheet
	Town(*narrator.Narrator, rules.View) pages.Town
	Summary(*narrator.Narrator, rules.View) pages.Summary

	// Audit rehearses so many runs for the proofreader, chosen to show as much of the book as they can.
	Audit(reader *proof.Reader, runs int, rehearse Rehearse) error
}

// A Mode is the name of a kind of game, as a save has it.
type Mode string

// A Beginning is what a game starts from. A presenter takes what its mode needs.
type Beginning struct {
	Mode    Mode
	Seed    dice.Seed
	Answers dayone.Answers
	// Visitors has the trail of each other player whose survivor can be met.
	Visitors [][]dayone.Sighting
	// Seen lists the storylines of the player's earlier runs.
	Seen []scene.ID
	// Legacy is set for a game that follows another.
	Legacy *campaign.Legacy
}

// An Identity says which game a view is of.
type Identity struct {
	Mode Mode
	// Turns counts the choices that have been made.
	Turns int
	// Named is everyone who must have a name.
	Named []rules.PersonID
}

// Rehearse plays one run of a trial to its end, asking for every word that it could put on screen.
type Rehearse func(trial sim.Trial, number int, bot Course) (Rehearsal, error)

// A Course says how closely a rehearsal's bot keeps to its policy.
type Course int

// The courses.
const (
	// Planned keeps to the policy.
	Planned Course = iota
	// Wandering often tries something else.
	Wandering
)

// A Telling is a view of a run, with the run's narrator.
type Telling struct {
	Narrator *narrator.Narrator
	View     rules.View
}

// A Rehearsal is a run that a bot has finished.
type Rehearsal struct {
	Telling
	// Words counts those of its story.
	Words int
}
