package campaign

import (
	"errors"
	"strings"
	"testing"

	"dayone/rules/campaign/world"
)

func TestTheWorldHasNoMistakesAndIsAsLargeAsPromised(t *testing.T) {
	must(t, errors.Join(CheckWorld(nil)...))
	blocks := foesWhere(world.Foe.IsBlock)
	want(t, "the stat blocks", blocks, []FoeID{"rotter", "brute", "mobber", "scum-bag", "goon", "bad-ass", "companion", "follower"})
	want(t, "the director's moves", len(directorMoves), 19)
	want(t, "enough re-skins and threats", len(foeKinds)-len(blocks) >= 24 && len(threatIDs()) >= 12, true)
}

func TestAMistakeInTheWorldIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ file, row, says string }{
		{"items.yaml", "{id: spork, damage: 1 X, range: hand, found: [mall]}", `items.yaml:2: "1 X" is not damage`},
		{"items.yaml", "{id: spork, damage: 1, range: hand, tags: [shiny], found: [mall]}", `items.yaml:2: tags: "shiny" is not one of`},
		{"items.yaml", "{id: spork, damage: 1, range: hand, found: [moon]}", `items.yaml:2: spork: found: "moon" is not one of`},
		{"items.yaml", "{id: spork, weight: red}", "items.yaml:2: field weight not found"},
		{"items.yaml", "{id: fists, damage: 1, range: hand, innate: true}", `the id "fists" is taken at items.yaml:2`},
		{"items.yaml", "{id: [", "items.yaml:"},
		{"vehicles.yaml", "{id: Big Rig}", `vehicles.yaml:2: the id "Big Rig" is not lowercase`},
		{"foes.yaml", "{id: giant, like: brute, side: dead, life: 9, attack: 1, motive: feeding}", "foes.yaml:2: giant: a re-skin's life"},
		{"foes.yaml", "{id: giant, like: brute}", `giant: it needs life, a motive, and a storyline with a "foe" line`},
		{"groups.yaml", "{id: elks, goal: fun, leader: nobody}", "groups.yaml:2: elks: its leader must be one of the living"},
	} {
		problems := errors.Join(CheckWorld(func(name string) ([]byte, error) {
			raw, err := world.Builtin(name)
			if name == c.file {
				raw = append([]byte("# a mistake\n- "+c.row+"\n"), raw...)
			}
			return raw, err
		})...)
		if problems == nil || !strings.Contains(problems.Error(), c.says) {
			t.Errorf("%s: got %v, and wanted %s", c.row, problems, c.says)
		}
	}
}

func TestAnOlderCopyOfTheWorldIsToldWhatHasMoved(t *testing.T) {
	problems := CheckWorld(func(string) ([]byte, error) { return []byte("- {id: old}"), nil })
	want(t, "one for each file", len(problems), 2)
	want(t, "where to", strings.Contains(problems[0].Error(), "situations.yaml: its rows have moved to rules/storylines/campaign"), true)
}
