//go:build long

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// This test is long because it compiles the whole program a second time.
func TestLongABuildWithoutCgoSaysWhatItNeeds(t *testing.T) {
	binary, err := install(t, t.TempDir(), "CGO_ENABLED=0")
	must(t, err)
	out, err := exec.CommandContext(t.Context(), binary, "--addr", "127.0.0.1:0", "--database", filepath.Join(t.TempDir(), "dayone.db")).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "C compiler") || strings.Count(string(out), "\n") != 1 {
		t.Errorf("got %v, %q", err, out)
	}
}
