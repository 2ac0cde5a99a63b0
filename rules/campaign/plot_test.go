package campaign

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// waitingFor gives the table a storyline whose second scene is waiting for the evening.
func (tb *table) waitingFor(name, heading, rule string) *table {
	tb.t.Helper()
	tb.given(fmt.Sprintf("storyline %s\nmode campaign\n%s\n=== start\nText.\n-> later %[1]s\n=== %[1]s\n~ comes at evening\n%[3]s\nText.", name, heading, rule))
	tb.playing(scene.ID(name))
	tb.events = nil
	return tb
}

// withNothingNew keeps the game's own storylines from beginning.
func (tb *table) withNothingNew() *table {
	for _, s := range tb.storylines().All() {
		if s.ID != founding {
			tb.Story.MarkBegun(s.ID)
		}
	}
	return tb
}

func TestThePartsOfTheStoryTakeTurnsAndAPlotNeverWaits(t *testing.T) {
	tb := atHome(sit(t, Story)).withNothingNew()
	tb.waitingFor("ann", "part companion", "").waitingFor("bo", "part companion", "").waitingFor("kin", "part family", "")
	tb.waitingFor("force", "part plot", "").waitingFor("dying", "part family", "~ grave")
	tb.note(introduced)
	var evenings []string
	for range 4 {
		tb.events = nil
		evenings = append(evenings, fmt.Sprint(tb.do(quietMoment{inTheEvening}).scenesShown()))
	}
	want(t, "the evenings", evenings, []string{"[force dying]", "[ann]", "[kin]", "[bo]"})
}

func TestTheFamilyHasOneSceneADayBesideAnyThatIsNotGrave(t *testing.T) {
	evening := func(tb *table) string {
		tb.events = nil
		return fmt.Sprint(tb.do(quietMoment{inTheEvening}).scenesShown())
	}
	tb := atHome(sit(t, Story)).withNothingNew()
	tb.note(introduced)
	tb.waitingFor("son", "part family", "").waitingFor("wife", "part family", "").waitingFor("force", "part plot", "")
	tb.unnote(hadAFamilyScene)
	want(t, "beside the plot", evening(tb), "[son force]")
	want(t, "again that day", evening(tb.waitingFor("more", "part plot", "")), "[more]")
	tb.waitingFor("dying", "part companion", "~ grave").unnote(hadAFamilyScene)
	want(t, "beside a death", evening(tb), "[dying]")
}

func TestEvenAGraveSceneWaitsForAFinaleToBeOver(t *testing.T) {
	tb := atHome(sit(t, Story)).withNothingNew()
	tb.note(introduced)
	tb.waitingFor("fever", "part family", "~ grave").waitingFor("gate", "part plot", "~ finale")
	want(t, "that night", tb.do(quietMoment{inTheEvening}).scenesShown(), []string{"gate"})
	want(t, "the other is still to come", tb.Story.IsWaiting("fever"), true)
}

func TestAnOutbreakBeginsNoStoryThatItHasNoTimeToTell(t *testing.T) {
	stranger := func(length Length, day int) *table {
		tb := sit(t, Story)
		tb.Length, tb.Day = length, day
		return tb.do(act(func(g *Game) { g.meetStranger(man, "school", isFriendly) }))
	}
	isACompanion := func(tb *table) bool { return tb.People[len(tb.People)-1].companion() }
	want(t, "a companion on day 7", isACompanion(stranger(Outbreak, 7)), true)
	want(t, "a companion on day 8", isACompanion(stranger(Outbreak, 8)), false)
	want(t, "one on day 8 of an Apocalypse", isACompanion(stranger(Apocalypse, 8)), true)
	want(t, "favors asked on day 9", len(stranger(Outbreak, 9).Errands), 1)
	want(t, "favors asked on day 10", len(stranger(Outbreak, 10).Errands), 0)
}

func TestTheDiceNeverRecruitTheHelperAwayFromTwoChildren(t *testing.T) {
	tb := sit(t, Story)
	tb.People = append(tb.People, Person{ID: theHelper, Is: isFriend, Role: familiar, Haunt: "school"})
	want(t, "visits to pay, and chance meetings", len(tb.tripsToPeople())+len(tb.canBeRunInto()), 0)
}

func TestASceneAtTheFenceCanSpareThePlayerTheFight(t *testing.T) {
	atTheFence := func(way rules.ChoiceID) *table {
		return evacuatingWith(t, 1, 0).withNothingNew().given(`storyline decoy
			mode campaign
			begins at fence
			=== start
			Text.
			* draw: Draw them off
			  ~ deed cleared-the-fence
			  They go.
			* wait: Wait
			  They stay.`).do(evacuation{}).choose("evacuate:go", way)
	}
	want(t, "through, with the dead drawn off", atTheFence("way:decoy-draw").did(throughTheFence), true)
	want(t, "through, with the dead still there", atTheFence("way:decoy-wait").did(throughTheFence), false)
}

func TestATripIsOfferedByItsLabelAndScavengesOnTheWayBack(t *testing.T) {
	tb := sit(t, Story).withNothingNew().given(`storyline errand
		mode campaign
		=== asked
		Come.
		-> later tower
		=== tower
		~ comes at trip
		>>: Go to the tower
		It is tall.
		* climb: Climb
		  Up.
		* leave: Leave
		  ~ go-home
		  Down.`)
	start := func() *table {
		tb.Today = Today{Part: morning, Light: Daylight, Offered: []Location{"mall"}}
		return tb.playing("errand").do(whereTo{}).choose("go:story:errand-tower")
	}
	want(t, "the scene's place and light", fmt.Sprint(start().Today.At, " ", tb.Today.Light), "across-town 2")
	want(t, "scavenging after going home", tb.choose("way:errand-tower-leave").saw("way-back"), false)
	visits := tb.Area.site("mall").Left
	tb.script("discovery", 1, 3, 1, 3, 1, 3)
	want(t, "scavenging otherwise", start().choose("way:errand-tower-climb").saw("way-back"), true)
	want(t, "the visits that it uses", visits-tb.Area.site("mall").Left, 1)
}

func TestAnAreaHasAPlotOfItsSizeAndNoOtherGangThanThePlots(t *testing.T) {
	for kind, expected := range map[AreaKind]string{town: "long false", village: "short true"} {
		tb := sit(t, Story).withNothingNew()
		tb.given("storyline long\nmode campaign\npart plot\ngang wardens\nbegins at plot\n=== start\n~ resolve\nText.")
		tb.given("storyline short\nmode campaign\npart plot\nvillage\nbegins at plot\n=== start\n~ resolve\nText.")
		tb.Area = newArea(kind, 1)
		tb.layFronts()
		want(t, string(kind), fmt.Sprint(tb.Area.Plot.ID, " ", tb.Area.frontFor(gangsCamp).Reason != ""), expected)
	}
}

func TestTheSixthAllyBeginsAFinaleAndDoesNotEndTheGame(t *testing.T) {
	tb := evacuatingWith(t, alliesToWin-1, 0)
	tb.People = append(tb.People, Person{ID: "last", Is: isFriend, Role: familiar})
	tb.script("regard", 2, 2).do(act(func(g *Game) { g.befriend("last", false) }), quietMoment{inTheEvening})
	want(t, "Allies, the end, and the finale", fmt.Sprint(tb.Allies(), tb.Over(), tb.Story.HasBegun(founding)), "6 false true")
}

func TestAStorylineAndNotTheDiceDecidesWhetherACompanionJoins(t *testing.T) {
	tb := sit(t, Story)
	tb.People = append(tb.People, Person{ID: "woman-1", Is: isFriendly, Role: "nurse", Haunt: "school", Meetings: 1})
	tb.do(act(func(g *Game) { g.beginArc("woman-1") })).choose("way:nurse-come")
	want(t, "visits to pay", len(tb.tripsToPeople()), 0)
	want(t, "choices on meeting her", tb.do(act(func(g *Game) { g.callOn("woman-1") })).offered(), nil)
}

func TestEveryoneHasAnEpilogueAndThoseLeftBehindComeFirst(t *testing.T) {
	tb := evacuatingWith(t, 4, 0).withNothingNew()
	tb.given("storyline arc\nmode campaign\ncast who = anyone\n=== start\nText.\n=== epilogue\nText.")
	tb.cueing(scene.Cue{Storyline: "arc", Cast: aboutSomeone("ally-1")}).do(fourSeats{}).choose("seats:leave:ally-2")
	var told []string
	for _, e := range tb.events {
		if e.Kind == "epilogue" || e.Kind == "afterward" {
			told = append(told, fmt.Sprint(e.Topic(), e.Facts.Get("who")))
		}
	}
	want(t, "the epilogues", told, []string{
		"afterward/begins<nil>", "afterward/landed<nil>", "afterward/parted[ally-2]", "afterward/storyline[ally-1]", "epilogue/ally[ally-0]", "epilogue/ally[ally-3]",
	})
}

// epilogueOf ends a game, and lists what is told afterward.
func epilogueOf(tb *table, ending Ending, cause Cause) (told []string) {
	for _, e := range tb.do(act(func(g *Game) { g.end(ending, cause) })).events {
		if e.Kind == "epilogue" || e.Kind == "afterward" {
			who, _ := e.Facts.Get("who").(rules.People)
			told = append(told, fmt.Sprint(e.Topic(), who, e.View.Facts().Get("ending")))
		}
	}
	return told
}

func TestAFeverIsAnsweredBeforeAnyFutureIsTold(t *testing.T) {
	sick := func() *table {
		tb := evacuatingWith(t, 2, 0).withNothingNew()
		tb.you().Infection, tb.you().Fever = infectionLimit+1, 1
		tb.person("ally-0").Infection, tb.person("ally-0").Fever = infectionLimit+1, 1
		tb.person("ally-1").Infection = 1
		return tb
	}
	want(t, "flown to a doctor", epilogueOf(sick(), Won, evacuated), []string{
		"afterward/begins[]won", "afterward/landed[]won", "afterward/bite[ally-1]won", "afterward/fever[ally-0]won",
		"epilogue/ally[ally-0]won", "epilogue/ally[ally-1]won",
	})
	tb := sick()
	want(t, "left in town", epilogueOf(tb, Stayed, tooLate), []string{
		"afterward/begins[]stayed", "afterward/bite[ally-1]stayed", "afterward/fever[ally-0]stayed",
		"afterward/orphans[]dead", "epilogue/dead[ally-0]dead", "epilogue/ally[ally-1]dead",
	})
	want(t, "the result", fmt.Sprintf("%s %s %d", tb.Ending, tb.Cause, tb.Allies()), "stayed too-late 2")
}

func TestTheEpilogueTellsEachPersonOnce(t *testing.T) {
	tb := evacuatingWith(t, 1, 2).withNothingNew()
	const told = "\nmode campaign\ncast who = anyone\n=== start\nText.\n=== epilogue\nText."
	tb.given("storyline one" + told).given("storyline two" + told)
	for _, id := range []scene.ID{"one", "two"} {
		tb.cueing(scene.Cue{Storyline: id, Cast: aboutSomeone("child-1")})
	}
	want(t, "the epilogues", epilogueOf(tb, Stayed, byChoice), []string{
		"afterward/begins[]stayed", "afterward/storyline[child-1]stayed", "epilogue/ally[ally-0]stayed", "afterward/children[child-2]stayed",
	})
}

func TestThoseWhoStayAfterAnOutbreakCanPlayOn(t *testing.T) {
	tb := evacuatingWith(t, 1, 0).withNothingNew()
	tb.Length, tb.Day = Outbreak, daysOfOutbreak
	tb.do(evacuation{}).choose("evacuate:go-on")
	want(t, "the length and the day", fmt.Sprint(tb.Length, " ", tb.Day, " ", tb.Over()), "apocalypse 11 false")
}

func TestMovingOnIsAChoiceOnceThePlotIsOver(t *testing.T) {
	tb := sit(t, Story).withNothingNew().given("storyline force\nmode campaign\npart plot\n=== start\nText.")
	tb.Story.MarkBegun("force")
	tb.Day, tb.Area.Plot = 9, Plot{ID: "force"}
	want(t, "while it is under way", tb.mayMoveOn(), false)
	tb.Area.Plot.Resolved = true
	tb.People = append(tb.People, Person{ID: "ann", Is: isFriend, Haunt: "school"})
	tb.do(whereTo{}, dusk{}).choose("day:move-on", "carry:load:0")
	want(t, "a Friend's fate", tb.fateOf("ann"), leftBehind)
}

func TestAHavenNeedsThingsAndCanBeImproved(t *testing.T) {
	tb := sit(t, Story)
	needs := func() (all []int) {
		for _, f := range fixtures {
			all = append(all, tb.Haven.needs(f))
		}
		return all
	}
	want(t, "a church, with its strong door and weak roof", needs(), []int{1, 2, 3, 4, 1, 8})
	tb.Stock.Supplies = 9
	tb.do(whatToImprove{}).choose("improve:fixture:roof")
	want(t, "with the roof sheeted", fmt.Sprint(needs(), tb.Stock.Supplies, tb.Today.Light), "[1 2 3 4 1 1] 1 2")
	for _, kind := range havens {
		traits := havenTraits[kind]
		if !slices.Contains(fixtures, traits.strength) || !slices.Contains(fixtures, traits.weakness) {
			t.Errorf("%s lacks a strength or a weakness", kind)
		}
	}
}

// dayTwoAfter begins a Story campaign from a first day, and stops at the first question.
func dayTwoAfter(t *testing.T, day *dayone.Day) *table {
	t.Helper()
	legacy, err := Inherit(day)
	must(t, err)
	g, events, err := New(Story, legacy, dice.NewSeed(t.Name()))
	must(t, err)
	return &table{g, t, events}
}

func TestWhatWasLeftAtHomeOrParkedIsStillThereExactly(t *testing.T) {
	day := finishedDay("shelter")
	day.Vehicle.Is = "parked"
	tb := dayTwoAfter(t, day)
	before := tb.Stock
	want(t, "the errands", tb.Errands[0], Errand{Kind: followLead, At: "house", Lead: leadHome})
	want(t, "before fetching", fmt.Sprint(tb.owns("hunting-rifle"), tb.Roadworthy()), "false false")
	tb.playing(leadStoryline(leadHome)).playing(leadStoryline(leadVehicle))
	want(t, "after", fmt.Sprint(tb.Stock.minus(before), tb.owns("hunting-rifle"), tb.owns("knife"), " ", tb.Vehicle.Kind), "{3 0 0} true false pickup")
}

func TestThoseKnownToBeAtHomeAreLookedForThere(t *testing.T) {
	for _, is := range []dayone.Status{"at-home", "on-the-road"} {
		day := finishedDay("shelter")
		day.People = []dayone.Person{{ID: dayone.Partner, Life: dayone.Life{Relation: "partner", Age: dayone.Adult}, Is: is}}
		tb := dayTwoAfter(t, day)
		tb.keepErrandsInReach()
		want(t, "the search for someone "+string(is), tb.Errands[0], Errand{Kind: search, At: "house", Who: dayone.Partner})
		want(t, "known to be at home", tb.person(dayone.Partner).AtHome, true)
	}
}

func TestADeserterDoesNotWakeInTheBarracks(t *testing.T) {
	day := finishedDay("duty")
	day.At.Kind = "base"
	want(t, "staying", dayTwoAfter(t, day).Haven.Kind, "barracks")
	day.Deeds = []string{"desert/go"}
	want(t, "deserting", dayTwoAfter(t, day).Haven.Kind, "laundromat")
}

func TestSomeoneFromDayOneIsNeverGivenAnotherPast(t *testing.T) {
	tb := handOver(t, Story, "home").choose("length:apocalypse", "archetype:hero", "learn:good-name", "look:red-scarf")
	tb.do(act(func(g *Game) { g.callOn(rules.PersonID("stranger-bank")) }))
	want(t, "their role, and an introduction", fmt.Sprint(tb.person("stranger-bank").Role, " ", tb.saw("person/first")), "familiar false")
}

func TestFoundingWinsTheCampaign(t *testing.T) {
	tb := evacuatingWith(t, alliesToWin, 0).given("storyline built\nmode campaign\n=== start\n~ found\nText.").playing("built")
	want(t, "the ending", fmt.Sprint(tb.Ending, " ", tb.Cause), "won founded")
}

func TestSomeoneFromDayOneWhoHasHadASceneIsLeftToTheStorylines(t *testing.T) {
	tb := atHome(sit(t, Story)).withNothingNew()
	tb.People = append(tb.People, Person{ID: "coworker", Is: isFriend, Role: familiar, Haunt: "mall"})
	visits := func() int { return len(tb.tripsToPeople()) }
	want(t, "visits before", visits(), 1)
	tb.given("storyline knee\nmode dayone\ncast friend = coworker\n=== start\nText.\n-> later bed\n=== bed in campaign\n~ comes at morning\nText.")
	tb.cueing(scene.Cue{Storyline: "knee", Scene: "bed"})
	want(t, "visits and chance meetings after", visits()+len(tb.canBeRunInto()), 0)
}

func TestTheMatterThatOpenedDayOneHasTheLastWord(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.given("storyline soup\nmode dayone\n=== start\nText.\n=== last-word in campaign\nText.")
	tb.keepLastWord([]scene.Wait{{Cue: scene.Cue{Storyline: "soup", Scene: "start", Began: 1}}})
	tb.do(act(func(g *Game) { g.end(Dead, byWounds) }))
	want(t, "what is told before the end", tb.events[len(tb.events)-2].Telling.Topic, "scene/soup/last-word")
}

func TestAStorylineKnowsWhenItsTownHasBeenLeft(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.Area.Number, tb.Area.Since = 2, 9
	for began, left := range map[int]bool{8: true, 9: true, 10: false} {
		fact := scene.Lookup(tb.host(), scene.Cue{Began: began})("moved-on")
		want(t, fmt.Sprint("begun on day ", began), fact.Holds(), left)
	}
}

func TestNoRoadIsMetAgainBeforeAllHaveBeen(t *testing.T) {
	tb := atHome(sit(t, Story))
	var met []int
	for range 2 * len(roadHazards) {
		tb.do(act(func(g *Game) { met = append(met, g.nextRoadHazard()) }))
	}
	first, second := met[:len(roadHazards)], met[len(roadHazards):]
	want(t, "the first journeys", slices.Sorted(slices.Values(first)), []int{0, 1, 2, 3})
	want(t, "the later ones", second, first)
}

func TestFoodThatTurnsUpAfterSupperIsEatenThatNight(t *testing.T) {
	tb := atHome(sit(t, Story))
	tb.ally("ann", rest).Hungry, tb.you().Hungry, tb.Stock.Resources = 3, 1, 1
	tb.do(lateSupper{})
	want(t, "nights unfed, and the food left", fmt.Sprint(tb.person("ann").Hungry, tb.you().Hungry, tb.Stock.Resources), "0 1 0")
}

func TestTheThreeClosestCompanionsEachOfferAWayPastTheFence(t *testing.T) {
	tb := evacuatingWith(t, 0, 0)
	for scenes, role := range []Role{"nurse", "cadet", "plumber", "judge"} {
		companion := tb.ally(rules.PersonID(role), along)
		companion.Role, companion.Scenes = role, scenes
	}
	want(t, "the ways", fmt.Sprint(tb.do(evacuation{}).choose("evacuate:go").offered()),
		"[way:fence-offers-cadet way:fence-offers-plumber way:fence-offers-judge way:fence-offers-first]")
}

func TestNobodyIsRunIntoOnADayWhenTheyHaveHadAScene(t *testing.T) {
	tb := sit(t, Story).given("storyline grudge\nmode campaign\ncast who = anyone\n=== start\nText.")
	tb.People = append(tb.People, Person{ID: "man-1", Is: isFriendly, Role: familiar, Haunt: "school"})
	want(t, "before", len(tb.canBeRunInto()), 1)
	want(t, "after", len(tb.cueing(scene.Cue{Storyline: "grudge", Cast: aboutSomeone("man-1")}).canBeRunInto()), 0)
}
