package campaign

import (
	"errors"
	"strings"
	"testing"
)

func TestTheWorldHasNoMistakesAndIsAsLargeAsPromised(t *testing.T) {
	must(t, errors.Join(CheckWorld(nil)...))
	blocks := builtin.foes.where(func(f foe) bool { return f.Like == "" })
	want(t, "the stat blocks", blocks, []FoeID{"rotter", "brute", "mobber", "scum-bag", "goon", "bad-ass", "companion", "follower"})
	want(t, "the director's moves", len(directorMoves), 19)
	want(t, "enough re-skins and threats", len(foeKinds)-len(blocks) >= 24 && len(threats) >= 12, true)
}

func TestEveryEffectIsUsed(t *testing.T) {
	used := map[string]bool{}
	for _, s := range situations {
		effects := s.Does
		for _, w := range s.Ways {
			effects = append(w.effects(), effects...)
		}
		for _, e := range effects {
			used[e.verb] = true
		}
	}
	for name := range verbs {
		want(t, name, used[name], true)
	}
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
		{"foes.yaml", "{id: giant, like: brute, side: dead, life: 9, attack: 1, motive: feeding, moves: [{id: stomp, force: blow, does: [attack]}]}", "foes.yaml:2: giant: a re-skin's life"},
		{"groups.yaml", "{id: elks, goal: fun, leader: nobody}", "groups.yaml:2: elks: its leader must be one of the living"},
		{"threats.yaml", "{id: mice, pace: 1, head-off: {ways: [{name: hope}]}, crisis: {ways: [{name: weep}]}}", "threats.yaml:2: mice: no way heads it off"},
		{"situations.yaml", "{id: x, scene: out, does: [explode]}", `situations.yaml:2: x: there is no effect called "explode"`},
		{"situations.yaml", "{id: x, scene: haven, does: [dead 3]}", `x: "dead" cannot happen in it`},
		{"situations.yaml", "{id: x, scene: out, does: [noise lots]}", `x: "noise" takes a number`},
		{"situations.yaml", "{id: x, scene: out, when: raining, does: [weary]}", `x: unknown fact "raining"`},
		{"situations.yaml", "{id: x, scene: out, when: gang=elks, does: [weary]}", `x: gang is never "elks"`},
		{"situations.yaml", "{id: x, scene: out, when: !truce place, does: [weary]}", `situations.yaml:2: text that begins with "!truce" needs quotation marks`},
		{"situations.yaml", "{id: x, scene: out, ways: [{name: pay, cost: {supplies: 1}}]}", "x: it needs a way with no cost"},
	} {
		problems := errors.Join(CheckWorld(func(name string) ([]byte, error) {
			raw, err := worldFiles.ReadFile("world/" + name)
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
