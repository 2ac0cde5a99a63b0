package story

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheFirstReleasesScenariosStillLoadAsAHostsFolder(t *testing.T) {
	host, err := builtin(t).WithScenarios(os.DirFS("testdata/release-1-scenarios"))
	must(t, err)
	if added := len(host.Scenarios()) - len(builtin(t).Scenarios()); added != 5 {
		t.Errorf("%d of 5 were added", added)
	}
}

func TestAScenarioMayBeSavedAsYml(t *testing.T) {
	rules, err := os.ReadFile("../docs/example/bakery.yaml")
	must(t, err)
	words, err := os.ReadFile("../docs/example/bakery.txt")
	must(t, err)
	folder := fstest.MapFS{"bakery.yml": {Data: rules}, "bakery.txt": {Data: words}, "compose.yml": {Data: []byte("services: {}")}}
	host, err := builtin(t).WithScenarios(folder)
	must(t, err)
	if host.Scenario("bakery") == nil {
		t.Error("it was not added")
	}
	folder["bakery.yml"].Data = []byte(strings.Replace(string(rules), "least: 2", "least: 3", 1))
	if _, err := builtin(t).WithScenarios(folder); !strings.HasPrefix(fmt.Sprint(err), "bakery.yml:28: ") {
		t.Errorf("a mistake in it is named as: %v", err)
	}
}

func TestAnEndingMustHaveWordsWhoeverHasDied(t *testing.T) {
	for _, c := range []struct{ old, replacement, says string }{
		{"The van smells", "{apprentice} smells", ""}, // Both must get out for a win.
		{"The van stays", "{apprentice} stays", `bakery.txt:16: it names "apprentice", who may be dead`},
		{"The ovens come", "{baker} comes", `bakery.txt:17: it names "baker", who may be dead`},
		{"# Half-Baked", "# Poor {baker}", `bakery.txt:20: it names "baker", who may be dead`},
		{"== finale/lost:", "== finale/lost #a: {baker} waits.\n== finale/lost:", ""},
		{"== finale/lost:", "== finale/lost #a: {baker} waits.\n== finale/lost: {apprentice} waits.", ""}, // One of them is alive.
		{"== finale/lost:", "== finale/lost #a: {baker} waits.\n== finale/lost if !baker:", ""},
		{"== finale/lost:", "== finale/lost #a: {baker} waits.\n== finale/lost if !fallen:", `bakery.txt:16: it names "baker"`},
	} {
		_, err := example(t, c.old, c.replacement)
		if c.says == "" && err != nil || c.says != "" && !strings.HasPrefix(fmt.Sprint(err), c.says) {
			t.Errorf("%s: want %q, got %v", c.replacement, c.says, err)
		}
	}
}
