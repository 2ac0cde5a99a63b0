package dayone

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
)

var relativesHome = Site{Kind: theirHome}

// atAFriends has the player indoors at a friend's home at clock 1, with a partner and a child along.
func atAFriends(t *testing.T) *table {
	t.Helper()
	return sit(t, func(a *Answers) {
		a.Other, a.Partner, a.Children = "friend", beganWithYou, []Whereabouts{beganWithYou}
	}).planning().script("objective", 1).reach(relativesHome, 1)
}

func TestD6PeopleAreLeftOneByOneAndFollowThePlayerHome(t *testing.T) {
	tb := atAFriends(t).choose("parting:begin")
	want(t, "a child with nobody older", tb.choice("parting:stay:child-1").Locked, "sitter-first")
	tb.choose("parting:stay:other").choose("parting:stay:child-1")
	saved, err := tb.Save()
	if err == nil {
		_, err = LoadWith(tb.shelf, saved)
	}
	want(t, "saved and loaded", err, nil)
	tb.choose("parting:done")
	want(t, "who comes along", fmt.Sprint(tb.ids(Person.present)), "[partner]")
	want(t, "free to run", tb.whyNoRun(), "")
	want(t, "home at three", tb.reach(Site{Kind: home}, 3).person(Child(1)).Is, lodged)
	child := tb.choose("home:wait").person(Child(1))
	want(t, "home at four", fmt.Sprint(child.Is, " ", child.Fear, child.Cost), "with-you 2")
}

func TestD6ThoseLeftOnTheWayAreMissingIfTheDayEndsElsewhere(t *testing.T) {
	left := func() *table {
		return atAFriends(t).choose("parting:begin").choose("parting:stay:partner").choose("parting:done")
	}
	want(t, "staying after all", left().choose("end:shelter").person(Partner).Is, withYou)
	want(t, "sheltering at the bank", left().reach(Site{Kind: bank}, 2).choose("end:shelter").person(Partner).out(), true)
}

func TestD6PartingIsOfferedOnlyWhereItCouldMatter(t *testing.T) {
	together := func(a *Answers) { a.Partner = beganWithYou }
	for kind, offered := range map[SiteKind]bool{refuge: true, bank: false, gasStation: false, supermarket: false} {
		want(t, string(kind), sit(t, together).planning().reach(Site{Kind: kind}, 1).offers("parting:"), offered)
	}
	want(t, "with only a child", sit(t, with(along(SchoolChild))).planning().reach(Site{Kind: refuge}, 1).offers("parting:"), false)
	want(t, "at home with one", sit(t, together, atHomeToBegin).choose("home:out-together").offers("parting:"), false)
}

func TestD6SomeStayAtHomeWhileOthersComeAlong(t *testing.T) {
	tb := sit(t, atHomeToBegin, with(along(Baby), along(Teenager), along(Adult))).planning().choose("home:out-together").choose("parting:begin")
	aged := func(age AgeGroup) rules.PersonID { return tb.ids(presentAged(age))[0] }
	baby, teen, adult := aged(Baby), aged(Teenager), aged(Adult)
	want(t, "the baby alone", tb.choice(stayID(baby)).Locked, "sitter-first")
	tb.choose(stayID(teen)).choose(stayID(baby)).choose("parting:done")
	want(t, "who comes along", fmt.Sprint(tb.ids(Person.present)), "["+string(adult)+"]")
	want(t, "the baby", tb.person(baby).Is, atHome)
	want(t, "the food", tb.Pack[food], 0)
}

func TestD6AnyoneInALargeCompanyCanBeLeft(t *testing.T) {
	tb := sit(t, with(slices.Repeat([]Member{along(Adult)}, 7)...)).planning().reach(Site{Kind: refuge}, 4).choose("parting:begin")
	last := tb.People[6].ID
	want(t, "options", len(tb.offered()), mostOptions)
	want(t, "the seventh", tb.choose("parting:others").choose("parting:others").choose(stayID(last)).person(last).Is, lodged)
}

func TestD14BelongingsAtWorkArePicked(t *testing.T) {
	for trade, goods := range map[Trade][]Good{office: {food, water, firstAid}, medic: {food, water, firstAid, medicine}, builder: {food, water, firstAid, barricade}} {
		for _, good := range goods {
			tb := sit(t, func(a *Answers) { a.Trade = trade }).reach(Site{Kind: workplace}, 2)
			want(t, "on offer", len(tb.offered()), len(goods))
			stock := Stock{equipment: 1, clothes: 1}
			stock[good] = 1
			want(t, fmt.Sprint(trade, good), tb.choose(rules.ChoiceID("armload:"+good.String())).Pack, stock)
		}
	}
	want(t, "once it is looted", sit(t).reach(Site{Kind: workplace}, 3).offers("armload:"), false)
}

func stayID(who rules.PersonID) rules.ChoiceID { return rules.ChoiceID("parting:stay:" + who) }
