//go:build long

package main

import (
	"strings"
	"testing"
)

func TestLongTheExamplePassesCheckAndPlaysToItsLastScene(t *testing.T) {
	output(t, "check", "--stories", exampleFolder, "--runs", "0")
	transcript := output(t, "simulate", "--stories", exampleFolder, "--storyline", "rest-stop", "--transcript", "--runs", "8")
	for _, title := range []string{"The Van", "An Hour in a Chair", "Word from the Church"} {
		if !strings.Contains(transcript, "## "+title) {
			t.Errorf("no run came to %q", title)
		}
	}
}
