package dayone

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules/scene"
)

func TestAKillCountsOnlyIfThePageShowsIt(t *testing.T) {
	armed := func(shots ...int) *table {
		return sit(t, carrying(handgun)).neverLosing().script("zed", 1, 1).script("shot", shots...).script("heard", 1, 1).script("police", 6)
	}
	want(t, "in a melee that an obstacle tells", armed().meetDead(1, "push").did(killedOne), false)
	want(t, "by a volley that ends in such a melee", armed(6, 1).meetDead(2, "shoot").did(killedOne), false)
	want(t, "by a volley that leaves none", armed(6, 6).meetDead(2, "shoot").did(killedOne), true)
	want(t, "in a melee that the game tells", armed().do(overrun{Count: 1}, crossroads{}).did(killedOne), true)

	tb := armed().do(overrun{Count: 1}, moveOn{})
	want(t, "a scene answers it", tb.offers("first-kill-alone"), true)
}

func TestAHomecomingGreetsNobodyWhoIsHomeAlready(t *testing.T) {
	tb := sit(t, with(Member{Relation: yourChild, Age: Baby}, Member{Relation: yourChild, Age: SchoolChild}))
	baby := tb.ids(func(p Person) bool { return p.Age == Baby })[0]
	tb.change(func(Person) bool { return true }, func(p *Person) { p.Peril = debt })
	// The baby came with an earlier party, whose scene had no line for it.
	tb.change(func(p Person) bool { return p.ID == baby }, func(p *Person) { p.Is, p.Reunited, p.JustMet, p.Cost = withYou, true, true, debt })
	var told []string
	for tb.reach(Site{Kind: home}, 4); ; tb.choose(tb.offered()[0]) {
		for _, event := range tb.last {
			if event.Kind == scene.EventKind {
				told = append(told, fmt.Sprint(event.Facts.Get("storyline")))
			}
		}
		if tb.offers("end:") {
			break
		}
	}
	want(t, "the child is greeted", slices.Contains(told, "van-child"), true)
	want(t, "the baby is greeted again", slices.Contains(told, "second-child"), false)
}

func TestSomeoneWhoHasGotHomeIsNotFoundAgainWhereTheyWere(t *testing.T) {
	livesHere := true
	tb := sit(t, with(Member{Relation: yourChild, Age: Baby, Where: beganAtTheirHome, LivesWithYou: &livesHere}, Member{Relation: yourEx})).planning()
	ex := tb.ids(func(p Person) bool { return p.Relation == yourEx })
	site := tb.person(ex[0]).Site
	want(t, "at first", len(tb.Whose(site)), 2)
	tb.reach(Site{Kind: home}, 4).script("objective", 1).reach(site, 5)
	want(t, "once the baby is home", fmt.Sprint(tb.Whose(site)), fmt.Sprint(ex))
	want(t, "just met", slices.Equal(tb.ids(func(p Person) bool { return p.JustMet }), ex), true)
}
