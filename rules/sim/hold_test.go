package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// A sample is a number of runs, and the seed that they come from.
type sample struct {
	runs int
	seed string
}

// A target is a figure measured in a sample, and the range that it should be in.
type target struct {
	figure           string
	got, least, most float64
}

func between(figure string, got, least, most float64) target {
	return target{figure, got, least, most}
}

func atLeast(figure string, got, least float64) target {
	return between(figure, got, least, math.Inf(1))
}

func atMost(figure string, got, most float64) target {
	return between(figure, got, math.Inf(-1), most)
}

func ratio(a, b int) float64 { return float64(a) / float64(b) }

// met reports whether the figure is in its range. A figure that is not a number, such as 0 out of 0, never is.
func (t target) met() bool { return t.least <= t.got && t.got <= t.most }

func (t target) String() string {
	return fmt.Sprintf("%s is %.3f, and should be from %.3f to %.3f", t.figure, t.got, t.least, t.most)
}

// hold fails the test for each target that is missed twice.
func hold(t *testing.T, runs int, measure func(sample) []target) {
	t.Helper()
	logged := func(s sample) []target {
		targets := measure(s)
		for _, target := range targets {
			t.Logf("%s, in %d runs: %.3f", target.figure, s.runs, target.got)
		}
		return targets
	}
	for _, target := range missedTwice(runs, logged) {
		t.Error(target)
	}
}

// missedTwice returns the targets that are missed in so many runs, and again in four times as many new ones.
// A miss by chance seldom repeats in the larger sample, and a real one does. So no range is widened to allow for chance,
// and the larger sample is paid for only after a miss.
func missedTwice(runs int, measure func(sample) []target) []target {
	var suspects []string
	for _, target := range measure(sample{runs, "targets"}) {
		if !target.met() {
			suspects = append(suspects, target.figure)
		}
	}
	if len(suspects) == 0 {
		return nil
	}
	var missed []target
	for _, target := range measure(sample{4 * runs, "second look"}) {
		if !target.met() && slices.Contains(suspects, target.figure) {
			missed = append(missed, target)
		}
	}
	return missed
}

func TestATargetFailsOnlyWhenBothSamplesMissIt(t *testing.T) {
	missed := missedTwice(10, func(s sample) []target {
		return []target{
			atLeast("missed in the first", float64(s.runs), 20),
			atMost("missed in the second", float64(s.runs), 20),
			between("missed in both", float64(s.runs), 15, 25),
			atMost("not a number", ratio(0, 0), 1),
		}
	})
	if len(missed) != 2 || missed[0].figure != "missed in both" || missed[1].figure != "not a number" {
		t.Errorf("got %v", missed)
	}
}
