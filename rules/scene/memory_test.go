package scene_test

import (
	"fmt"
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
)

var favor = tale(`
	begins at road
	cast walker = ann
	cast other = bob
	=== roadside
	{walker} wants a lift.
	-> later talk
	* lift: Stop
	  ~ remember walker given-a-lift, remember stopped, regard walker +2
	  You stop.
	* pass: Drive on
	  ~ regard walker -1
	  You drive on.
	=== talk
	~ comes at night
	They are both there.
	* thanked if walker.remembers=given-a-lift: Be thanked
	  ~ forget walker given-a-lift
	  Now you are even.
	* wrongly if other.remembers=given-a-lift: Be thanked by the wrong one
	  That is odd.
	* boast if remembered=stopped: Boast
	  You do.
	* sorry if walker.regard<0 walker.remembers=tale/pass: Apologize
	  You do.
	* nod: Nod
	  You do.`)

func TestADeedIsRememberedOfThePersonItWasFor(t *testing.T) {
	g := start(t, favor)
	g.reach("road")
	g.choose("lift")
	wantList(t, "who had a lift", g.Story.Memory.Whom("given-a-lift"), ann)
	wantList(t, "whom stopping was for", g.Story.Memory.Whom("stopped"))
	g.reach("night")
	wantList(t, "options", g.offered(), "tale-talk:thanked", "tale-talk:boast", "tale-talk:nod")
}

func TestTheCastRememberWhichOptionWasTakenWithoutBeingTold(t *testing.T) {
	g := start(t, favor)
	g.reach("road")
	g.choose("pass")
	wantList(t, "who remembers", g.Story.Memory.Whom("tale/pass"), ann, bob)
	g.reach("night")
	wantList(t, "options", g.offered(), "tale-talk:sorry", "tale-talk:nod")
}

func TestAStorylineWithNoCastAndNoPartLeavesNoMemory(t *testing.T) {
	for heading, remembered := range map[string][]string{"": nil, "part plot": {"tale/kick"}} {
		g := start(t, tale(`
			begins at road
			`+heading+`
			=== can
			A can.
			* kick: Kick it
			  It rolls.`))
		g.reach("road")
		g.choose("kick")
		wantList(t, "remembered", g.Story.Memory.All(), remembered...)
	}
}

func TestForgettingIsOfOneDeedByOnePerson(t *testing.T) {
	g := start(t, favor)
	g.reach("road")
	g.choose("lift")
	g.Story.Memory.Remember(1, "given-a-lift", kit)
	g.reach("night")
	g.choose("thanked")
	wantList(t, "who had a lift", g.Story.Memory.Whom("given-a-lift"), kit)
	wantList(t, "what the walker remembers", g.Story.Memory.Of(ann), "tale/lift", "tale-talk/thanked")
}

func TestARoleCanBeFilledByWhatIsRemembered(t *testing.T) {
	g := start(t, favor, `
		storyline casserole
		mode day
		begins at dawn
		cast cook = anyone if remembers=given-a-lift
		=== dish
		{cook} brings a dish.`)
	wantList(t, "before anyone has had a lift", g.reach("dawn"))
	g.Story.Memory.Remember(1, "given-a-lift", kit)
	g.reach("dawn")
	want(t, "the cook", g.cast("cook"), kit)
}

func TestProseIsToldWhatItsCastRemember(t *testing.T) {
	g := start(t, favor)
	g.reach("road")
	g.choose("lift")
	g.reach("night")
	facts := g.tellings[len(g.tellings)-1].Facts
	remembers, _ := facts.Get("walker.remembers").(rules.Words)
	wantList(t, "walker.remembers", remembers, "tale/lift", "given-a-lift")
	want(t, "walker.regard", facts.Get("walker.regard"), rules.Value(rules.Number(2)))
}

func TestRegardAddsUpBetweenMinusThreeAndThree(t *testing.T) {
	for effects, regard := range map[string]int{
		"regard friend +1, regard friend +1":                   2,
		"regard friend +2, regard friend +2":                   3,
		"regard friend -9":                                     -3,
		"regard friend +9, regard friend -1":                   2,
		"regard friend +1, regard other -2, regard friend -1 ": 0,
	} {
		g := start(t, tale(`
			begins at road
			cast friend = ann
			cast other = bob
			=== talk
			~ `+effects+`
			You talk.`))
		g.reach("road")
		want(t, effects, g.Story.Memory.Regard(ann), regard)
	}
}

func TestADeedDoneTwiceIsRememberedFromTheFirstTime(t *testing.T) {
	var memory scene.Memory
	memory.Remember(1, "fed", ann)
	memory.Remember(5, "fed", ann, bob)
	wantList(t, "deeds", memory.Deeds, scene.Deed{What: "fed", Whom: ann, Day: 1}, scene.Deed{What: "fed", Whom: bob, Day: 5})
}

func TestAFullMemoryLosesItsOldestDeedsButKeepsTheFirstDay(t *testing.T) {
	var state scene.State
	state.Memory.Remember(1, "fetched", kit)
	for i := range 500 {
		state.Memory.Remember(2+i, fmt.Sprint("deed-", i), ann)
	}
	must(t, state.Check(600))
	want(t, "deeds", len(state.Memory.Deeds), 400)
	wantList(t, "the oldest", state.Memory.All()[:2], "fetched", "deed-101")
}

func TestACopyOfTheStateIsNotChangedByPlay(t *testing.T) {
	g := start(t, favor)
	g.reach("road")
	g.choose("lift")
	g.Story.Enter(ann)
	g.Story.Enter(bob)
	shown := g.Story
	before := fmt.Sprint(shown)
	g.reach("night")
	g.choose("thanked")
	g.Story.Part(1, ann)
	want(t, "the copy", fmt.Sprint(shown), before)
}

func TestWhatIsRememberedAndAwaitedCrossesIntoTheNextModeAndTheStageDoesNot(t *testing.T) {
	g := start(t, favor)
	g.reach("road")
	g.choose("lift")
	g.Story.Enter(ann)
	g.Story.Happen("bite", bob)
	g.Story.Gravity = rules.Grave

	carried := g.Story.Carried()
	want(t, "the lift", carried.Memory.Recalls(ann, "given-a-lift"), true)
	want(t, "regard", carried.Memory.Regard(ann), 2)
	want(t, "begun", carried.HasBegun("tale"), true)
	wantList(t, "awaited", carried.Awaited(), ann, bob)
	wantList(t, "guests", carried.Guests)
	wantList(t, "happened", carried.Happened)
	want(t, "gravity", carried.Gravity, rules.Ordinary)
}
