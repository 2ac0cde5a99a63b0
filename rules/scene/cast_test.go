package scene_test

import (
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
)

func TestARoleIsFilledBySomeoneWhoMeetsItsConditions(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast small = anyone if age=child
		=== ask
		{small} has a question.`))
	wantList(t, "told", g.reach("road"), "tale/ask")
	want(t, "the child", g.cast("small"), kit)
}

func TestAStorylineThatCannotBeCastDoesNotBegin(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast small = anyone if age=child
		=== ask
		{small} has a question.`))
	g.Dead = []rules.PersonID{kit}
	wantList(t, "with no living child", g.reach("road"))
	g.Dead = nil
	wantList(t, "once there is one", g.reach("road"), "tale/ask")
}

func TestARoleStaysFilledWhenItsConditionsNoLongerHold(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast friend = anyone if regard=0
		=== quarrel
		~ regard friend -2
		You quarrel.
		-> later sulk
		=== sulk
		~ comes at night
		{friend} sulks.`))
	g.reach("road")
	g.People = []rules.PersonID{bob, kit, ann}
	wantList(t, "told", g.reach("night"), "tale/sulk")
	want(t, "the friend", g.cast("friend"), ann)
}

func TestNobodyHasTwoRoles(t *testing.T) {
	three := tale(`
		begins at road
		cast first = anyone
		cast second = anyone
		cast host = ann
		=== supper
		Three sit down.`)
	g := start(t, three)
	g.reach("road")
	wantList(t, "the cast", []rules.PersonID{g.cast("first"), g.cast("second"), g.cast("host")}, bob, kit, ann)

	g = start(t, three)
	g.People = []rules.PersonID{ann, bob}
	wantList(t, "with only two people", g.reach("road"))
}

func TestTheOnlyOneForALaterRoleIsKeptForIt(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast teller = anyone
		cast listener = anyone if age=child
		=== bedtime
		A story is told.`))
	g.People = []rules.PersonID{kit, bob}
	g.reach("road")
	wantList(t, "the cast", []rules.PersonID{g.cast("teller"), g.cast("listener")}, bob, kit)
}

func TestSomeoneWhomARoleCreatesKeepsThatIdentity(t *testing.T) {
	file := tale(`
		begins at road
		cast stranger = new
		cast driver = new
		=== bus
		A bus stops.
		-> later depot
		=== depot in week
		~ comes at road
		There they are again.`)
	g := start(t, file)
	g.reach("road")
	wantList(t, "on the first day", []rules.PersonID{g.cast("stranger"), g.cast("driver")}, "stranger-tale", "stranger-tale-driver")

	g = g.reopen(t, file)
	g.mode, g.Story = week, g.Story.Carried()
	wantList(t, "told", g.reach("road"), "tale/depot")
	wantList(t, "in the next mode", []rules.PersonID{g.cast("stranger"), g.cast("driver")}, "stranger-tale", "stranger-tale-driver")
}

func TestAMomentThatIsAboutSomeoneCastsThem(t *testing.T) {
	g := start(t, tale(`
		begins at meeting with grownup
		cast grownup = anyone if age=adult
		=== hello
		{grownup} waves.`))
	wantList(t, "meeting a child", g.meet(kit))
	wantList(t, "meeting an adult", g.meet(bob), "tale/hello")
	want(t, "the adult", g.cast("grownup"), bob)
}

// promise waits for the night. Its last scene is the way out, if the heading that is put in says so.
func promise(heading string) string {
	return tale(`
		begins at road
		cast walker = ann
		` + heading + `
		=== roadside
		You promise to call.
		-> later visit
		-> empty-house if raining
		=== visit
		~ comes at night
		{walker} is at home.
		=== empty-house
		Nobody is.`)
}

func TestAStorylineTakesItsWayOutWhenSomeoneDiesOrLeaves(t *testing.T) {
	for how, lose := range map[string]func(*game){
		"dies":   func(g *game) { g.kill(ann) },
		"leaves": func(g *game) { g.Story.Part(1, ann) },
	} {
		g := start(t, promise("without walker -> empty-house"))
		g.reach("road")
		lose(g)
		wantList(t, how+": before its time", g.reach("dawn"))
		wantList(t, how, g.reach("night"), "tale/empty-house")
		want(t, how+": who it is about", g.cast("walker"), ann)
		wantList(t, how+": the night after", g.reach("night"))
	}
}

func TestWithNoWayOutAStorylineEndsAndTakesNoOthersTurn(t *testing.T) {
	g := start(t, promise(""), `
		storyline owl
		mode day
		begins at night
		=== owl
		An owl calls.`)
	g.reach("road")
	g.kill(ann)
	wantList(t, "told", g.reach("night"), "owl/owl")
}

func TestAWayOutIsTakenOnlyOnce(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast walker = ann
		without walker -> grave or flowers
		=== crash
		~ kill walker
		The car rolls.
		-> supper
		=== grave
		You dig.
		-> flowers
		=== flowers
		You pick some.
		-> supper
		=== supper
		{walker} passes the salt.`))
	wantList(t, "told", g.reach("road"), "tale/crash", "tale/grave", "tale/flowers")
}

func TestAWayOutEndsEveryWaitThatNeededWhoeverHasGone(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast walker = ann
		without walker -> empty-house
		=== roadside
		You promise supper and breakfast.
		-> later supper
		-> later breakfast
		=== supper
		~ comes at night
		{walker} eats.
		=== breakfast
		~ comes at dawn
		{walker} eats again.
		=== empty-house
		Nobody is at home.`))
	g.reach("road")
	g.kill(ann)
	wantList(t, "at night", g.reach("night"), "tale/empty-house")
	wantList(t, "at dawn", g.reach("dawn"))
}

func TestAWayOutMustDoWithoutEveryoneWhoHasGone(t *testing.T) {
	file := tale(`
		begins at road
		cast wife = ann
		cast husband = bob
		without wife -> widower or empty-house
		without husband -> empty-house
		=== roadside
		You promise to call.
		-> later visit
		=== visit
		~ comes at night
		Both are at home.
		=== widower
		{husband} comes to the door.
		=== empty-house
		Nobody does.`)
	for told, dead := range map[string][]rules.PersonID{"tale/visit": nil, "tale/widower": {ann}, "tale/empty-house": {ann, bob}} {
		g := start(t, file)
		g.reach("road")
		g.Dead = dead
		wantList(t, "told", g.reach("night"), told)
	}
}

func TestAWayOutCanHaveATimeOfItsOwn(t *testing.T) {
	file := tale(`
		begins at road
		cast walker = ann
		without walker -> news
		=== roadside
		You promise to call.
		-> later visit
		=== visit
		~ comes at meeting with walker
		{walker} is pleased.
		=== news
		~ comes at dawn
		You hear what happened.`)
	g := start(t, file)
	g.reach("road")
	wantList(t, "while she lives", g.reach("dawn"))
	g.kill(ann)
	wantList(t, "meeting someone else", g.meet(bob))
	wantList(t, "once she can never be met", g.reach("dawn"), "tale/news")
	want(t, "waits", len(g.Story.Waiting), 0)
}

func TestASceneThatAnswersADeathIsAboutTheDead(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast walker = ann
		=== roadside
		You borrow a book.
		-> later unreturned
		=== unreturned
		~ comes at death with walker
		You still have the book.`), `
		storyline wake
		mode day
		begins at death with late
		cast late = anyone if age=adult
		=== wake
		You sit up with {late}.
		-> burial
		=== burial
		You dig.`)
	g.reach("road")
	g.kill(bob)
	wantList(t, "at the first death", g.reach("night"), "wake/wake", "wake/burial")
	want(t, "who is mourned", g.cast("late"), bob)
	g.kill(ann)
	wantList(t, "at the second", g.reach("night"), "tale/unreturned")
}

func TestSomeoneWhoHasDiedSinceTheirBiteIsNotCastForIt(t *testing.T) {
	g := start(t, tale(`
		begins at bite with bitten
		cast bitten = anyone
		=== sleeve
		{bitten} rolls down a sleeve.`))
	g.Story.Happen("bite", ann)
	g.kill(ann)
	wantList(t, "told", g.reach("night"))
}

func TestSomeoneWhoHasLeftIsNeverCastAgain(t *testing.T) {
	g := start(t, tale(`
		begins at road
		cast friend = anyone
		=== hello
		{friend} waves.`))
	g.Story.Memory.Remember(1, "helped", ann)
	g.Story.Part(1, ann)
	g.reach("road")
	want(t, "the friend", g.cast("friend"), bob)
	want(t, "it is remembered", g.Story.Memory.Recalls(ann, scene.Parted), true)
}
