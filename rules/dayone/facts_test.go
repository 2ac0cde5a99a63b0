package dayone

import (
	"reflect"
	"testing"

	"dayone/rules"
)

func TestTheRestAreThoseLeftOverFromTheMainLine(t *testing.T) {
	tb := sit(t, with(Member{Relation: yourChild, Age: Teenager}, Member{Relation: yourChild, Age: Teenager}, Member{Relation: yourChild, Age: SchoolChild}))
	tb.change(func(p Person) bool { return p.Minor() }, func(p *Person) { p.Is = withYou })
	teens := tb.ids(presentAged(Teenager))
	names := func(fact string, ids ...rules.PersonID) bool {
		return reflect.DeepEqual(tb.Facts().Get(fact), rules.Who(fact, ids...).Value)
	}
	want(t, "the first teenager has the line", names("teen", teens[0]), true)
	want(t, "the other is left over, and the child is not", names("rest", teens[1]), true)
	want(t, "and is the second", names("second", teens[1]), true)
}

func TestOnlyAPlayersOwnApartmentIsUpstairs(t *testing.T) {
	tb := sit(t, func(a *Answers) { a.Dwelling = apartment })
	tb.At = Site{Kind: home}
	want(t, "at home", tb.atOwnApartment(), true)
	tb.Act = leftTown
	want(t, "on the road from home", tb.atOwnApartment(), false)
	tb.At, tb.Act = Site{Kind: supermarket}, sheltered
	want(t, "sheltering elsewhere", tb.atOwnApartment(), false)
}

func TestBlanketsAreNoBarricade(t *testing.T) {
	for choice, barricaded := range map[string]bool{"doors/boards": true, "doors/furniture": true, "doors/blankets": false} {
		tb := sit(t)
		tb.note(choice)
		want(t, choice, tb.Facts().Get("barricaded"), rules.If("barricaded", barricaded).Value)
	}
}
