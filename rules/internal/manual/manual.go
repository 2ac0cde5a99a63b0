// Package manual lets a mode's tests hold the storyline reference to what the mode registers.
package manual

import (
	"regexp"
	"strings"
	"testing"
)

// Lists compares what is registered with the names in the first column of the table under a heading.
// The page is docs/storylines.md.
func Lists[Name ~string, Meaning any](t *testing.T, page []byte, heading string, registered map[Name]Meaning) {
	t.Helper()
	_, section, _ := strings.Cut(string(page), "\n### "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n#")
	firstCell, firstWordOfCode := regexp.MustCompile(`(?m)^\|[^|]*`), regexp.MustCompile(" `([a-z-]+)")
	listed := map[Name]bool{}
	for _, cell := range firstCell.FindAllString(section, -1) {
		for _, match := range firstWordOfCode.FindAllStringSubmatch(cell, -1) {
			name := Name(match[1])
			listed[name] = true
			if _, exists := registered[name]; !exists {
				t.Errorf("docs/storylines.md has %q under %q, and there is no such thing", name, heading)
			}
		}
	}
	for name := range registered {
		if !listed[name] {
			t.Errorf("docs/storylines.md needs %q under %q", name, heading)
		}
	}
}
