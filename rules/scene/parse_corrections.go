package scene

import (
	"fmt"
	"regexp"
	"strings"
)

// A correction is what a word processor puts in place of a mark that was typed.
type correction struct {
	put   *regexp.Regexp
	meant string
}

// These are looked for in a line that would pass for prose, where only a mark at the start can have been meant.
var correctedMarks = []correction{
	{regexp.MustCompile(`^([–—]>|[→➔\x{f0e0}])`), "->"},
	{regexp.MustCompile(`^([•\x{f0b7}])`), "*"},
	{regexp.MustCompile(`^(») `), ">>"},
	{regexp.MustCompile(`^([–—])(?: ?$| if | #)`), "--"},
}

// These are looked for anywhere in a rule.
var correctedRules = []correction{
	{regexp.MustCompile(`([–—]>|[→➔\x{f0e0}])`), "->"},
	{regexp.MustCompile(`([‐‑–—−])`), "-"},
}

// asTyped reports a word processor's correction of a rule, and undoes it so that the mistake is reported only once.
// What follows a colon is prose, and so is any line of a scene that has no mark.
func asTyped(line string, inScene bool) (string, error) {
	corrections := correctedRules
	if mark, _ := cutMark(line); inScene && mark == "" {
		corrections = correctedMarks
	}
	rule, _, _ := strings.Cut(line, ":")
	for _, c := range corrections {
		if m := c.put.FindStringSubmatch(rule); m != nil {
			return strings.ReplaceAll(line, m[1], c.meant), fmt.Errorf("an editor has put %q in place of %s: turn off its automatic corrections", m[1], c.meant)
		}
	}
	return line, nil
}
