package rules

import (
	"errors"
	"strings"
	"testing"
)

type toy struct {
	Game
	agenda Agenda[*toy]
}

type forever struct{}

func (forever) Run(t *toy) { t.agenda.Push(forever{}) }

func TestALoopingProcedureIsStopped(t *testing.T) {
	game := &toy{}
	game.agenda.Push(forever{})
	if err := game.agenda.Run(game); !errors.Is(err, errRunaway) {
		t.Errorf("got %v, want %v", err, errRunaway)
	}
}

func TestAStepWithNoNameIsRefusedBothWays(t *testing.T) {
	var agenda Agenda[*toy]
	agenda.Push(forever{})
	if _, err := (StepKinds[*toy]{}).Save(&agenda); err == nil || !strings.Contains(err.Error(), "forever") {
		t.Errorf("saving: got %v, want the step named", err)
	}
	saved, err := StepKinds[*toy]{"loop": forever{}}.Save(&agenda)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := (StepKinds[*toy]{}).Load(saved); err == nil || !strings.Contains(err.Error(), `"loop"`) {
		t.Errorf("loading: got %v, want the kind named", err)
	}
}
