package story

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	listOfNames = regexp.MustCompile(`== list/(?:names|stand-ins)/\w+\n((?:[A-Z].*\n)+)`)
	// At the start of a sentence or in a title, a word such as "Gray" need not be a name.
	capitalInASentence = regexp.MustCompile(`[a-z,] ([A-Z][a-z]+)\b`)
	titleLine          = regexp.MustCompile(`(?m)^\s*(#|==.*title).*$`)
)

// A name that can be drawn by lot must not be written into a scene too, or one story could give it to two people.
func TestNoSceneSpellsOutANameThatIsDrawnByLot(t *testing.T) {
	labels, err := os.ReadFile("text/labels.txt")
	must(t, err)
	drawn := map[string]bool{}
	for _, list := range listOfNames.FindAllStringSubmatch(string(labels), -1) {
		for name := range strings.SplitSeq(list[1], ",") {
			drawn[strings.TrimSpace(name)] = true
		}
	}
	if len(drawn) < 100 {
		t.Fatalf("only %d names were found in the lists", len(drawn))
	}

	project := os.DirFS("..")
	for _, pattern := range []string{"rules/storylines/*/*/*.txt", "story/text/dayone/*.txt", "story/text/campaign/*.txt"} {
		paths, err := fs.Glob(project, pattern)
		must(t, err)
		for _, path := range paths {
			text, err := fs.ReadFile(project, path)
			must(t, err)
			for _, match := range capitalInASentence.FindAllStringSubmatch(titleLine.ReplaceAllString(string(text), ""), -1) {
				if drawn[match[1]] {
					t.Errorf("%s has someone called %s", path, match[1])
				}
			}
		}
	}
}
