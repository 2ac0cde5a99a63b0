package story

import (
	"bytes"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dayone/rules/dayone"
)

func TestAResumedRunTellsTheSameStory(t *testing.T) {
	t.Parallel()
	survivor := func(a dayone.Answers) Survivor { return Survivor{Answers: a, Cast: Cast{dayone.You: {Name: "Marker"}}} }
	for number := 1; number <= 4; number++ {
		playThrough(t, number, survivor, func(run *Run, _ Page, _ *dayone.Day) {
			saved, err := run.Snapshot()
			must(t, err)
			if bytes.Contains(saved, []byte("Marker")) {
				t.Fatal("the snapshot holds a name")
			}
			twin, err := builtin(t).Resume(saved, maps.Clone(run.Cast))
			must(t, err)
			if diff := cmp.Diff(run.Menus(), twin.Menus()) + cmp.Diff(run.Sheet(), twin.Sheet()) + cmp.Diff(run.Cast, twin.Cast); diff != "" {
				t.Fatal(diff)
			}
			if diff := cmp.Diff(run.narrator.Memory, twin.narrator.Memory); diff != "" {
				t.Fatal(diff)
			}
		})
	}
}

func TestASaveThatWillNotLoadSaysWhy(t *testing.T) {
	run, _, err := builtin(t).Start(DayOne, Survivor{Answers: dayone.DefaultAnswers()}, Outbreak{})
	must(t, err)
	saved, err := run.Snapshot()
	must(t, err)
	for _, c := range []struct{ old, replacement, says string }{
		{`"version":2`, `"version":3`, "format 3"},
		{`"mode":"dayone"`, `"mode":"chess"`, `"chess"`},
		{`"kind":"scene-question"`, `"kind":"dance"`, `unknown step "dance"`},
		{`"decisions":0`, `"decisions":0,"ending":"home"`, "neither over nor waiting"},
		{`"area":"suburban"`, `"area":"moon"`, `"moon"`},
		{`"answers":`, `"was":`, "no survivor"},
		{`{`, `[`, "damaged"},
	} {
		_, err := builtin(t).Resume(bytes.Replace(saved, []byte(c.old), []byte(c.replacement), 1), run.Cast)
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q", c.replacement, err, c.says)
		}
	}
}
