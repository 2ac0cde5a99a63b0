package campaign

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"dayone/rules"
	"dayone/rules/scene"
)

// given adds a storyline to the table's shelf.
func (tb *table) given(file string) *table {
	tb.t.Helper()
	added, err := scene.Read(fstest.MapFS{"given.txt": {Data: []byte(file)}})
	must(tb.t, err)
	tb.shelf = tb.storylines().With(added)
	return tb
}

// scenesShown lists the names in the table's "scene" events.
func (tb *table) scenesShown() (names []string) {
	for _, event := range tb.events {
		if event.Kind == scene.EventKind {
			names = append(names, fmt.Sprint(event.Facts.Get("scene")))
		}
	}
	return names
}

func TestAMoveSaysWhenTheLoadMadeItFailWhateverTheDice(t *testing.T) {
	for over, expected := range []string{`"band":"hit","rolls"`, `"band":"hit","rolls"`, `"band":"miss","overloaded":true,"rolls"`} {
		tb := sit(t, Story).script("sneak", 6, 6)
		tb.you().Archetype, tb.Today.Haul.Supplies = runner, unitsInALoad*(8+2+over)
		tb.do(act(func(g *Game) { g.rollMove(g.yourMove("sneak", flat, 0)) }))
		line, err := json.Marshal(tb.events[0])
		must(t, err)
		if !strings.Contains(string(line), expected) {
			t.Errorf("%d over the limit: got %s, want %s in it", over, line, expected)
		}
	}
}

func TestSomeoneWhomASceneSendsAwayBeforeAnyChoiceIsGoneFromTheNext(t *testing.T) {
	for _, c := range []struct{ role, effect string }{{"anyone", "lose"}, {"anyone", "kill"}, {"new", "kill"}, {"new", "lose"}} {
		tb := sit(t, Story).given(`storyline parting
			mode campaign
			cast who = ` + c.role + `
			without who -> alone
			=== quarrel
			~ ` + c.effect + ` who
			-> supper
			=== supper
			=== alone`)
		tb.ally("man-1", rest)
		want(t, fmt.Sprint(c), tb.playing("parting").scenesShown(), []string{"quarrel", "alone"})
	}
}

func TestAFavorForOneOfTheGroupLeavesThemInIt(t *testing.T) {
	for id, standing := range map[rules.PersonID]Standing{"child-1": isFollower, "man-1": isAlly} {
		tb := sit(t, Story).given("storyline errand\nmode campaign\ncast who = anyone\n=== done\n~ repay who")
		tb.People = append(tb.People, Person{ID: id, Is: standing})
		want(t, string(id), tb.playing("errand").person(id).Is, standing)
	}
}

func TestASceneCannotWaitForAThreatToArise(t *testing.T) {
	tb := sit(t, Story).given("storyline omen\nmode campaign\nbegins at morning\n=== owl\nAn owl.\n-> later doom\n=== doom\n~ comes at threat\nDoom.")
	want(t, "mistakes", fmt.Sprint(CheckStorylines(tb.shelf)), `[given.txt:8: a storyline can begin at "threat", and no scene can wait for it]`)
}

func TestAThreatFromTheFirstReleaseKeepsOneDayForItsBeginning(t *testing.T) {
	tb := sit(t, Story)
	tb.Day, tb.Threats = 9, []Threat{{Kind: horde, Signs: 3, Fuse: 1}}
	saved, err := tb.do(whereTo{}).Save()
	must(t, err)
	loaded, err := Load([]byte(strings.Replace(string(saved), `"format":2,`, "", 1)))
	must(t, err)
	want(t, "the day of its first sign", loaded.Threats[0].Began, 6)
}
