package story

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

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

// WithScenarios adds every NAME.yaml in a folder, each with its NAME.txt. Its errors name the file and line of each mistake.
func (l *Library) WithScenarios(folder fs.FS) (*Library, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	more := *l
	more.scenarios = slices.Clone(l.scenarios)
	var problems []error
	for _, entry := range entries {
		if id, isScenario := strings.CutSuffix(entry.Name(), ".yaml"); isScenario && !strings.HasPrefix(id, ".") {
			problems = append(problems, more.add(folder, id))
		}
	}
	if len(problems) == 0 {
		return nil, errors.New("there is no NAME.yaml in it")
	}
	return &more, errors.Join(problems...)
}

func (l *Library) add(folder fs.FS, id string) error {
	if l.hasBuiltinMode(Mode(id)) {
		return fmt.Errorf("%s.yaml: the game has a mode of that name already", id)
	}
	raw, rulesErr := fs.ReadFile(folder, id+".yaml")
	words, wordsErr := fs.ReadFile(folder, id+".txt")
	if err := errors.Join(rulesErr, wordsErr); err != nil {
		return err
	}
	rules, err := board.ReadScenario(id, raw)
	if err != nil {
		return err
	}
	s, err := l.newScenario(rules, Custom, words)
	if err != nil {
		return err
	}
	l.scenarios = append(l.scenarios, s)
	report, err := l.CheckScenario(s, 0)
	for _, problem := range report.Problems {
		err = errors.Join(err, errors.New(problem))
	}
	return err
}

func (l *Library) hasBuiltinMode(mode Mode) bool {
	return slices.ContainsFunc(l.presenters, func(p presenter.Presenter) bool { return slices.Contains(p.Modes(), presenter.Mode(mode)) })
}
