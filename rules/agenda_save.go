package rules

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// StepKinds gives each type of step the name that it is saved under, by way of
// a zero value. The names are part of the save format; the Go types are not.
type StepKinds[G Game] map[string]Step[G]

// A SavedAgenda is an agenda as it is stored.
type SavedAgenda struct {
	Asking  *savedStep  `json:"asking,omitempty"`
	Pending []savedStep `json:"pending,omitempty"`
}

type savedStep struct {
	Kind string          `json:"kind"`
	Args json.RawMessage `json:"args"`
}

// Save writes each step as its kind and arguments.
func (k StepKinds[G]) Save(agenda *Agenda[G]) (SavedAgenda, error) {
	var saved SavedAgenda
	if agenda.asking != nil {
		asking, err := k.saveStep(agenda.asking)
		if err != nil {
			return saved, err
		}
		saved.Asking = &asking
	}
	for _, step := range agenda.pending {
		pending, err := k.saveStep(step)
		if err != nil {
			return saved, err
		}
		saved.Pending = append(saved.Pending, pending)
	}
	return saved, nil
}

// Load reads what Save wrote.
func (k StepKinds[G]) Load(saved SavedAgenda) (Agenda[G], error) { return k.LoadOlder(saved, nil) }

// Upgrades turn each kind of step that only an older version saved into the step that has replaced it.
// A step is asked if it was the question in front of the player.
type Upgrades[G Game] map[string]func(args json.RawMessage, asked bool) (Step[G], error)

// LoadOlder reads what Save wrote in this version or an older one.
func (k StepKinds[G]) LoadOlder(saved SavedAgenda, upgrades Upgrades[G]) (Agenda[G], error) {
	load := func(step savedStep, asked bool) (Step[G], error) {
		if upgrade, older := upgrades[step.Kind]; older {
			return upgrade(step.Args, asked)
		}
		return k.loadStep(step)
	}
	var agenda Agenda[G]
	if saved.Asking != nil {
		step, err := load(*saved.Asking, true)
		if err != nil {
			return agenda, err
		}
		question, ok := step.(Question[G])
		if !ok {
			return agenda, fmt.Errorf("step %q is not a question", saved.Asking.Kind)
		}
		agenda.asking = question
	}
	for _, pending := range saved.Pending {
		step, err := load(pending, false)
		if err != nil {
			return agenda, err
		}
		agenda.pending = append(agenda.pending, step)
	}
	return agenda, nil
}

func (k StepKinds[G]) saveStep(step Step[G]) (savedStep, error) {
	for kind, zero := range k {
		if reflect.TypeOf(zero) == reflect.TypeOf(step) {
			args, err := json.Marshal(step)
			return savedStep{Kind: kind, Args: args}, err
		}
	}
	return savedStep{}, fmt.Errorf("step %T has no name to be saved under", step)
}

func (k StepKinds[G]) loadStep(saved savedStep) (Step[G], error) {
	zero, ok := k[saved.Kind]
	if !ok {
		return nil, fmt.Errorf("unknown step %q", saved.Kind)
	}
	value := reflect.New(reflect.TypeOf(zero))
	if err := json.Unmarshal(saved.Args, value.Interface()); err != nil {
		return nil, fmt.Errorf("step %q: %w", saved.Kind, err)
	}
	step, _ := reflect.TypeAssert[Step[G]](value.Elem())
	return step, nil
}
