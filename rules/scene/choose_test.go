package scene_test

import (
	"testing"

	"dayone/rules/scene"
)

// brief is a storyline of one scene, which is called "it".
func brief(name, heading string) string {
	return "storyline " + name + "\nmode day\n" + heading + "\n=== it\nSomething happens."
}

// deferring is a storyline that begins on the road, and has a consequence at night.
func deferring(name string) string {
	return brief(name, "begins at road") + "\n-> later consequence\n=== consequence\n~ comes at night\nIt comes back."
}

func TestAConsequenceComesBeforeAnythingNew(t *testing.T) {
	g := start(t, deferring("lift"), brief("owl", "begins at night\norder -5"))
	g.reach("road")
	wantList(t, "the first night", g.reach("night"), "lift/consequence")
	wantList(t, "the second", g.reach("night"), "owl/it")
}

func TestEveryConsequenceThatIsDueComesOldestFirst(t *testing.T) {
	g := start(t, deferring("apple"), deferring("pear"))
	g.run(scene.Begin("pear"), scene.Begin("apple"))
	wantList(t, "told", g.reach("night"), "pear/consequence", "apple/consequence")
}

func TestNewStorylinesBeginOneAtATimeByOrderAndThenByName(t *testing.T) {
	g := start(t, brief("cat", "begins at night"), brief("ant", "begins at night\norder 1"), brief("bat", "begins at night"))
	for _, told := range []string{"bat/it", "cat/it", "ant/it"} {
		wantList(t, "told", g.reach("night"), told)
	}
	wantList(t, "once all have been told", g.reach("night"))
	want(t, "openings for a mode that repeats them", len(scene.Openings(g, scene.Occasion{Moment: "night"})), 3)
}

func TestAStorylineBeginsAtAnyOfItsMomentsWhoseConditionsHold(t *testing.T) {
	g := start(t, brief("leak", "begins at night if raining\nbegins at dawn"))
	night, dawn := scene.Occasion{Moment: "night"}, scene.Occasion{Moment: "dawn"}
	want(t, "openings on a dry night", len(scene.Openings(g, night)), 0)
	want(t, "it fits any dawn in particular", scene.Openings(g, dawn)[0].Particular, false)
	g.Raining = true
	want(t, "it fits a wet night in particular", scene.Openings(g, night)[0].Particular, true)
	want(t, "openings at both", len(scene.Openings(g, night, dawn)), 1)
}

func TestAnAnswerToWhatHasHappenedComesBeforeWhatCouldComeAnyTime(t *testing.T) {
	g := start(t, brief("owl", "begins at night"), brief("wound", "begins at bite"))
	g.Story.Happen("bite", ann)
	wantList(t, "the night of the bite", g.reach("night"), "wound/it")
	wantList(t, "the next", g.reach("night"), "owl/it")
}

func TestAnAnswerToWhatHasHappenedIsNotCrowdedOutByAConsequence(t *testing.T) {
	g := start(t, deferring("lift"), brief("wound", "begins at bite"))
	g.reach("road")
	g.Story.Happen("bite", ann)
	wantList(t, "told", g.reach("night"), "lift/consequence", "wound/it")
}

func TestTheBestFittingPassageIsWantedWhereverAnotherCouldContradictTheStory(t *testing.T) {
	book := shelve(t, tale(`
		begins at road
		cast friend = ann
		=== weather
		It is dry.
		== if raining
		It is wet.
		-> greeting
		=== greeting
		{friend} nods.
		== if friend.regard<0
		{friend} looks away.
		-> burial
		=== burial
		~ grave
		You dig.`)).AddProse("day", nil)
	for name, matters := range map[string]bool{"weather": false, "greeting": true, "burial": true} {
		want(t, name, book["scene/tale/"+name][0].Matters, matters)
	}
}
