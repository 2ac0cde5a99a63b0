package rules

import (
	"errors"
	"slices"
)

// A Step is one piece of a procedure in a game of type G. It may roll, change
// the game, emit events and push more steps. It is a plain struct, so it can be saved.
type Step[G Game] interface {
	Run(G)
}

// A Question is a step that waits for the player. Run sets the scene, once;
// Options must change nothing, since it is asked again after every load.
type Question[G Game] interface {
	Step[G]
	Options(G) []Option[G]
}

// An Agenda is what a game has still to do.
type Agenda[G Game] struct {
	asking  Question[G]
	pending []Step[G] // the next step is last
	options []Option[G]
}

// No procedure runs this long between two questions unless it is looping.
const maxSteps = 1000

var errRunaway = errors.New("the rules ran on without reaching a question")

// Push puts steps ahead of whatever is waiting, in the order given.
func (a *Agenda[G]) Push(steps ...Step[G]) {
	for _, step := range slices.Backward(steps) {
		a.pending = append(a.pending, step)
	}
}

// Clear drops whatever is waiting.
func (a *Agenda[G]) Clear() { a.pending = nil }

// Waiting lists the question being asked, if there is one, and then the steps that will follow it.
func (a *Agenda[G]) Waiting() []Step[G] {
	steps := slices.Clone(a.pending)
	if a.asking != nil {
		steps = append(steps, a.asking)
	}
	slices.Reverse(steps)
	return steps
}

// Run takes steps until one is a question or none is left.
func (a *Agenda[G]) Run(game G) error {
	for range maxSteps {
		if len(a.pending) == 0 {
			return nil
		}
		last := len(a.pending) - 1
		step := a.pending[last]
		a.pending = a.pending[:last]
		step.Run(game)
		if question, ok := step.(Question[G]); ok {
			a.asking = question
			return nil
		}
	}
	return errRunaway
}

// Prompt lists the choices of the question being asked.
func (a *Agenda[G]) Prompt(game G) Prompt {
	options := a.offered(game)
	choices := make([]Choice, len(options))
	for i, option := range options {
		choices[i] = option.Choice
	}
	return Prompt{Choices: choices}
}

// Answer closes the question and pushes the chosen option's steps, for Run to take.
func (a *Agenda[G]) Answer(game G, id ChoiceID) error {
	for _, option := range a.offered(game) {
		if option.ID == id && option.Locked == "" {
			a.asking, a.options = nil, nil
			a.Push(option.Then...)
			return nil
		}
	}
	return ErrNotOffered
}

func (a *Agenda[G]) offered(game G) []Option[G] {
	if a.options == nil && a.asking != nil {
		a.options = a.asking.Options(game)
	}
	return a.options
}

// An Act is what an option does. It runs as soon as it is chosen, so it is never waiting, and need not be saved.
type Act[G Game] func(G)

// Run implements Step.
func (a Act[G]) Run(game G) { a(game) }
