package tabletop

import (
	"errors"
	"fmt"
	"maps"

	"dayone/rules/board"
	"dayone/rules/script"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
	"dayone/story/internal/proof"
)

// ForScenario makes the presenter of one scenario. Its book is the board's, with the scenario's own topics in place of any that they share.
func (p *Presenter) ForScenario(scenario *board.Scenario, mode presenter.Mode, words []byte) (*Presenter, error) {
	file := scenario.ID + ".txt"
	if len(words) > board.LargestScenario {
		return nil, fmt.Errorf("%s: it is larger than %d KB", file, board.LargestScenario>>10)
	}
	own, err := script.Parse(file, words)
	if err != nil {
		return nil, err
	}
	var problems []error
	if mode == Custom {
		problems = refuseIncludes(own)
	}
	_, needed := board.Speak(scenario)
	for _, topic := range needed {
		if len(own[topic]) == 0 {
			problems = append(problems, fmt.Errorf("%s: nothing is written for %q", file, topic))
		}
	}
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	book := &narrator.Book{Script: maps.Clone(p.book.Script), Style: p.book.Style}
	maps.Copy(book.Script, own)
	book.Introductions = []string{newcomerFact}
	for _, part := range scenario.Parts {
		book.Introductions = append(book.Introductions, part.ID)
	}
	return &Presenter{book: book, scenario: scenario}, nil
}

// refuseIncludes is needed because a save can come from anywhere, and a passage that included itself would never finish.
func refuseIncludes(own script.Script) (problems []error) {
	for _, passage := range proof.Passages(own) {
		for token := range passage.Tokens {
			if token.Include != "" {
				problems = append(problems, fmt.Errorf("%s: a scenario's passage cannot include another", passage.At))
			}
		}
	}
	return problems
}

// Billing is the words that a scenario is chosen by.
func (p *Presenter) Billing() (title, blurb string) {
	n := narrator.New(p.book)
	return n.Word("title", nil), n.Word("blurb", nil)
}
