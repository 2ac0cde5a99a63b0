package scene_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dayone/rules"
	"dayone/rules/scene"
)

// A game is the smallest host that storylines can be played in. It has a few people, a purse, and one die.
type game struct {
	mode  *scene.Mode[*game]
	shelf *scene.Shelf
	progress
	// told has the topic of everything that has been told, less its "scene/".
	told     []string
	tellings []rules.Telling
	records  []rules.Facts
}

// progress is the part of a game that is saved.
type progress struct {
	Story    scene.State
	Time     scene.Time
	Agenda   []task
	People   []rules.PersonID
	Dead     []rules.PersonID
	Coins    int
	Die      int
	Raining  bool
	Finished bool
}

// A task is a step, or else the question of a scene.
type task struct {
	Step     scene.Step
	Question *scene.Cue
}

// Every game has these people. Kit is the only child.
const (
	ann rules.PersonID = "ann"
	bob rules.PersonID = "bob"
	kit rules.PersonID = "kit"
)

const foes scene.Need = "foes"

// The game has two modes, which differ only in their names. "day" is played first.
var day, week = newMode("day"), newMode("week")

func newMode(name scene.ModeName) *scene.Mode[*game] {
	return &scene.Mode[*game]{
		Name:    name,
		Moments: map[scene.Moment][]scene.Need{"road": nil, "night": nil, "dawn": nil, "meeting": nil, "bite": nil, scene.AfterADeath: nil, "fight": {foes}},
		Effects: map[string]scene.Effect[*game]{
			"coins":  {Read: readCoins},
			"costs":  {Read: readCost, Price: true},
			"kill":   {Read: readKill},
			"rain":   {Read: doing(func(g *game) { g.Raining = true })},
			"finish": {Read: doing(func(g *game) { g.Finished = true })},
			"shove":  {Read: doing(func(*game) {}), Needs: foes},
			"alarm":  {Read: doing(func(g *game) { g.Queue(scene.Begin("alarm")) })},
		},
		Checks: map[string]scene.Check[*game]{
			"die":  {Outcomes: []string{"pass", "fail"}, Read: readDie},
			"shot": {Outcomes: []string{"pass", "fail"}, Read: readShot, MayLock: true},
		},
		Traits: map[string]func(*scene.Args){"weight": func(args *scene.Args) { args.Count() }},
	}
}

func doing(do func(*game)) func(*scene.Args) scene.Action[*game] {
	return func(*scene.Args) scene.Action[*game] {
		return scene.Action[*game]{Do: func(g *game, _ scene.Cue) { do(g) }}
	}
}

func coins(n int) scene.Action[*game] {
	return scene.Action[*game]{
		Do:    func(g *game, _ scene.Cue) { g.Coins += n },
		Shows: func(*game) []rules.Amount { return []rules.Amount{{Of: "coins", N: n}} },
	}
}

func readCoins(args *scene.Args) scene.Action[*game] { return coins(args.Number()) }

func readCost(args *scene.Args) scene.Action[*game] {
	scene.OneOf(args, "what it costs", []string{"coins"})
	n := args.Count()
	price := coins(-n)
	price.Lacks = func(g *game) string { return rules.When(g.Coins < n, "no-coins") }
	return price
}

func readKill(args *scene.Args) scene.Action[*game] {
	role := args.Role()
	return scene.Action[*game]{Do: func(g *game, cue scene.Cue) { g.kill(cue.Cast[role]) }}
}

// readDie reads the highest face that passes. A die of 0 is fatal, and has no outcome.
func readDie(args *scene.Args) func(*game, scene.Beat) scene.Attempt {
	most := args.NumberFrom(1, 5)
	return func(g *game, b scene.Beat) scene.Attempt {
		chance := float64(most) / 6
		odds := rules.NewOdds(rules.Chance{Outcome: "pass", P: chance}, rules.Chance{Outcome: "fail", P: 1 - chance})
		return scene.Attempt{Odds: odds, Roll: func() string {
			if g.Die == 0 {
				return ""
			}
			outcome := "fail"
			if g.Die <= most {
				outcome = "pass"
			}
			g.tell(b.Telling(outcome))
			return outcome
		}}
	}
}

// readShot is readDie for something that takes a round, and cannot be done in the rain.
func readShot(args *scene.Args) func(*game, scene.Beat) scene.Attempt {
	try := readDie(args)
	return func(g *game, b scene.Beat) scene.Attempt {
		attempt := try(g, b)
		attempt.Costs, attempt.Locked = []rules.Amount{{Of: "rounds", N: -1}}, rules.When(g.Raining, "wet")
		return attempt
	}
}

func (g *game) Mode() *scene.Mode[*game]    { return g.mode }
func (g *game) Shelf() *scene.Shelf         { return g.shelf }
func (g *game) State() *scene.State         { return &g.Story }
func (*game) Departed() int                 { return 0 }
func (g *game) Now() scene.Time             { return g.Time }
func (g *game) Over() bool                  { return g.Finished }
func (g *game) Everyone() []rules.PersonID  { return g.People }
func (g *game) Gone(id rules.PersonID) bool { return slices.Contains(g.Dead, id) }
func (g *game) Tell(b scene.Beat)           { g.tell(b.Telling("")) }
func (g *game) Record(facts rules.Facts)    { g.records = append(g.records, facts) }
func (g *game) Ask(cue scene.Cue)           { g.Agenda = slices.Insert(g.Agenda, 0, task{Question: &cue}) }

// Pick always takes the first, so that a test knows who it will be.
func (g *game) Pick(people []rules.PersonID) rules.PersonID { return people[0] }

func (g *game) Lookup() rules.Lookup {
	return rules.Facts{rules.Num("coins", g.Coins), rules.If("raining", g.Raining), {Name: scene.RememberedFact, Value: g.Story.Memory.All()}}.Get
}

func (g *game) About(id rules.PersonID) rules.Facts {
	if id == kit {
		return rules.Facts{rules.Is("age", "child")}
	}
	return rules.Facts{rules.Is("age", "adult")}
}

func (g *game) Queue(steps ...scene.Step) {
	for _, step := range slices.Backward(steps) {
		g.Agenda = slices.Insert(g.Agenda, 0, task{Step: step})
	}
}

func (g *game) tell(telling rules.Telling) {
	g.told, g.tellings = append(g.told, strings.TrimPrefix(telling.Topic, "scene/")), append(g.tellings, telling)
}

func (g *game) kill(id rules.PersonID) {
	g.Dead = append(g.Dead, id)
	g.Story.Happen(scene.AfterADeath, id)
}

// mostSteps is more than any test takes between two questions, unless the engine is going in circles.
const mostSteps = 100

// run takes steps until it comes to a question, and returns what they told.
func (g *game) run(steps ...scene.Step) []string {
	g.Queue(steps...)
	for taken := 0; len(g.Agenda) > 0 && g.Agenda[0].Question == nil; taken++ {
		if taken == mostSteps {
			panic(fmt.Sprint("the storyline goes round in circles: ", g.told[:min(len(g.told), 6)]))
		}
		step := g.Agenda[0].Step
		g.Agenda = g.Agenda[1:]
		scene.Run(g, step)
	}
	told := g.told
	g.told = nil
	return told
}

// reach comes to a quiet moment, and returns what was told at it.
func (g *game) reach(moment scene.Moment) []string {
	return g.run(scene.Reach(g, scene.Occasion{Moment: moment})...)
}

// meet comes to a moment that is about someone.
func (g *game) meet(id rules.PersonID) []string {
	return g.run(scene.Next(g, scene.Occasion{Moment: "meeting", Who: id})...)
}

func (g *game) offers() []scene.Offer {
	if len(g.Agenda) == 0 {
		return nil
	}
	return scene.Offers(g, *g.Agenda[0].Question)
}

func (g *game) offered() []rules.ChoiceID {
	var ids []rules.ChoiceID
	for _, offer := range g.offers() {
		ids = append(ids, offer.ID)
	}
	return ids
}

// offer finds an option by its name. It panics if there is none, which fails the test with its line.
func (g *game) offer(option string) scene.Offer {
	for _, offer := range g.offers() {
		if strings.HasSuffix(string(offer.ID), ":"+option) {
			return offer
		}
	}
	panic(fmt.Sprintf("%q is not among %v", option, g.offered()))
}

// choose takes an option, and returns what was told.
func (g *game) choose(option string) []string {
	offer := g.offer(option)
	if offer.Locked != "" {
		panic(fmt.Sprintf("%q is locked: %s", option, offer.Locked))
	}
	g.Agenda = g.Agenda[1:]
	offer.Take()
	return g.run()
}

// cast returns who had a role in what was last told.
func (g *game) cast(role string) rules.PersonID {
	people, _ := g.tellings[len(g.tellings)-1].Facts.Get(role).(rules.People)
	if len(people) == 0 {
		return ""
	}
	return people[0]
}

// tale puts the heading of a storyline called "tale" above the rest of its file.
func tale(rest string) string { return "storyline tale\nmode day" + rest }

// folder names its files 1.txt, 2.txt and so on.
func folder(files ...string) fstest.MapFS {
	all := fstest.MapFS{}
	for i, file := range files {
		all[fmt.Sprintf("%d.txt", i+1)] = &fstest.MapFile{Data: []byte(file)}
	}
	return all
}

// mistakesOn returns all that the checker finds on a shelf.
func mistakesOn(shelf *scene.Shelf) error {
	terms := scene.Terms{
		Facts: []string{"coins", "raining", scene.RememberedFact}, Told: []string{"dice"}, AboutPeople: []string{"age"},
		Words:  map[string][]string{"age": {"child", "adult"}, scene.RememberedFact: shelf.Memories()},
		People: []rules.PersonID{ann, bob},
	}
	return errors.Join(slices.Concat(shelf.Check("day", "week"), scene.CheckMode(day, shelf, terms), scene.CheckMode(week, shelf, terms))...)
}

// shelve reads storylines, which must pass the checker, so that no test relies on what a writer could not write.
func shelve(t *testing.T, files ...string) *scene.Shelf {
	t.Helper()
	shelf, err := scene.Read(folder(files...))
	must(t, err)
	must(t, mistakesOn(shelf))
	return shelf
}

func newGame(shelf *scene.Shelf) *game {
	return &game{mode: day, shelf: shelf, progress: progress{Time: scene.Time{Day: 1}, People: []rules.PersonID{ann, bob, kit}, Die: 1}}
}

func start(t *testing.T, files ...string) *game {
	t.Helper()
	return newGame(shelve(t, files...))
}

// reopen saves a game, and loads it with storylines that may have been rewritten since.
func (g *game) reopen(t *testing.T, files ...string) *game {
	t.Helper()
	saved, err := json.Marshal(g.progress)
	must(t, err)
	loaded := &game{mode: g.mode, shelf: shelve(t, files...)}
	must(t, json.Unmarshal(saved, &loaded.progress))
	must(t, loaded.Story.Check(loaded.Time.Day))
	return loaded
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %v, want %v", what, got, expected)
	}
}

func wantList[List ~[]T, T comparable](t *testing.T, what string, got List, expected ...T) {
	t.Helper()
	if diff := cmp.Diff(expected, []T(got), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
