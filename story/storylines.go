package story

import (
	"errors"
	"io/fs"
	"slices"

	"dayone/rules/scene"
	"dayone/story/internal/presenter"
)

// Storylines returns those that the library's games are played with.
func (l *Library) Storylines() *scene.Shelf { return l.shelf }

// WithStorylines adds every storyline in a folder, in place of any that has the same name.
// Its errors name the file and line of each mistake.
func (l *Library) WithStorylines(folder fs.FS) (*Library, error) {
	added, err := scene.Read(folder)
	if err != nil {
		return nil, err
	}
	more := *l
	more.shelf = l.shelf.With(added)
	more.presenters = slices.Clone(l.presenters)
	for i, p := range l.presenters {
		if teller, tells := p.(presenter.Storyteller); tells {
			more.presenters[i] = teller.WithStorylines(more.shelf)
		}
	}
	if err := more.CheckStorylines(); err != nil {
		return nil, err
	}
	if err := more.proofreadStorylines(); err != nil {
		return nil, err
	}
	return &more, nil
}

// CheckStorylines finds the mistakes in the library's storylines by reading them. Each names its file and line.
func (l *Library) CheckStorylines() error {
	var modes []scene.ModeName
	var problems []error
	for _, p := range l.presenters {
		if teller, tells := p.(presenter.Storyteller); tells {
			modes = append(modes, teller.StoryMode())
			problems = append(problems, teller.CheckStorylines()...)
		}
	}
	return errors.Join(append(l.shelf.Check(modes...), problems...)...)
}

// proofreadStorylines finds the mistakes that show only when their passages are read together with the rest of a book.
func (l *Library) proofreadStorylines() error {
	var problems []error
	for _, p := range l.presenters {
		if _, tells := p.(presenter.Storyteller); !tells {
			continue
		}
		report, err := l.check(p, 0)
		problems = append(problems, err)
		for _, problem := range report.Problems {
			problems = append(problems, errors.New(problem))
		}
	}
	return errors.Join(problems...)
}
