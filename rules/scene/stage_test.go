package scene_test

import (
	"fmt"
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
)

func TestAStageTellsThePlayersOwnPeopleFromGuests(t *testing.T) {
	stage := scene.Stage{Present: []scene.Presence{
		{ID: ann, Kind: scene.Adult}, {ID: bob, Kind: scene.Adult, Guest: true}, {ID: kit, Kind: scene.Child},
	}}
	wantList(t, "own adults", stage.Own(scene.Adult), ann)
	wantList(t, "guests", stage.Guests(), bob)
	want(t, "adults", stage.Count(scene.Adult), 2)
	want(t, "a guest is present", stage.Has(bob), true)
	want(t, "anyone else is present", stage.Has("rex"), false)
}

func TestOnlyHumanCompanyKeepsThePlayerFromBeingAlone(t *testing.T) {
	for company, alone := range map[scene.Presence]bool{
		{ID: "rex", Kind: scene.Pet}:              true,
		{ID: kit, Kind: scene.Child}:              false,
		{ID: bob, Kind: scene.Adult, Guest: true}: false,
	} {
		want(t, string(company.ID), scene.Stage{Present: []scene.Presence{company}}.Alone(), alone)
	}
}

func TestASceneBringsAGuestOnAndTakesThemOff(t *testing.T) {
	g := start(t, tale(`
		begins at night
		cast caller = bob
		=== knock
		~ enter caller, enter caller
		{caller} comes in.
		* evict: Show {caller.them} out
		  ~ exit caller
		  The door shuts.`))
	g.reach("night")
	wantList(t, "guests", g.Story.Guests, bob)
	g.choose("evict")
	wantList(t, "guests afterward", g.Story.Guests)
}

func TestAGuestWhoLeavesForGoodLeavesTheStage(t *testing.T) {
	var state scene.State
	state.Enter(ann)
	state.Enter(bob)
	state.Part(1, ann)
	wantList(t, "guests", state.Guests, bob)
}

func TestOnlyTheLatestGuestsAndHappeningsAreKept(t *testing.T) {
	var state scene.State
	for i := range 30 {
		id := rules.PersonID(fmt.Sprint("caller-", i))
		state.Enter(id)
		state.Happen("bite", id)
	}
	must(t, state.Check(1))
	want(t, "the first of twelve guests", state.Guests[0], "caller-18")
	want(t, "the first of twenty bitten", state.Happened[0].Who, "caller-10")
}

func TestASceneIsAsGraveAsItSaysAndAPartMakesItWeighty(t *testing.T) {
	for _, c := range []struct {
		heading, rule string
		gravity       rules.Gravity
	}{
		{"", "", rules.Ordinary},
		{"", "~ weighty", rules.Weighty},
		{"part thread", "", rules.Weighty},
		{"part thread", "~ grave", rules.Grave},
	} {
		shelf := shelve(t, tale("\nbegins at road\n"+c.heading+"\n=== news\n"+c.rule+"\nYou hear."))
		want(t, c.heading+c.rule, shelf.Storyline("tale").Scene("news").Gravity(), c.gravity)
	}
}
