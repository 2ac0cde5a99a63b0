package dayone

import (
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// The search is seeded, unless -rapid.seed asks for another.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "600", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func anyOf[T comparable](t *rapid.T, values []T) T {
	return rapid.SampledFrom(values).Draw(t, "answer")
}

func someOf[T comparable](t *rapid.T, values []T) []T {
	return rapid.SliceOfDistinct(rapid.SampledFrom(values), rapid.ID).Draw(t, "answers")
}

// anyAnswers is every combination that the questionnaire allows, however unlikely.
func anyAnswers(t *rapid.T) Answers {
	yes := func() bool { return rapid.Bool().Draw(t, "yes") }
	upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "number") }
	a := Answers{
		Age: anyOf(t, ages), Trade: anyOf(t, trades), Fitness: anyOf(t, fitnesses), Job: anyOf(t, jobs),
		Experience: anyOf(t, experiences), HasFired: yes(), Knows: someOf(t, skills),
		Mobility: anyOf(t, mobilities), Units: anyOf(t, []Units{Imperial, Metric}), KeepAlive: yes(),
		Area: anyOf(t, areas), Dwelling: anyOf(t, dwellings),
		Food: yes(), Medicine: yes(), FirstAid: yes(), Barricade: yes(), Generator: yes(),
		Carried: someOf(t, weapons), Stored: someOf(t, weapons), Rounds: upTo(maxRounds),
		Transport: anyOf(t, transports), ParkedAway: yes(), Tank: upTo(4), Trailer: yes(), Boat: yes(),
		Cash: upTo(maxCash), Luxuries: someOf(t, luxuryKinds), Start: anyOf(t, starts), DayPart: anyOf(t, dayParts),
	}
	if a.Age == teenage {
		a.Experience, a.Job = untrained, anyOf(t, []Job{noJob, worker})
	}
	for range upTo(MaxPeople) {
		m := Member{
			Relation: anyOf(t, relations), Age: anyOf(t, ageGroups), Where: anyOf(t, everyWhereabouts), LivesWithYou: new(yes()),
			Temper: anyOf(t, tempers), Mobility: anyOf(t, mobilities), Armed: upTo(4) == 4,
		}
		if a.Misfit(m) == nil {
			a.People = append(a.People, m)
		}
	}
	for range upTo(MaxPets) {
		a.Pets = append(a.Pets, Animal{Kind: anyOf(t, animals)})
	}
	a.Elite = a.serving() && yes()
	if a.Start == startAtWork && a.Job == noJob {
		a.Job = worker
	}
	return a
}

func TestAnyAnswersGiveALegalChoiceAndAnEndingAndKeepThePromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := dice.NewSeed(rapid.StringN(0, 8, 32).Draw(t, "seed"))
		g, _, err := New(anyAnswers(t), seed)
		whim := seed.Derive("whim").Rand()
		for err == nil && !g.Over() {
			prompt := g.Prompt(rules.Owner)
			open := prompt.Open()
			if len(open) == 0 {
				t.Fatalf("nothing to choose in %+v", prompt)
			}
			if list := open[0].Group != "" || strings.HasPrefix(open[0].Topic, "shop/"); !list && len(prompt.Choices) > mostOptions {
				t.Fatalf("too many options in %+v", prompt)
			}
			_, err = g.Choose(rules.Owner, open[whim.IntN(len(open))].ID)
			checkPromises(t, &g.Day)
		}
		if err != nil {
			t.Fatal(err)
		}
		if hours := hoursOnTheTimeline(&g.Day); hours != g.Clock {
			t.Fatalf("the legs and stays come to %d hours of %d", hours, g.Clock)
		}
		if g.Encounters > encountersInADay {
			t.Fatalf("%d encounters", g.Encounters)
		}
		centerpieces := begunAt(g, centerpiece)
		if g.Ending != died && (g.Decisions < 12 || centerpieces != 1) {
			t.Fatalf("survived on %d decisions, with %d centerpieces", g.Decisions, centerpieces)
		}
	})
}

// begunAt counts the storylines of a moment that have begun.
func begunAt(g *Game, moment scene.Moment) (count int) {
	for _, storyline := range g.storylines().Beginning(ModeName, moment) {
		count += one(g.Story.HasBegun(storyline.ID))
	}
	return count
}

// errandsOfAThread is how many a storyline adds to those that the rules find.
const errandsOfAThread = 1

func checkPromises(t *rapid.T, d *Day) {
	for _, p := range d.People {
		if !p.Grown() && (p.Hurt || p.Is == killed || p.Cost == hiddenBite) || d.Answers.KeepAlive && p.Is == killed {
			t.Fatalf("harm came to %+v", p)
		}
	}
	if d.Vehicle.Drives < 0 || d.Vehicle.Drives > d.Vehicle.capacity() || len(d.Errands) > mostErrands+errandsOfAThread {
		t.Fatalf("impossible: %+v, %v", d.Vehicle, d.Errands)
	}
}

func hoursOnTheTimeline(d *Day) (hours int) {
	for _, leg := range d.Route {
		hours += 1 + leg.Arrival - leg.Due
	}
	for _, stay := range d.Stays() {
		hours += stay.Lost + stay.Waited
	}
	return hours
}
