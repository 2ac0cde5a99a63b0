package rulestest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dayone/rules"
)

type idle struct{}

func (idle) Run(rules.Game) {}

type (
	whole struct {
		idle
		Who []rules.PersonID
	}
	private struct {
		idle
		who rules.PersonID
	}
	closure struct {
		idle
		Then []struct{ Do func() }
	}
	instant    struct{ idle }
	undeclared struct{ idle }
)

func TestEveryWayForAStepToBeLostInASaveIsNamed(t *testing.T) {
	kinds := rules.StepKinds[rules.Game]{"whole": whole{}, "private": private{who: "you"}, "closure": closure{}, "undeclared": undeclared{}}
	err := CheckSteps("testdata/steps", kinds, []rules.Step[rules.Game]{instant{}})
	expected := []string{
		"closure.Then.Do cannot be saved, since it is of kind func",
		"private.who would be left out of a save",
		"the step pointed has no name to be saved under: add it to stepKinds",
		"the step sequel has no name to be saved under: add it to stepKinds",
		"the step undeclared has no Run method of its own in testdata/steps",
	}
	if diff := cmp.Diff(expected, slices.Sorted(strings.SplitSeq(fmt.Sprint(err), "\n"))); diff != "" {
		t.Error(diff)
	}
}
