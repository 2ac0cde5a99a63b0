package story

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"dayone/rules/board"
)

// WithScenarios adds every NAME.yaml or NAME.yml in a folder, each with its NAME.txt. Its errors name the file and line of each mistake.
func (l *Library) WithScenarios(folder fs.FS) (*Library, error) {
	files, err := scenarioFiles(folder)
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, errors.New("there is no NAME.yaml or NAME.yml in it, with a NAME.txt beside it")
	}
	more := *l
	more.scenarios = slices.Clone(l.scenarios)
	var problems []error
	for _, file := range files {
		problems = append(problems, more.add(folder, file))
	}
	return &more, errors.Join(problems...)
}

// scenarioFiles lists a folder's scenarios. Many tools keep settings in a .yml, so one counts only if it has words that no .yaml has claimed.
func scenarioFiles(folder fs.FS) (files []string, err error) {
	entries, err := fs.ReadDir(folder, ".")
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	for _, entry := range entries {
		name := entry.Name()
		id, short := strings.CutSuffix(name, ".yml")
		isScenario := path.Ext(name) == ".yaml" || short && has(id+".txt") && !has(id+".yaml")
		if isScenario && !strings.HasPrefix(name, ".") {
			files = append(files, name)
		}
	}
	return files, err
}

func (l *Library) add(folder fs.FS, file string) error {
	id := strings.TrimSuffix(file, path.Ext(file))
	if l.hasBuiltinMode(Mode(id)) {
		return fmt.Errorf("%s: the game has a mode of that name already", file)
	}
	raw, rulesErr := fs.ReadFile(folder, file)
	words, wordsErr := fs.ReadFile(folder, id+".txt")
	if errors.Is(wordsErr, fs.ErrNotExist) {
		wordsErr = fmt.Errorf("%s: its words should be beside it, in %s.txt", file, id)
	}
	if err := errors.Join(rulesErr, wordsErr); err != nil {
		return err
	}
	rules, err := board.ReadWinnable(file, raw)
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
