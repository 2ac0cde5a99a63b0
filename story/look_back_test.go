package story

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

func parentAtWork() dayone.Answers {
	answers := dayone.DefaultAnswers()
	answers.Start, answers.Children = "work", []dayone.Whereabouts{"school-1"}
	return answers
}

// followPlan plays these choices as each comes up, and otherwise as the careful bot would.
func followPlan(t *testing.T, seed string, plan ...rules.ChoiceID) *Run {
	t.Helper()
	run, _, err := builtin(t).Start(DayOne, Survivor{Answers: parentAtWork()}, NewOutbreak(dice.NewSeed(seed)))
	must(t, err)
	bot, err := sim.NewBot(sim.Careful, dice.NewSeed(seed+"bot"))
	must(t, err)
	for !run.Game.Over() {
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		if len(plan) > 0 && slices.ContainsFunc(run.Game.Prompt(rules.Owner).Open(), func(c rules.Choice) bool { return c.ID == plan[0] }) {
			choice.ID, plan = plan[0], plan[1:]
		}
		_, err = run.Choose(choice.ID)
		must(t, err)
	}
	if len(plan) > 0 {
		t.Fatalf("never got to %v", plan)
	}
	return run
}

func TestOtherOutbreaksFollowThePlayersOwnPlan(t *testing.T) {
	t.Parallel()
	inTime := func(plan ...rules.ChoiceID) float64 {
		run := followPlan(t, "plan", plan...)
		look, err := run.LookBackOver(t.Context(), 200)
		must(t, err)
		i := slices.IndexFunc(look.Fates, func(f Fate) bool { return strings.Contains(run.Cast.Plain(f.Label), "school") })
		return look.Fates[i].Chance.P
	}
	// By D7 and D14 alone, driving there first finds the child 72% of the time and walking 50%. Crowds take a little off.
	driving, walking := inTime("go:school-1:drive", "end:shelter"), inTime("go:school-1:walk", "end:shelter")
	fourth := inTime("go:bank:drive", "go:police:drive", "go:base:drive", "go:school-1:drive", "end:leave")
	if math.Abs(driving-0.65) > 0.1 || math.Abs(walking-0.45) > 0.1 || fourth != 0 {
		t.Errorf("in time: %.2f driving, %.2f walking, %.2f as the fourth stop", driving, walking, fourth)
	}
}

func TestOnlyADayOneHasALookBackPollsAndAComparison(t *testing.T) {
	firstDay, friend := followPlan(t, "afterward"), followPlan(t, "afterward")
	returns := Returns{"ending": {"dead": 100}}
	if len(firstDay.Polls(returns)) != 1 || len(firstDay.Compare(friend).Hours) == 0 {
		t.Error("a Day One has no poll, or no comparison")
	}
	for _, mode := range []Mode{Story, Classic, "mall", "race"} {
		run, _, err := builtin(t).Start(mode, Survivor{}, NewOutbreak(dice.NewSeed("afterward")))
		must(t, err)
		if _, err := run.LookBack(t.Context()); err == nil || !strings.Contains(err.Error(), "has no look back") {
			t.Errorf("%s: looking back gave %v", mode, err)
		}
		if run.Polls(returns) != nil || run.Votes() != nil {
			t.Errorf("%s has polls", mode)
		}
		twin := *run
		for _, comparison := range []Comparison{run.Compare(&twin), run.Compare(firstDay), firstDay.Compare(run)} {
			if diff := cmp.Diff(Comparison{}, comparison); diff != "" {
				t.Errorf("%s: %s", mode, diff)
			}
		}
	}
}

func TestOneSeedIsOneTownWhoeverPlays(t *testing.T) {
	places := func(answers dayone.Answers, seed string) map[string]Point {
		run, _, err := builtin(t).Start(DayOne, Survivor{Answers: answers}, NewOutbreak(dice.NewSeed(seed)))
		must(t, err)
		found, taken := map[string]Point{}, map[Point]bool{}
		for _, place := range run.Town().Places {
			if taken[place.Point] {
				t.Errorf("%s shares a corner", place.Label)
			}
			found[place.Label], taken[place.Point] = place.Point, true
		}
		delete(found, "school")
		return found
	}
	if diff := cmp.Diff(places(dayone.DefaultAnswers(), "a"), places(parentAtWork(), "a")); diff != "" {
		t.Error(diff)
	}
	if cmp.Equal(places(parentAtWork(), "a"), places(parentAtWork(), "b")) {
		t.Error("two seeds made one town")
	}
}

func TestTheRulebookSaysWhatTheTablesDo(t *testing.T) {
	rows := map[string]bool{}
	for _, chapter := range builtin(t).Rulebook(true) {
		for _, row := range chapter.Table {
			rows[strings.Join(row[:min(len(row), 4)], " | ")] = true
		}
	}
	for _, want := range []string{
		"Elite or SWAT | 4 | 5 | 5", "1 | 1 hour late | On time | 1 hour late", "4 | 44% | 78% | 81%", "4 | The living | The dead | The dead", "Ax | 2",
		"School | 1–5: still there. Otherwise gone. | 1–3: still there. Otherwise gone. | 1: still there. Otherwise gone.",
		"Gas station | Fuel | A line for the pumps | Fuel, then robbers",
	} {
		if !rows[want] {
			t.Errorf("no row reads %q among %v", want, rows)
		}
	}
}

func BenchmarkLookBack(b *testing.B) {
	in, err := builtin(b).Import(exported(b, 0, 1000), dice.Seed{})
	must(b, err)
	for b.Loop() {
		_, err := in.Run.LookBack(b.Context())
		must(b, err)
	}
}
