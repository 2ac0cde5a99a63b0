package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
)

// moveInWith begins a campaign with a household, all of whom ended the first day in one state.
func moveInWith(t *testing.T, is dayone.Status, people ...dayone.Member) *table {
	t.Helper()
	day := finishedDay("home")
	day.Answers.People, day.People, day.Friendlies, day.Leads = people, nil, nil, nil
	for i, kin := range day.Answers.Household() {
		day.People = append(day.People, dayone.Person{ID: kin.ID, Life: kin.Life, Is: is, Site: day.Answers.Sites()[i]})
	}
	legacy, err := Inherit(day)
	must(t, err)
	g, events, err := New(Story, legacy, dice.NewSeed(t.Name()))
	must(t, err)
	tb := &table{g, t, events}
	return tb.choose("length:apocalypse", "archetype:another", "archetype:scout", "learn:ghost", "look:red-scarf")
}

func TestALargeHouseholdHasTwoAlliesAndTheRestKeepHouse(t *testing.T) {
	people := append(slices.Repeat([]dayone.Member{{Relation: "sibling"}}, 9),
		dayone.Member{Relation: "partner"}, dayone.Member{Relation: "parent"}, dayone.Member{Relation: "child", Age: dayone.Teenager})
	tb := moveInWith(t, "with-you", people...)
	want(t, "the Allies", fmt.Sprint(tb.ids(Person.ally)), "[other partner]")
	want(t, "followers", len(tb.ids(Person.follower)), 10)
	want(t, "an elder's nursing", tb.nursing(), 1)
	want(t, "their noise", tb.householdsNoise(), 3)
	must(t, tb.Check())
}

func TestALoneParentCarriesTheBabyAndIsAsToughAsALoner(t *testing.T) {
	baby := dayone.Member{Relation: "child", Age: dayone.Baby}
	alone, helped := moveInWith(t, "with-you", baby), moveInWith(t, "with-you", baby, dayone.Member{Relation: "child", Age: dayone.Teenager})
	want(t, "carried", fmt.Sprint(alone.ids(alone.carries), helped.ids(helped.carries)), "[child-1] []")
	want(t, "the load", helped.LoadLimit()-alone.LoadLimit(), 2)
	want(t, "toughness", alone.you().Toughened, lonersToughness)
}

func TestThoseMissingFromOnePlaceAreOneSearchAndNobodySearchesFarAway(t *testing.T) {
	searches := func(tb *table) int {
		return len(slices.DeleteFunc(tb.offered(), func(id rules.ChoiceID) bool { return !strings.HasPrefix(string(id), "go:search") }))
	}
	people := []dayone.Member{{Relation: "parent"}, {Relation: "parent"}, {Relation: "friend"}}
	want(t, "missing", searches(moveInWith(t, "at-site", people...)), 2)
	far := moveInWith(t, "far-away", people...)
	want(t, "far away", searches(far), 0)
	far.reuniteWith(far.person("other-3"))
	want(t, "once reached", far.person("other-3").Is, isAlly)
}
