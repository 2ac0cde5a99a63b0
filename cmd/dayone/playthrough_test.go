package main

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "record the playthroughs again")

// playthroughs gives the name of each recorded game, and the flags that make simulate play it.
var playthroughs = map[string]string{
	"dayone-parent":  "--answers testdata/survivors/parent.json",
	"dayone-student": "--answers testdata/survivors/student.json --policy reckless",
	"dayone-veteran": "--answers testdata/survivors/veteran.json",
	"story":          "--mode story --length outbreak --answers testdata/survivors/parent.json",
	"classic":        "--mode classic --seed 6",
	"mall":           "--mode mall --seed 4",
}

// A change to the rules or the prose shows here as a diff. If the change is meant, record the games again,
// and read the diff before committing it.
func TestPlaythroughsReadAsRecorded(t *testing.T) {
	for name, flags := range playthroughs {
		t.Run(name, func(t *testing.T) {
			args := "simulate --transcript " + flags
			played := "$ dayone " + args + "\n\n" + output(t, strings.Fields(args)...)
			file := filepath.Join("testdata", "playthroughs", name+".txt")
			if *update {
				must(t, os.WriteFile(file, []byte(played), 0o644))
			}
			recorded, err := os.ReadFile(file)
			must(t, err)
			if played != string(recorded) {
				t.Errorf("%s has changed (-recorded +played):\n%s\n\nIf that is meant, run: go test ./cmd/dayone -run Playthroughs -update",
					file, startOfDiff(string(recorded), played))
			}
		})
	}
}

// startOfDiff compares two texts line by line. It gives only the start, since one new die changes all that follows.
func startOfDiff(recorded, played string) string {
	const mostLines = 40
	diff := cmp.Diff(strings.Split(recorded, "\n"), strings.Split(played, "\n"))
	lines := strings.Split(strings.TrimSpace(diff), "\n")
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], "(The rest of the diff is left out.)")
	}
	return strings.Join(lines, "\n")
}
