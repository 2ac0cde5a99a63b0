package dayone

import (
	"fmt"
	"testing"

	"dayone/rules"
)

func atHomeToBegin(a *Answers) { a.Start = startAtHome }

func TestWaitingAtHomeBringsTheFamilyAtFour(t *testing.T) {
	tb := sit(t, family, atHomeToBegin).planning()
	tb.choose("home:wait")
	want(t, "the first wait", tb.Clock, 1)
	want(t, "company", tb.anyone(Person.presentHuman), false)
	tb.choose("home:wait")
	want(t, "the second", tb.Clock, 4)
	want(t, "everyone", len(tb.ids(Person.present)), 3)
	want(t, "can wait on", tb.offers("home:wait"), false)
}

func TestGettingHomeAloneHasACostThatGrowsWithLateness(t *testing.T) {
	for die := 1; die <= 6; die++ {
		tb := sit(t, family).planning().script("road-home", die, die).reach(Site{Kind: home}, 4)
		for _, person := range tb.People {
			want(t, "fear", person.Fear, 2)
			want(t, "has a cost", person.Cost != "", true)
			want(t, "a bitten child", person.Minor() && person.Cost == hiddenBite, false)
		}
	}
	for arrival, toll := range map[int]Toll{2: lightToll, 3: fullToll} {
		tb := sit(t, family).planning().script("objective", 6).reach(firstSchool, arrival).reach(Site{Kind: home}, 5)
		want(t, "the children, who were searched for", tb.person(Child(1)).Toll, toll)
		want(t, "the partner, who was not", tb.person(Partner).Toll, heavyToll)
	}
}

func TestTheCostOfGettingHomeIsTheOneThatTheLastMessageForetold(t *testing.T) {
	for die := 1; die <= 6; die++ {
		tb := sit(t, family).planning().script("road-home", die, die).do(phonesDie{}).reach(Site{Kind: home}, 4)
		want(t, "the partner", tb.person(Partner).Cost, adultCosts[die-1])
		want(t, "the same as the children's", tb.person(Partner).Cost == tb.person(Child(1)).Cost, false)
		for _, person := range tb.People {
			want(t, "foretold", person.Cost, person.Peril)
		}
	}
}

func TestTheOtherPersonComesHomeOnlyIfTheyHaveSetOut(t *testing.T) {
	friend := func(a *Answers) { a.Other = "friend" }
	want(t, "never visited", sit(t, friend).reach(Site{Kind: home}, 4).person(Other).Is, atSite)
	tb := sit(t, friend).script("objective", 6).reach(Site{Kind: theirHome}, 1).reach(Site{Kind: home}, 4)
	want(t, "missed", tb.person(Other).Is, withYou)
}

func TestPeopleComeAlongUnlessLeftAtHome(t *testing.T) {
	together := func(a *Answers) { a.Partner, a.Start = beganAtHome, startAtHome }
	want(t, "brought", sit(t, together).choose("home:out-together").person(Partner).Is, withYou)
	left := sit(t, together).choose("home:out-alone")
	want(t, "left", left.person(Partner).Is, atHome)
	want(t, "after thinking better of it", left.choose("end:home").person(Partner).Is, withYou)
	want(t, "and the larder", left.Pack[food], 1)
}

func TestKeepMyPeopleAlive(t *testing.T) {
	for keep, status := range map[bool]Status{true: withYou, false: killed} {
		tb := sit(t, func(a *Answers) { a.Partner, a.KeepAlive = beganWithYou, keep }).script("companion", 1)
		tb.endanger("zombie")
		want(t, fmt.Sprint("keep alive ", keep), tb.person(Partner).Is, status)
	}
}

func TestSomebodyTakesTheChildrenIn(t *testing.T) {
	want(t, "with a partner", sit(t, family).guardian(), Partner)
	want(t, "with a parent", sit(t, func(a *Answers) { a.Other = "parent" }).guardian(), Other)
	want(t, "with nobody", sit(t).guardian(), neighbor)
}

func TestUpToTwoErrandsAriseFromClockFour(t *testing.T) {
	tb := sit(t, family)
	tb.Wounds, tb.Deeds, tb.Clock = 1, []string{"saved-stranger"}, 3
	want(t, "at three", len(tb.do(moveOn{}).Errands), 0)
	tb.Clock = 4
	tb.do(moveOn{}).do(moveOn{}).do(moveOn{})
	want(t, "at four", fmt.Sprint(tb.Errands), "[pharmacy refuge]")
	want(t, "on the map", tb.offers("go:pharmacy") && tb.offers("go:refuge"), true)
}

func TestLeavingTownGoesAsFarAsTheFuel(t *testing.T) {
	for destination, c := range map[string]struct {
		answers func(*Answers)
		route   string
	}{
		"barn":       {func(a *Answers) { a.Tank = 0 }, "back-roads"},
		"motel":      {func(a *Answers) { a.Tank = 1 }, "back-roads"},
		"hills":      {func(a *Answers) { a.Tank = 4 }, "back-roads"},
		"island":     {func(a *Answers) { a.Boat = true }, "river"},
		"campground": {func(a *Answers) { a.Trailer, a.Start = true, startAtHome }, "campground"},
	} {
		tb := sit(t, c.answers).choose("end:leave")
		want(t, c.route, tb.choose(rules.ChoiceID("route:"+c.route)).destination(), destination)
	}
	want(t, "a trailer left at home", sit(t, func(a *Answers) { a.Trailer = true }).choose("end:leave").offers("route:campground"), false)
}

func TestDutyMakesTwoFriends(t *testing.T) {
	tb := sit(t, func(a *Answers) { a.Experience = servingMilitary }).reach(Site{Kind: base}, 1).choose("report:in")
	want(t, "friends", len(tb.Friends), 2)
}

func TestBeingKnockedOutIsRememberedOnlyOfThoseWhoWereSought(t *testing.T) {
	tb := sit(t, family)
	tb.At = tb.person(Child(1)).Site
	tb.script("melee", 6, 6, 6).script("foe", 1, 1, 1).script("you-fall", 1).script("get-up", 6, 6)
	want(t, "through", tb.getPast(pushing, 1), false)
	want(t, "the child", tb.Story.Memory.Recalls(Child(1), knockedOutFor), true)
	want(t, "the partner", tb.Story.Memory.Recalls(Partner, knockedOutFor), false)
	want(t, "a scene can answer it", tb.Story.Happened[0].Moment, afterComingTo)
}

func TestWordToSomeoneReachesAllWhoAreWithThem(t *testing.T) {
	tb := sit(t, family)
	tb.sendWord(Child(2))
	want(t, "who has had word", fmt.Sprint(tb.ids(func(p Person) bool { return p.Searched })), "[child-1 child-2]")
}

func TestTheFirstTripIsRememberedOfThoseWhomItWasFor(t *testing.T) {
	tb := sit(t, family)
	tb.do(travel{tb.person(Partner).Site, byFoot}).do(travel{tb.person(Child(1)).Site, byFoot})
	wasFirst := func(p Person) bool { return tb.Story.Memory.Recalls(p.ID, wentFirstFor) }
	want(t, "who came first", fmt.Sprint(tb.ids(wasFirst)), "[partner]")
}
