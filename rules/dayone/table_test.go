package dayone

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// A table is a game under test, which can be put into any position and have its dice scripted.
type table struct {
	*Game
	t    *testing.T
	last []rules.Event
}

// sit begins a day for a suburban Rep 3 Citizen with a car, out in the street, and skips the opening.
func sit(t *testing.T, changes ...func(*Answers)) *table {
	t.Helper()
	answers := DefaultAnswers()
	answers.Start, answers.Cash = startOut, 0
	for _, change := range changes {
		change(&answers)
	}
	game, _, err := New(answers, dice.NewSeed(t.Name()))
	if err != nil {
		t.Fatal(err)
	}
	game.Encounters = encountersInADay // they have tests of their own
	tb := &table{Game: game, t: t}
	return tb.do(moveOn{})
}

func family(a *Answers) { a.Partner, a.Children = beganAtWork, []Whereabouts{"school-1", "school-1"} }

func carrying(weapons ...Weapon) func(*Answers) {
	return func(a *Answers) { a.Carried, a.Rounds, a.HasFired = weapons, 6, true }
}

func (tb *table) script(purpose string, faces ...int) *table {
	tb.cup.Script(purpose, faces...)
	return tb
}

// do drops whatever the game was doing, and runs these steps instead.
func (tb *table) do(steps ...step) *table {
	tb.t.Helper()
	tb.agenda = rules.Agenda[*Game]{}
	tb.then(steps...)
	var err error
	if tb.last, err = tb.run(); err != nil {
		tb.t.Fatal(err)
	}
	return tb
}

// reach puts the player at a site's objective at this arrival.
func (tb *table) reach(site Site, arrival int) *table {
	tb.t.Helper()
	tb.At, tb.Clock, tb.Inside = site, arrival, false
	return tb.do(reachObjective{})
}

// planning replaces the storylines with bare obstacles that offer only these plans, as "crowd:push" or "dead:push".
// A stranger who is seized can be rescued or left.
func (tb *table) planning(plans ...string) *table {
	tb.t.Helper()
	obstacle := func(name, moments string, table map[string]plan) *fstest.MapFile {
		text := "storyline " + name + "\nmode dayone\n" + moments + "\n=== " + name + "\n* wait: Wait\n"
		for _, plan := range plans {
			if _, exists := table[plan]; exists {
				text += "* " + plan + ": Try it\n~ check " + name + " " + plan + "\n"
			}
		}
		return &fstest.MapFile{Data: []byte(text)}
	}
	seized, err := os.ReadFile("../storylines/dayone/obstacles/seized.txt")
	if err == nil {
		tb.shelf, err = scene.Read(fstest.MapFS{
			"crowd.txt":  obstacle("crowd", "begins at crowd", crowdPlans),
			"dead.txt":   obstacle("dead", "begins at dead\nbegins at beaten-back", deadPlans),
			"seized.txt": {Data: seized},
		})
	}
	if err != nil {
		tb.t.Fatal(err)
	}
	return tb
}

// face puts the player at the edge of a site with this in the way, these plans on offer, and no more to come.
func (tb *table) face(kind SiteKind, a Approach, plans ...string) *table {
	tb.t.Helper()
	a.Paces = sitePaces
	tb.At, tb.Clock, tb.Approach = Site{Kind: kind, N: one(kind == school)}, 1, a
	return tb.planning(plans...).script("activation", slices.Repeat([]int{1, 1}, 20)...).do(takeStock{})
}

// meetCrowd takes a plan against so many citizens at the bank.
func (tb *table) meetCrowd(count int, plan string) *table {
	tb.t.Helper()
	return tb.face(bank, crowdOf(count), plan).choose(rules.ChoiceID("crowd:" + plan))
}

// meetDead takes a plan against so many zombies at the bank.
func (tb *table) meetDead(count int, plan string) *table {
	tb.t.Helper()
	return tb.face(bank, zombiesOf(count), plan).choose(rules.ChoiceID("dead:" + plan))
}

func (tb *table) choose(id rules.ChoiceID) *table {
	tb.t.Helper()
	var err error
	if tb.last, err = tb.Choose(rules.Owner, id); err != nil {
		tb.t.Fatalf("%s: %v; on offer: %v", id, err, tb.offered())
	}
	return tb
}

func (tb *table) offered() []rules.ChoiceID {
	var ids []rules.ChoiceID
	for _, choice := range tb.Prompt(rules.Owner).Open() {
		ids = append(ids, choice.ID)
	}
	return ids
}

func (tb *table) offers(prefix string) bool {
	return slices.ContainsFunc(tb.offered(), func(id rules.ChoiceID) bool { return strings.HasPrefix(string(id), prefix) })
}

func (tb *table) choice(id rules.ChoiceID) rules.Choice {
	tb.t.Helper()
	for _, choice := range tb.Prompt(rules.Owner).Choices {
		if choice.ID == id {
			return choice
		}
	}
	tb.t.Fatalf("no %s among %v", id, tb.offered())
	return rules.Choice{}
}

// event is the first of its kind from the last turn.
func (tb *table) event(kind string) rules.Event {
	tb.t.Helper()
	for _, event := range tb.last {
		if event.Kind == kind {
			return event
		}
	}
	tb.t.Fatalf("no %s event", kind)
	return rules.Event{}
}

func (tb *table) told(topic string) bool {
	return slices.ContainsFunc(tb.last, func(e rules.Event) bool { return e.Topic() == topic })
}

// rolled lists the last turn's throws for one purpose.
func (tb *table) rolled(purpose string) [][]int {
	var throws [][]int
	for _, event := range tb.last {
		for _, roll := range event.Rolls {
			if roll.For == purpose {
				throws = append(throws, roll.Faces)
			}
		}
	}
	return throws
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
