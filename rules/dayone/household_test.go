package dayone

import (
	"fmt"
	"strings"
	"testing"
)

func with(people ...Member) func(*Answers) { return func(a *Answers) { a.People = people } }

func along(age AgeGroup) Member { return Member{Relation: yourSibling, Age: age, Where: beganWithYou} }

func TestWhatIsLeftOutFollowsFromTheRelation(t *testing.T) {
	for _, c := range []struct {
		player   Age
		dayPart  DayPart
		relation Relation
		is       string
	}{
		{grownUp, daytime, yourPartner, "adult work true"}, {grownUp, night, yourPartner, "adult home true"},
		{grownUp, daytime, yourChild, "child school-1 true"}, {youngAdult, daytime, yourChild, "small daycare true"},
		{senior, daytime, yourChild, "adult their-home false"}, {senior, evening, yourGrandchild, "child their-home false"},
		{teenage, daytime, yourParent, "adult work true"}, {middleAged, daytime, yourParent, "elder their-home false"},
	} {
		kin := Answers{Age: c.player, DayPart: c.dayPart}.Complete(Member{Relation: c.relation})
		want(t, fmt.Sprint(c), fmt.Sprint(kin.Age, " ", kin.Where, " ", kin.Housemate), c.is)
	}
}

func TestPeopleInOnePlaceAreOneSite(t *testing.T) {
	a := DefaultAnswers()
	a.People = []Member{
		{Relation: yourSibling, Where: beganAtWork}, {Relation: yourChild, Age: Teenager, Where: beganAtWork},
		{Relation: yourParent}, {Relation: yourFriend}, {Relation: yourParent},
		{Relation: yourChild, Where: beganAtTheirHome}, {Relation: yourEx},
		{Relation: yourChild, Age: Baby}, {Relation: yourFriend, Where: beganOut}, {Relation: yourGrandparent, Where: beganFarAway},
	}
	want(t, "the sites", fmt.Sprint(a.Sites()), "[job-2 job-1 other other-2 other other-3 other-3 daycare outing-1 ]")
}

func TestDaycareReadsTheSchoolsRowAndAnOutingThePartners(t *testing.T) {
	people := with(Member{Relation: yourChild, Age: Baby}, Member{Relation: yourFriend, Where: beganOut})
	for die := 1; die <= 6; die++ {
		want(t, "the baby", sit(t, people).script("objective", die).reach(Site{Kind: daycare}, 1).Fetched(Child(1)), die <= 5)
		want(t, "the friend", sit(t, people).script("objective", die).reach(Site{Kind: outing, N: 1}, 1).Fetched(Other), die <= 3)
		want(t, "a baby is always brought home", sit(t, people).script("road-home", die).reach(Site{Kind: home}, 4).person(Child(1)).Cost, debt)
	}
}

func TestOnlyHousematesEatAtHomeOrComeHomeAndNobodyFarAwayIsMissing(t *testing.T) {
	tb := sit(t, with(Member{Relation: yourRoommate}, Member{Relation: yourParent}, Member{Relation: yourSibling, Where: beganFarAway}),
		func(a *Answers) { a.Food = true })
	want(t, "food", tb.Larder[food], 2)
	tb.reach(Site{Kind: home}, 4)
	want(t, "where they are", fmt.Sprint(tb.People[0].Is, " ", tb.People[1].Is, " ", tb.People[2].Is), "with-you at-site far-away")
	want(t, "missing", fmt.Sprint(tb.ids(Person.out)), "[other-2]")
}

func TestCompanyChangesTheFightAndTheWayIn(t *testing.T) {
	armed := along(Adult)
	armed.Armed = true
	for _, c := range []struct {
		company           []Member
		dice, detour      int
		noRun, notLeftFor string
	}{
		{nil, 0, 3, "", ""},
		{[]Member{along(Baby)}, -1, 3, "children", "no-sitter"},
		{[]Member{along(Baby), along(Teenager)}, 1, 3, "children", ""},
		{[]Member{along(Teenager)}, 1, 3, "", ""},
		{[]Member{along(Elder)}, 1, 4, "slow-company", ""},
		{[]Member{armed}, 2, 3, "", ""},
	} {
		tb := sit(t, with(c.company...))
		want(t, fmt.Sprint(c.company), fmt.Sprint(tb.edgeAgainstZombies(), tb.detourRep(), tb.whyNoRun(), tb.whyNotLeftAtHome()),
			fmt.Sprint(c.dice, c.detour, c.noRun, c.notLeftFor))
	}
}

func TestABabyCriesOnAOneAndDrawsAZombie(t *testing.T) {
	for die := 1; die <= 2; die++ {
		tb := sit(t, with(along(Baby))).script("cry", die)
		tb.babyMayCry()
		want(t, "drawn", tb.Approach.NewDead, one(die == 1))
	}
}

func TestAChairACaneAndABicycleEachHaveAnAdvantageAndACost(t *testing.T) {
	for life, is := range map[[2]string]string{
		{"walks", "none"}:      "brace 1, run -1 at 3, detour 3, room 2, edge 0, miles 12, may run true",
		{"wheelchair", "none"}: "brace 2, run -1 at 3, detour 2, room 3, edge 0, miles 12, may run true",
		{"slow", "none"}:       "brace 1, run -1 at 3, detour 3, room 3, edge 1, miles 8, may run false",
		{"walks", "bicycle"}:   "brace 1, run -2 at 4, detour 3, room 2, edge 0, miles 36, may run true",
	} {
		tb := sit(t, func(a *Answers) { a.Mobility, a.Transport = Mobility(life[0]), Transport(life[1]) })
		want(t, "D2 and D7", fmt.Sprint(tb.Rep, tb.choice("go:bank:walk").Odds), fmt.Sprint(3, tb.trip(byFoot).odds(3)))
		tb.face(bank, Approach{Paces: 10, Crowd: Group{Count: 1, At: 5}}, "run")
		want(t, fmt.Sprint(life), fmt.Sprintf("brace %d, run %d at %d, detour %d, room %d, edge %d, miles %d, may run %t",
			tb.stanceDice(braced), tb.stanceDice(running), tb.runRep(), tb.detourRep(), tb.leavePerPass(), tb.edgeAgainstZombies(),
			tb.milesWithoutAVehicle(), tb.offers("crowd:run")), is)
	}
}

func TestAnArrowIsSpentAndDrawsNothing(t *testing.T) {
	tb := sit(t, carrying(bow))
	tb.MetZombie = true
	tb.script("arrow", 5).meetDead(1, "loose")
	want(t, "a hit, and so no melee", len(tb.rolled("melee")), 0)
	want(t, "arrows", tb.arrows(), arrowsOwned-1)
	want(t, "heard", len(tb.rolled("heard"))+len(tb.rolled("police")), 0)
}

func TestTheDayCanEndAtARelativesHome(t *testing.T) {
	tb := sit(t, with(Member{Relation: yourParent})).script("objective", 1).reach(Site{Kind: theirHome}, 1)
	want(t, "the night", tb.nightOf(sheltered), kinNight)
	want(t, "an elder's pills", tb.Pack[medicine], 1)
	want(t, "anywhere else", sit(t).reach(Site{Kind: bank}, 1).nightOf(sheltered), shelterNight)
}

func TestAHouseholdThatCannotBeIsNamed(t *testing.T) {
	for says, change := range map[string]func(*Answers){
		"people: 13":                     with(make([]Member, 13)...),
		"number 2: relation":             with(Member{Relation: yourFriend}, Member{Relation: "boss"}),
		"a partner is an adult":          with(Member{Relation: yourPartner, Age: Teenager}),
		"under 18 has no partner":        func(a *Answers) { a.Age, a.People = teenage, []Member{{Relation: yourPartner}} },
		"a baby is not at school":        with(Member{Relation: yourChild, Age: Baby, Where: "school-2"}),
		"nobody under 18 is armed":       with(Member{Relation: yourChild, Armed: true}),
		`pets: number 1: kind: "ferret"`: func(a *Answers) { a.Pets = []Animal{{Kind: "ferret"}} },
	} {
		answers := DefaultAnswers()
		change(&answers)
		if err := answers.Check(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
