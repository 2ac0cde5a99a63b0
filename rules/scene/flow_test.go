package scene_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
)

func TestASceneGoesOnAtOnceByTheFirstDivertThatHolds(t *testing.T) {
	file := tale(`
		begins at road
		=== gate
		A gate.
		-> end if coins>5
		-> barn if raining
		-> field
		=== barn
		A barn.
		=== field
		A field.`)
	g := start(t, file)
	wantList(t, "when it is dry", g.reach("road"), "tale/gate", "tale/field")
	g = start(t, file)
	g.Raining = true
	wantList(t, "in the rain", g.reach("road"), "tale/gate", "tale/barn")
	g = start(t, file)
	g.Coins, g.Raining = 6, true
	wantList(t, "with money", g.reach("road"), "tale/gate")
}

func TestASceneGathersEveryBranchThatHasNotGoneElsewhere(t *testing.T) {
	file := tale(`
		begins at road
		=== door
		Someone knocks.
		-> morning
		* open: Open it
		  It is the wind.
		* hide: Hide
		  -> cellar
		* sleep: Sleep
		  You sleep.
		  -> end
		=== cellar
		It is damp.
		=== morning
		It gets light.`)
	for option, told := range map[string][]string{
		"open":  {"tale/door/open", "tale/morning"},
		"hide":  {"tale/door/hide", "tale/cellar"},
		"sleep": {"tale/door/sleep"},
	} {
		g := start(t, file)
		wantList(t, "before the choice", g.reach("road"), "tale/door")
		wantList(t, option, g.choose(option), told...)
	}
}

func TestADivertSeesWhatTheEffectsDidAndComesAfterWhatTheyStarted(t *testing.T) {
	g := start(t, tale(`
		begins at road
		=== window
		~ rain, alarm
		You break it.
		-> soaked if raining
		=== soaked
		You are soaked.`), `
		storyline alarm
		mode day
		begins at fight
		=== bell
		A bell rings.`)
	wantList(t, "told", g.reach("road"), "tale/window", "alarm/bell", "tale/soaked")
}

// waiting begins on the road, and waits for a scene that comes as the given line says.
func waiting(comes string) string {
	return tale(`
		begins at road
		cast walker = ann
		=== roadside
		You drive past.
		-> later knock
		=== knock
		` + comes + `
		Three knocks.`)
}

func TestAWaitEndsAtItsMomentAndOnlyOnce(t *testing.T) {
	g := start(t, waiting("~ comes at night"))
	wantList(t, "before the wait has begun", g.reach("night"))
	wantList(t, "on the road", g.reach("road"), "tale/roadside")
	wantList(t, "at another moment", g.reach("dawn"))
	wantList(t, "at night", g.reach("night"), "tale/knock")
	wantList(t, "the next night", g.reach("night"))
}

func TestAWaitCountsHoursAndDaysFromWhenItBegan(t *testing.T) {
	began := scene.Time{Day: 2, Hour: 5}
	for _, c := range []struct {
		after         string
		early, onTime scene.Time
	}{
		{"3 hours", scene.Time{Day: 2, Hour: 7}, scene.Time{Day: 2, Hour: 8}},
		{"1 day", scene.Time{Day: 2, Hour: 23}, scene.Time{Day: 3}},
		{"2 days", scene.Time{Day: 3, Hour: 23}, scene.Time{Day: 4}},
	} {
		g := start(t, waiting("~ comes at night after "+c.after))
		g.Time = began
		g.reach("road")
		g.Time = c.early
		wantList(t, "before "+c.after, g.reach("night"))
		g.Time = c.onTime
		wantList(t, "after "+c.after, g.reach("night"), "tale/knock")
	}
}

func TestAWaitCanBeForOnePerson(t *testing.T) {
	g := start(t, waiting("~ comes at meeting with walker"))
	g.reach("road")
	wantList(t, "meeting someone else", g.meet(bob))
	wantList(t, "meeting the walker", g.meet(ann), "tale/knock")
}

func TestAWaitGoesOnUntilItsConditionsHold(t *testing.T) {
	g := start(t, waiting("~ comes at night if raining walker.age=adult"))
	g.reach("road")
	wantList(t, "on a dry night", g.reach("night"))
	g.Raining = true
	wantList(t, "on a wet one", g.reach("night"), "tale/knock")
}

func TestSomethingThatHappensIsAnsweredAtTheNextQuietMoment(t *testing.T) {
	g := start(t, waiting("~ comes at bite with walker"))
	g.reach("road")
	g.Story.Happen("bite", bob)
	wantList(t, "after another's bite", g.reach("dawn"))
	g.Story.Happen("bite", ann)
	wantList(t, "after the walker's", g.reach("dawn"), "tale/knock")
	wantList(t, "still to be answered", g.Story.Happened)
}

func TestOfSeveralScenesWaitedForOnlyTheFirstToComeIsPlayed(t *testing.T) {
	g := start(t, tale(`
		begins at road
		=== roadside
		You drive past.
		-> later knock or note
		=== knock
		~ comes at night
		Three knocks.
		=== note
		~ comes at dawn
		A note.`))
	g.reach("road")
	wantList(t, "at dawn", g.reach("dawn"), "tale/note")
	wantList(t, "at night", g.reach("night"))
}

func TestAStorylineCanWaitAndAlsoGoOnNow(t *testing.T) {
	g := start(t, tale(`
		begins at road
		=== roadside
		You drive past.
		-> later knock
		-> later note
		-> mirror
		=== mirror
		You look back.
		=== knock
		~ comes at night
		Three knocks.
		=== note
		~ comes at dawn
		A note.`))
	wantList(t, "on the road", g.reach("road"), "tale/roadside", "tale/mirror")
	wantList(t, "at dawn", g.reach("dawn"), "tale/note")
	wantList(t, "at night", g.reach("night"), "tale/knock")
}

var loan = tale(`
	begins at road
	cast debtor = anyone
	=== loan
	You lend {debtor} a can.
	-> later repaid
	=== repaid
	~ comes at meeting with debtor
	{debtor} pays you back.`)

func (g *game) lendTo(id rules.PersonID) {
	scene.Play(g, scene.Cue{Storyline: "tale", Cast: scene.Cast{"debtor": id}})
	g.run()
}

func TestAStorylineThatIsRepeatedWaitsOnceForEachCast(t *testing.T) {
	g := start(t, loan)
	for _, debtor := range []rules.PersonID{ann, bob, bob} {
		g.lendTo(debtor)
	}
	for _, debtor := range []rules.PersonID{bob, ann} {
		wantList(t, "told", g.meet(debtor), "tale/repaid")
		want(t, "the debtor", g.cast("debtor"), debtor)
		wantList(t, "at the next meeting", g.meet(debtor))
	}
}

func TestTheOldestWaitIsDroppedWhenThereAreTooMany(t *testing.T) {
	g := start(t, loan)
	for i := range 61 {
		g.lendTo(rules.PersonID(fmt.Sprint("debtor-", i)))
	}
	must(t, g.Story.Check(1))
	wantList(t, "the first", g.meet("debtor-0"))
	wantList(t, "the second", g.meet("debtor-1"), "tale/repaid")
}

func TestAWaitWhoseStepIsSweptOffTheAgendaGoesOnWaiting(t *testing.T) {
	g := start(t, waiting("~ comes at night"))
	g.reach("road")
	want(t, "steps that are never taken", len(scene.Reach(g, scene.Occasion{Moment: "night"})), 1)
	wantList(t, "the next night", g.reach("night"), "tale/knock")
}

func TestASceneComesOnlyInItsOwnMode(t *testing.T) {
	g := start(t, tale(`
		begins at road
		=== roadside
		You drive past.
		-> later reckoning
		=== reckoning in week
		~ comes at night
		It is remembered.`))
	g.reach("road")
	wantList(t, "in the first mode", g.reach("night"))
	g.mode = week
	wantList(t, "in the second", g.reach("night"), "tale/reckoning")
}

// sequel is a storyline that another can begin.
const sequel = `
	storyline sequel
	mode day
	begins at night
	cast friend = anyone
	cast witness = anyone
	without friend -> alone
	=== thanks
	{friend} thanks you.
	=== alone
	Nobody does.`

func prequel(effect string) string {
	return tale(`
		begins at road
		cast friend = anyone if age=child
		=== rescue
		` + effect + `
		You reach {friend}.
		-> begin sequel`)
}

func TestAStorylineThatAnotherBeginsKeepsItsSubject(t *testing.T) {
	g := start(t, prequel(""), sequel)
	wantList(t, "told", g.reach("road"), "tale/rescue", "sequel/thanks")
	wantList(t, "the cast", []rules.PersonID{g.cast("friend"), g.cast("witness")}, kit, ann)
}

func TestAStorylineThatAnotherHasBegunDoesNotBeginAgainByItself(t *testing.T) {
	g := start(t, prequel(""), sequel)
	g.reach("road")
	wantList(t, "at its own moment", g.reach("night"))
}

func TestAStorylineBegunAboutSomeoneWhoHasJustDiedTakesItsWayOut(t *testing.T) {
	g := start(t, prequel("~ kill friend"), sequel)
	wantList(t, "told", g.reach("road"), "tale/rescue", "sequel/alone")
}

func TestNothingIsToldOnceTheGameIsOver(t *testing.T) {
	g := start(t, tale(`
		begins at road
		=== cliff
		~ finish, coins +1
		You fall.
		-> bottom
		=== bottom
		You get up.`))
	wantList(t, "told", g.reach("road"), "tale/cliff")
	want(t, "coins", g.Coins, 0)
}

func TestEverySceneIsRecordedWithItsCastAndTheDayItsStorylineBegan(t *testing.T) {
	g := start(t, tale(`
		part thread
		begins at road
		cast walker = bob
		cast driver = ann
		=== roadside
		You drive past.
		-> later knock
		=== knock
		~ comes at night
		Three knocks.
		* open: Open the door
		  You do.`))
	g.Time.Day = 3
	g.reach("road")
	g.Time.Day = 9
	g.reach("night")
	g.choose("open")
	var records []string
	for _, facts := range g.records {
		line, err := json.Marshal(rules.Event{Kind: scene.EventKind, Facts: facts})
		must(t, err)
		records = append(records, string(line))
	}
	wantList(t, "records", records,
		`{"kind":"scene","storyline":"tale","scene":"roadside","who":["bob","ann"],"began":3,"asks":false,"part":"thread","rolls":[]}`,
		`{"kind":"scene","storyline":"tale","scene":"knock","who":["bob","ann"],"began":3,"asks":true,"part":"thread","rolls":[]}`)
}
