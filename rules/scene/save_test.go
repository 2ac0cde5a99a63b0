package scene_test

import (
	"encoding/json"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
)

var firstDraft = tale(`
	begins at road
	cast walker = anyone if age=child
	=== roadside
	{walker} waves.
	-> later knock
	=== knock
	~ comes at night
	Three knocks.
	* open: Open the door
	  It is {walker}.`)

// waitingInTheFirstDraft has passed the roadside, and askedInTheFirstDraft has heard the knock too.
func waitingInTheFirstDraft(t *testing.T) *game {
	t.Helper()
	g := start(t, firstDraft)
	g.Time.Hour = 2
	g.reach("road")
	return g
}

func askedInTheFirstDraft(t *testing.T) *game {
	t.Helper()
	g := waitingInTheFirstDraft(t)
	g.reach("night")
	return g
}

func TestAWaitIsSavedByTheNamesOfItsStorylineSceneAndCast(t *testing.T) {
	saved, err := json.Marshal(waitingInTheFirstDraft(t).Story)
	must(t, err)
	want(t, "the save", string(saved), `{"waiting":[{"storyline":"tale","scene":"roadside","cast":{"walker":"kit"},"began":1,`+
		`"scenes":["knock"],"since":{"day":1,"hour":2}}],"begun":["tale"]}`)
}

func TestASaveOutlivesNewWordsScenesOptionsAndRoles(t *testing.T) {
	rewritten := tale(`
		begins at road
		cast driver = bob
		cast walker = anyone
		=== prologue
		Something new.
		-> later knock
		=== knock
		~ comes at night
		Four knocks.
		* hide: Hide
		  You hide.
		* open: Open up
		  ~ regard driver +1
		  It is {walker}, with {driver}.`)
	waited := waitingInTheFirstDraft(t).reopen(t, rewritten)
	wantList(t, "told", waited.reach("night"), "tale/knock")
	for when, g := range map[string]*game{"waiting": waited, "asked": askedInTheFirstDraft(t).reopen(t, rewritten)} {
		wantList(t, when, g.choose("open"), "tale/knock/open")
		wantList(t, when, []rules.PersonID{g.cast("walker"), g.cast("driver")}, kit, bob)
		want(t, when, g.Story.Memory.Regard(bob), 1)
	}
}

func TestASceneThatWasRenamedIsFoundByItsFormerName(t *testing.T) {
	renamed := strings.NewReplacer("later knock", "later caller", "=== knock", "=== caller\n~ formerly knock").Replace(firstDraft)
	wantList(t, "a wait", waitingInTheFirstDraft(t).reopen(t, renamed).reach("night"), "tale/caller")
	wantList(t, "a question", askedInTheFirstDraft(t).reopen(t, renamed).choose("open"), "tale/caller/open")
}

func TestTheGameGoesOnWhenASceneOrItsStorylineHasGone(t *testing.T) {
	owl := brief("owl", "begins at night")
	for what, files := range map[string][]string{
		"the scene":     {owl, brief("tale", "begins at road")},
		"the storyline": {owl},
	} {
		wantList(t, "a wait without "+what, waitingInTheFirstDraft(t).reopen(t, files...).reach("night"), "owl/it")

		g := askedInTheFirstDraft(t).reopen(t, files...)
		wantList(t, "a question without "+what, g.offered(), "scene:go-on")
		wantList(t, "going on without "+what, g.choose("go-on"))

		g = waitingInTheFirstDraft(t)
		g.Queue(scene.Reach(g, scene.Occasion{Moment: "night"})...)
		wantList(t, "a step without "+what, g.reopen(t, files...).run())
	}
}

func TestAWaitIsStillThereWhenItsStorylineComesBack(t *testing.T) {
	g := waitingInTheFirstDraft(t).reopen(t, brief("owl", "begins at night"))
	g.reach("night")
	wantList(t, "told", g.reopen(t, firstDraft).reach("night"), "tale/knock")
}

func TestThePlayerCanGoOnFromASceneThatNoLongerAsksAnything(t *testing.T) {
	shortened, _, _ := strings.Cut(firstDraft, "* open")
	wantList(t, "options", askedInTheFirstDraft(t).reopen(t, shortened).offered(), "scene:go-on")
}

func TestASavedStateThatPlayCouldNotLeadToIsRefusedByName(t *testing.T) {
	many := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	for saved, says := range map[string]string{
		`{"memory":{"deeds":[{"what":"<b>","day":1}]}}`:              `nothing can be called "<b>"`,
		`{"memory":{"deeds":[{"what":"fed","day":4}]}}`:              "the day of a deed: 4",
		`{"memory":{"regards":[{"of":"ann","n":-4}]}}`:               "regard: 4",
		`{"waiting":[{"storyline":"tale","since":{"day":4}}]}`:       "the day of a wait: 4",
		`{"waiting":[{"storyline":"tale","cast":{"walker":"Ann"}}]}`: `nothing can be called "Ann"`,
		`{"waiting":[{"storyline":"tale","scenes":[""]}]}`:           `nothing can be called ""`,
		`{"gravity":3}`:                                      "gravity: 3",
		`{"guests":` + many(`"ann"`, 13) + `}`:               "guests: 13",
		`{"waiting":` + many(`{"storyline":"a"}`, 61) + `}`:  "waiting: 61",
		`{"happened":` + many(`{"moment":"bite"}`, 21) + `}`: "happened: 21",
	} {
		var state scene.State
		must(t, json.Unmarshal([]byte(saved), &state))
		if err := state.Check(3); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.70s: got %v, want %q", saved, err, says)
		}
	}
}
