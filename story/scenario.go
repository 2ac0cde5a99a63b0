package story

import (
	"errors"
	"io/fs"
	"slices"

	"dayone/rules/board"
	"dayone/rules/script"
	"dayone/story/internal/presenter"
	"dayone/story/internal/presenter/tabletop"
)

// A Scenario is something to play on the board, with its words.
type Scenario struct {
	Rules *board.Scenario
	Mode  Mode
	// Title and Blurb are for choosing it by.
	Title, Blurb string

	presenter *tabletop.Presenter
	// words is kept for one that a host added, since its saves carry it.
	words string
}

// Scenarios lists the built-in ones, and then the host's.
func (l *Library) Scenarios() []*Scenario { return l.scenarios }

// Scenario finds one by name. There may be none.
func (l *Library) Scenario(id string) *Scenario {
	if i := slices.IndexFunc(l.scenarios, func(s *Scenario) bool { return s.Rules.ID == id }); i >= 0 {
		return l.scenarios[i]
	}
	return nil
}

func (l *Library) readBuiltinScenarios(text fs.FS) error {
	if _, err := fs.Stat(text, "scenarios"); errors.Is(err, fs.ErrNotExist) {
		return nil // A writer may be trying out a folder that has only the story in it.
	}
	for _, id := range tabletop.BuiltinIDs() {
		rules, err := board.Builtin(id)
		if err != nil {
			return err
		}
		words, err := fs.ReadFile(text, "scenarios/"+id+".txt")
		if err != nil {
			return err
		}
		s, err := l.newScenario(rules, Mode(id), words)
		if err != nil {
			return err
		}
		l.scenarios = append(l.scenarios, s)
	}
	return nil
}

func (l *Library) newScenario(rules *board.Scenario, mode Mode, words []byte) (*Scenario, error) {
	p, err := l.board.ForScenario(rules, presenter.Mode(mode), words)
	if err != nil {
		return nil, err
	}
	s := &Scenario{Rules: rules, Mode: mode, presenter: p}
	s.Title, s.Blurb = p.Billing()
	if mode == Custom {
		s.words = script.Decode(words)
	}
	return s, nil
}

func (l *Library) hasBuiltinMode(mode Mode) bool {
	return slices.ContainsFunc(l.presenters, func(p presenter.Presenter) bool { return slices.Contains(p.Modes(), presenter.Mode(mode)) })
}
