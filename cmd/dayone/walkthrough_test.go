package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	walkthroughPage = "../../docs/writing.md"
	exampleFolder   = "../../docs/example/stories"
	exampleFile     = "rest-stop.txt"
)

var storylineBlock = regexp.MustCompile("(?s)```storyline\n(.*?)```")

func readText(t *testing.T, path string) string {
	t.Helper()
	raw, err := os.ReadFile(path)
	must(t, err)
	return string(raw)
}

// walkthroughDrafts returns the reader's file after each code block. A block goes
// at the end, except for a divert, which goes above the last scene's first option.
func walkthroughDrafts(page string) []string {
	var drafts []string
	draft := ""
	for _, match := range storylineBlock.FindAllStringSubmatch(page, -1) {
		switch block := match[1]; {
		case draft == "":
			draft = block
		case strings.HasPrefix(block, "->"):
			lastScene := strings.LastIndex(draft, "\n=== ")
			draft = draft[:lastScene] + strings.Replace(draft[lastScene:], "\n\n* ", "\n"+block+"\n* ", 1)
		default:
			draft += "\n" + block
		}
		drafts = append(drafts, draft)
	}
	return drafts
}

func TestTheWalkthroughBuildsTheExample(t *testing.T) {
	drafts := walkthroughDrafts(readText(t, walkthroughPage))
	if len(drafts) == 0 {
		t.Fatal("the walkthrough has no storyline blocks")
	}
	if built := drafts[len(drafts)-1]; built != readText(t, filepath.Join(exampleFolder, exampleFile)) {
		t.Errorf("the walkthrough's blocks differ from %s. They make:\n%s", exampleFile, built)
	}
}

func TestTheWalkthroughQuotesRealMessages(t *testing.T) {
	page := readText(t, walkthroughPage)
	drafts := walkthroughDrafts(page)
	if len(drafts) < 3 {
		t.Fatal("the walkthrough has lost its first three steps")
	}
	misspelled, neverRead := strings.Replace(drafts[1], "~ wounds", "~ wound", 1), drafts[2]
	for _, draft := range []string{misspelled, neverRead} {
		folder := t.TempDir()
		must(t, os.WriteFile(filepath.Join(folder, exampleFile), []byte(draft), 0o600))
		_, message, code := call(t, "check", "--stories", folder, "--runs", "0")
		if quoted := "```\n" + strings.Replace(message, folder, "stories", 1) + "```"; code != 1 || !strings.Contains(page, quoted) {
			t.Errorf("check exits with %d, and the walkthrough should quote:\n%s", code, quoted)
		}
	}
}

func TestCheckSaysWhichOfAHostsStorylinesReplaceTheGamesOwn(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"bench", "owl"} {
		file := "storyline " + name + "\nmode dayone\nbegins at dusk\n=== first\nSomething drips.\n"
		must(t, os.WriteFile(filepath.Join(folder, name+".txt"), []byte(file), 0o600))
	}
	out, message, _ := call(t, "check", "--stories", folder, "--only", "dayone", "--runs", "0")
	if !strings.HasSuffix(out, "bench.txt has no mistakes, and takes the place of the game's own storyline \"bench\".\nowl.txt has no mistakes.\n") {
		t.Errorf("check printed:\n%s%s", out, message)
	}
}
