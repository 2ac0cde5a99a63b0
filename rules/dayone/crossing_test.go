package dayone

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// leaving returns a day on which the player came to the school at hour 2, and is done with it at hour 3.
func leaving() *Day {
	at := Site{Kind: school, N: 1}
	return &Day{Answers: new(DefaultAnswers()), At: at, Clock: 3, Route: []Leg{{To: at, Due: 2, Arrival: 2}}}
}

func TestPathsCrossOnlyWhereAndWhenTheVisitorReallyWas(t *testing.T) {
	here := leaving().At
	for _, c := range []struct {
		sighting Sighting
		want     scene.Moment
	}{
		{Sighting{At: here, Hour: 1}, theirWake},
		{Sighting{At: here, Hour: 2}, faceToFace},
		{Sighting{At: here, Hour: 3}, faceToFace},
		{Sighting{At: here, Hour: 4}, ""},
		{Sighting{At: Site{Kind: school, N: 2}, Hour: 2}, ""},
		{Sighting{At: here, Hour: 2, Seen: []Sign{wasKilled}}, theirDeath},
		{Sighting{At: here, Hour: 4, Seen: []Sign{wasKilled}}, ""},
		{Sighting{At: here, Hour: 2, Seen: []Sign{killedAtNight}}, ""},
	} {
		crossing, _ := leaving().crossingHere(Visitor{ID: scene.Visitor(1), Trail: []Sighting{c.sighting}})
		want(t, fmt.Sprint(c.sighting), crossing.How, c.want)
	}
	atHome := leaving()
	atHome.At = Site{Kind: home}
	_, found := atHome.crossingHere(Visitor{Trail: []Sighting{{At: atHome.At, Hour: 3}}})
	want(t, "a meeting at two different homes", found, false)
}

func TestHearsayIsOfThePastAndSaysNothingOfWhoWasFound(t *testing.T) {
	day := leaving()
	visitor := Visitor{ID: scene.Visitor(1), Trail: []Sighting{
		{At: Site{Kind: daycare}, Hour: 1, Seen: []Sign{"with-baby", "searching", firedAGun}},
		{At: Site{Kind: bank}, Hour: 2},
		{At: Site{Kind: bank}, Hour: 5, Seen: []Sign{wasKilled}},
	}}
	rumor, _ := day.rumorOf(visitor)
	want(t, "by day", fmt.Sprint(rumor.Sighting), "{daycare 1 [fired]}")
	day.Crossings = []Crossing{rumor}
	_, again := day.rumorOf(visitor)
	want(t, "a second rumor", again, false)
	day.Dawn = true
	rumor, isNews := day.rumorOf(visitor)
	want(t, "at dawn", fmt.Sprint(isNews, rumor.Sighting), "true {bank 5 [died]}")
}

// playBySeed takes the last option of a visitor's scene, and otherwise a seeded one. It returns the dice of everything else.
func playBySeed(t *testing.T, seed dice.Seed, trails ...[]Sighting) (day *Game, rolls []string) {
	t.Helper()
	day, _, err := New(RandomAnswers(seed.Rand()), seed)
	if err != nil {
		t.Fatal(err)
	}
	day.Expect(trails...)
	for picks := seed.Derive("picks").Rand(); !day.Over(); {
		open := day.Prompt(rules.Owner).Open()
		choice := open[len(open)-1]
		if day.Crossing.Who == "" {
			choice = open[picks.IntN(len(open))]
		}
		events, err := day.Choose(rules.Owner, choice.ID)
		if err != nil {
			t.Fatal(err)
		}
		for _, event := range events {
			if event.Kind == "travel" || event.Kind == "contact" || event.Kind == "objective" {
				rolls = append(rolls, fmt.Sprint(day.At, day.Clock, event.Topic(), event.Rolls))
			}
		}
	}
	return day, rolls
}

func TestWhoeverGoesTheSameWayCrossesPathsAndMeetsTheSameDice(t *testing.T) {
	met, compared := 0, 0
	for i := range 40 {
		seed := dice.NewSeed(fmt.Sprint("crossing ", i))
		owner, ownersDice := playBySeed(t, seed)
		friend, friendsDice := playBySeed(t, seed, owner.Sightings())
		if err := friend.Check(); err != nil {
			t.Fatal(err)
		}
		if friend.Ending != died && len(friend.Crossings) == 0 {
			t.Errorf("seed %d: a survivor never heard of the owner", i)
		}
		for _, c := range friend.Crossings {
			wasThere := func(s Sighting) bool { return s.At == c.Sighting.At && s.Hour == c.Sighting.Hour }
			want(t, "the owner was there", slices.ContainsFunc(owner.Trail, wasThere), true)
			met += one(c.How == faceToFace)
		}
		// What is given or taken at a meeting can change later choices, but never the dice of a place and an hour.
		if slices.Equal(friend.Route, owner.Route) && len(owner.Route) > 1 {
			compared++
			want(t, fmt.Sprint("the dice of seed ", i), fmt.Sprint(friendsDice), fmt.Sprint(ownersDice))
		}
	}
	if met < 10 || compared < 10 {
		t.Errorf("only %d meetings, and %d days to compare", met, compared)
	}
}

func TestATrailHoldsWhatCouldBeSeen(t *testing.T) {
	day := leaving()
	day.Bitten, day.Deeds = true, []string{savedStranger, "collected/school-1"}
	day.sighted()
	day.Clock++
	day.sighted()
	shown := func(s Sighting) string {
		return fmt.Sprint(s.shows("bitten"), s.shows(savedStranger), s.shows("alone"))
	}
	want(t, "at the place of the deed", shown(day.Trail[0]), "true true true")
	want(t, "an hour later", shown(day.Trail[1]), "true false true")
}
