// Package tabletop is the presenter of the board: the set pieces, the race, and the scenarios that a host adds.
package tabletop

import (
	"errors"
	"io/fs"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/script"
	"dayone/rules/sim"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
	"dayone/story/internal/proof"
)

// A Presenter presents games on the board. The one that Read makes has only the words that all scenarios share,
// and can load a game but not start one. ForScenario makes one that can.
type Presenter struct {
	book     *narrator.Book
	scenario *board.Scenario
}

var _ presenter.Presenter = (*Presenter)(nil)

// Custom is the mode of any scenario that a host has added.
const Custom presenter.Mode = "custom"

// folder holds the book, within a library's text.
const folder = "board"

// BuiltinIDs lists the scenarios that the game comes with. Each is a mode by its own name.
func BuiltinIDs() []string { return append(slices.Clone(board.SetPieces), board.RaceID) }

// Plays reports whether a mode is played on the board.
func Plays(mode presenter.Mode) bool {
	return mode == Custom || slices.Contains(BuiltinIDs(), string(mode))
}

// Read builds the book from a library's text.
func Read(text fs.FS) (*Presenter, error) {
	passages, err := script.Read(text, folder)
	if err != nil {
		return nil, err
	}
	return &Presenter{book: &narrator.Book{Script: passages, Style: presenter.HouseStyle("blurb", "board")}}, nil
}

// Name implements presenter.Presenter.
func (p *Presenter) Name() string {
	if p.scenario == nil {
		return folder
	}
	return p.scenario.ID
}

// Modes implements presenter.Presenter.
func (*Presenter) Modes() (modes []presenter.Mode) {
	for _, id := range BuiltinIDs() {
		modes = append(modes, presenter.Mode(id))
	}
	return append(modes, Custom)
}

// Book implements presenter.Presenter.
func (p *Presenter) Book() *narrator.Book { return p.book }

// Vocabulary is empty until there is a scenario.
func (p *Presenter) Vocabulary() rules.Vocabulary {
	if p.scenario == nil {
		return rules.Vocabulary{}
	}
	vocabulary, _ := board.Speak(p.scenario)
	vocabulary.Events = slices.Concat(vocabulary.Events, meetingTopics, closingTopics)
	return vocabulary
}

// Rulebook implements presenter.Presenter.
func (*Presenter) Rulebook() []rules.Chapter { return board.Rulebook() }

// Start implements presenter.Presenter.
func (p *Presenter) Start(_ *narrator.Narrator, from presenter.Beginning) (rules.Game, []rules.Event, error) {
	if p.scenario == nil {
		return nil, nil, errors.New("no scenario was named")
	}
	game, events := board.New(p.scenario, from.Seed)
	return game, events, nil
}

// Load implements presenter.Presenter.
func (*Presenter) Load(saved []byte) (rules.Game, error) { return board.Load(saved) }

// Identify implements presenter.Presenter.
func (*Presenter) Identify(view rules.View) presenter.Identity {
	b := boardOf(view)
	identity := presenter.Identity{Mode: Custom, Turns: b.Decisions, Named: b.Named()}
	if slices.Contains(BuiltinIDs(), b.Scenario.ID) {
		identity.Mode = presenter.Mode(b.Scenario.ID)
	}
	return identity
}

// Audit takes turns between the careful bot and one that wanders, which also tries the settings.
func (p *Presenter) Audit(reader *proof.Reader, runs int, rehearse presenter.Rehearse) error {
	if p.scenario != nil {
		p.proofreadEndings(reader)
	}
	return reader.Play(runs, func(number int) error {
		course := presenter.Planned
		if number%2 == 0 {
			course = presenter.Wandering
		}
		_, err := rehearse(sim.Trial{Policy: sim.Careful, Seed: "check", Scenario: p.scenario}, number, course)
		return err
	})
}

func boardOf(view rules.View) *board.Board {
	b, _ := view.(*board.Board)
	return b
}
