package campaign

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T any](t *testing.T, what string, got, expected T) {
	t.Helper()
	if diff := cmp.Diff(expected, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// A table is a game laid out by hand, and everything that has happened in it since.
type table struct {
	*Game
	t      *testing.T
	events []rules.Event
}

// sit lays out a day at the warehouse, with nothing on the agenda. The survivor has no archetype, so every stat is 0.
func sit(t *testing.T, set RuleSet) *table {
	g := &Game{cup: dice.Cup{Seed: dice.NewSeed(t.Name())}, Camp: Camp{
		Rules: set, Length: Apocalypse, Day: 3, Area: newArea(town, 1), Haven: Haven{Kind: "church"}, Origin: Origin{MetZombie: true},
		People: []Person{{ID: You, Is: self}}, Today: Today{At: "warehouse", Part: afternoon, Light: Daylight},
	}}
	return &table{Game: g, t: t}
}

func (tb *table) script(purpose string, faces ...int) *table {
	tb.cup.Script(purpose, faces...)
	return tb
}

var facesFor = map[Band][]int{hit: {5, 5}, partial: {3, 4}, miss: {3, 3}}

// rolls scripts a move to fall on the very edge of a band.
func (tb *table) rolls(move string, band Band) *table { return tb.script(move, facesFor[band]...) }

func (tb *table) do(steps ...step) *table {
	tb.t.Helper()
	tb.then(steps...)
	events, err := tb.run()
	must(tb.t, err)
	tb.events = append(tb.events, events...)
	return tb
}

func (tb *table) choose(ids ...rules.ChoiceID) *table {
	tb.t.Helper()
	for _, id := range ids {
		events, err := tb.Choose(rules.Owner, id)
		if err != nil {
			tb.t.Fatalf("%s: %v, among %v", id, err, tb.offered())
		}
		tb.events = append(tb.events, events...)
	}
	return tb
}

func (tb *table) offered() (ids []rules.ChoiceID) {
	for _, choice := range tb.Prompt(rules.Owner).Open() {
		ids = append(ids, choice.ID)
	}
	return ids
}

func (tb *table) saw(topic string) bool {
	return slices.ContainsFunc(tb.events, func(e rules.Event) bool { return e.Topic() == topic })
}

func (tb *table) ally(id rules.PersonID, order Order) *Person {
	tb.People = append(tb.People, Person{ID: id, Is: isAlly, Order: order})
	return tb.person(id)
}

func (tb *table) carry(ids ...ItemID) *table {
	for _, id := range ids {
		tb.Pack = append(tb.Pack, Item{ID: id})
	}
	return tb
}

// facing puts so many zombies between the player and six Resources.
func (tb *table) facing(near int, engaged bool) *table {
	tb.Today.Find = resourcesOf(6)
	tb.Today.Foes = Foes{Kind: zombies, Count: near, Rest: plainDead, Health: slices.Repeat([]int{foeKinds[plainDead].Life}, near), Engaged: engaged, Faced: true}
	return tb
}

// strikes scripts the director's next move: against foes their attack, and otherwise more of the dead.
func (tb *table) strikes() *table {
	firstInTheDraw := fstest.MapFS{}
	for _, name := range []string{"struck.txt", "prowlers.txt", "swarmed.txt"} {
		file, err := os.ReadFile(filepath.Join("..", "storylines", "campaign", "director", name))
		must(tb.t, err)
		firstInTheDraw[name] = &fstest.MapFile{Data: bytes.Replace(file, []byte("\nmode "), []byte("\norder -1\nmode "), 1)}
	}
	moved, err := scene.Read(firstInTheDraw)
	must(tb.t, err)
	tb.shelf = tb.storylines().With(moved)
	tb.Pace = warning
	return tb.script("director", 1, 1, 1, 1, 1, 1).script("foe", 1, 1, 1, 1, 1, 1)
}

// inTown lays out the fronts, with both groups known.
func (tb *table) inTown(gang, neighbors GroupID) *table {
	tb.Day = 20 // long after any news of them
	tb.Area.Fronts = []Front{{Reason: ourShelter, Known: true}, {At: "mall", Reason: "cache"}, {At: "school", Reason: theirShelter, Known: true}, {At: "motel", Reason: gangsCamp, Known: true}}
	tb.Area.Gang, tb.Area.Neighbors = Group{ID: gang, Leader: "man-chief", Row: man}, Group{ID: neighbors, Leader: "woman-elder", Row: woman}
	return tb
}

func (tb *table) playing(id scene.ID) *table {
	return tb.cueing(scene.Cue{Storyline: id})
}

func (tb *table) cueing(cue scene.Cue) *table {
	return tb.do(act(func(g *Game) { g.play(cue) }))
}

// couldBegin reports whether a storyline is among those that can begin at a moment.
func (tb *table) couldBegin(id scene.ID, moment scene.Moment) bool {
	return slices.ContainsFunc(scene.Openings(tb.host(), scene.Occasion{Moment: moment}), func(o scene.Opening) bool { return o.ID == id })
}

// one counts something as 1 if it is so, which keeps a table of expectations short.
func one(so bool) int {
	if so {
		return 1
	}
	return 0
}
