package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// folderOf writes some files, given by their paths, to a new folder.
func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return folder
}

const ladder = `storyline ladder
mode dayone
part thread
begins at opening
cast lender = neighbor
cast roofer = new

=== borrowed
{lender} lends {roofer} a ladder.
-> steadied

=== steadied
It wobbles.
* hold: Hold it
  You hold it.
  -> later returned

=== returned in campaign
~ comes at morning after 1 day
The ladder is against your wall.
`

func TestEachSceneThatIsShownHasOneEventWithThePromisedFields(t *testing.T) {
	args := []string{"simulate", "--stories", folderOf(t, map[string]string{"ladder.txt": ladder}), "--storyline", "ladder", "--runs", "4", "--events"}
	shown := map[string]int{}
	for line := range strings.Lines(output(t, args...)) {
		var event struct {
			Kind, Storyline string
			Scene           json.RawMessage
			Who             *[]string
			Began           *int
			Asks            *bool
		}
		if !strings.Contains(line, `"kind":"scene"`) {
			continue
		}
		must(t, json.Unmarshal([]byte(line), &event))
		if event.Storyline == "" || event.Scene == nil || event.Who == nil || event.Began == nil || event.Asks == nil {
			t.Errorf("a field is missing from %s", line)
		}
		if event.Storyline == "ladder" {
			_, fields, _ := strings.Cut(line, `"storyline":"ladder",`)
			shown[strings.TrimSpace(fields)]++
		}
	}
	event := func(scene, asks string) string {
		return `"scene":"` + scene + `","who":["neighbor","stranger-ladder-roofer"],"began":1,"asks":` + asks + `,"part":"thread","rolls":[]}`
	}
	// The last scene comes only to a player who lives to see the campaign.
	survivors := min(max(shown[event("returned", "false")], 1), 4)
	expected := map[string]int{event("borrowed", "false"): 4, event("steadied", "true"): 4, event("returned", "false"): survivors}
	if diff := cmp.Diff(expected, shown); diff != "" {
		t.Error(diff)
	}
}

func TestCheckNamesTheFileAndLineOfAMistakeInAHostsStoryline(t *testing.T) {
	folder := folderOf(t, map[string]string{"roofs/ladder.txt": strings.Replace(ladder, "-> steadied", "-> steadied if windy", 1)})
	_, errs, code := call(t, "check", "--runs", "0", "--stories", folder)
	if says := `roofs/ladder.txt:10: unknown fact "windy"`; code != 1 || !strings.Contains(errs, says) {
		t.Errorf("exit %d, %q; want exit 1 and %q", code, errs, says)
	}
}

func TestCheckTellsSomeoneWithTheFirstReleasesLayoutWhatHasMoved(t *testing.T) {
	text := folderOf(t, map[string]string{
		"dayone/encounters.txt": "== dilemma/lift: It is your neighbor.\n>> lift/take: Open the door\n",
		"campaign/threats.txt":  "== situation/horde: The dead are at the gap.\n",
	})
	world := folderOf(t, map[string]string{"situations.yaml": "- {id: birds-leave}\n", "threats.yaml": "- {id: horde}\n"})
	for _, c := range []struct{ flag, folder, file, movedTo string }{
		{"--text", text, "dayone/encounters.txt", "rules/storylines/dayone"},
		{"--text", text, "campaign/threats.txt", "rules/storylines/campaign"},
		{"--world", world, "situations.yaml", "rules/storylines/campaign"},
		{"--world", world, "threats.yaml", "rules/storylines/campaign"},
	} {
		out, errs, code := call(t, "check", "--runs", "0", c.flag, c.folder)
		_, rest, _ := strings.Cut(out+errs, c.file+": ")
		if message, _, _ := strings.Cut(rest, "\n"); code != 1 || !strings.Contains(message, "have moved to "+c.movedTo) {
			t.Errorf("%s: exit %d, %q", c.file, code, message)
		}
	}
}
