//go:build long

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var linkToAFile = regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)

func TestTheReleaseArchiveHoldsWhatItsPagesLinkTo(t *testing.T) {
	folder := t.TempDir()
	archive, err := exec.CommandContext(t.Context(), "../../.ci/release", "v0.0.0", folder).Output()
	must(t, err)
	must(t, exec.CommandContext(t.Context(), "tar", "-xzf", strings.TrimSpace(string(archive)), "-C", folder, "--strip-components=1").Run())
	readme, err := os.ReadFile(filepath.Join(folder, "README.md"))
	must(t, err)
	if !strings.Contains(string(readme), "./dayone") || strings.Contains(string(readme), "go run") {
		t.Errorf("the README does not say how to run the binary:\n%s", readme)
	}
	must(t, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		page, err := os.ReadFile(path)
		for _, link := range linkToAFile.FindAllStringSubmatch(string(page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s links to %s, which the archive lacks", filepath.Base(path), link[1])
			}
		}
		return err
	}))
}
