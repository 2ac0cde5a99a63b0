package story

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// An untruth is something that a first day must not say while a fact holds, both before the page and after it.
type untruth struct {
	while   func(rules.Facts) bool
	pattern *regexp.Regexp
	// example is a sentence that the pattern must catch.
	example string
}

func holds(fact string) func(rules.Facts) bool {
	return func(facts rules.Facts) bool { return facts.Get(fact).Holds() }
}

func fails(fact string) func(rules.Facts) bool {
	return func(facts rules.Facts) bool { return !facts.Get(fact).Holds() }
}

func is(fact string, value rules.Value) func(rules.Facts) bool {
	return func(facts rules.Facts) bool { return facts.Get(fact) == value }
}

func always(rules.Facts) bool { return true }

var untruths = []untruth{
	{fails("alone"), regexp.MustCompile(`You are (all )?alone\b|[Nn]obody (to count )?but yourself`), "There is nobody to count but yourself."},
	{is("act", rules.Word("duty")), regexp.MustCompile(`behind a steel door|your cell\b`), "You find Pat upstairs behind a steel door."},
	{fails("food"), regexp.MustCompile(`(has set out|[Yy]ou (eat|have|make)) breakfast`), "Ida has set out breakfast for everybody."},
	{holds("well-stocked"), regexp.MustCompile(`no (water|food) put by|going to shop tomorrow`), "There is no water put by."},
	{fails("ride"), regexp.MustCompile(`than it is by car|\bYou (drive (to|on|off|home|past)|park)\b`), "It is farther than it is by car."},
	{fails("trips"), regexp.MustCompile(`Made Every Light|The Long Way Around|all the way home`), "Made Every Light"},
	{fails("missing-kids"), regexp.MustCompile(`holding (on to )?a jump rope`), "They left in a line, holding a jump rope."},
	{holds("met-zombie"), regexp.MustCompile(`some kind of accident|someone who needs a doctor`), "It is obviously some kind of accident."},
	{always, regexp.MustCompile(`\b[Aa]ll two\b[^-]|\b(One|is one|are one) (people|parents|figures)\b|\b[Oo]ne of the dead are\b`), "All two turn around."},
}

func TestEachUntruthWouldBeNoticed(t *testing.T) {
	for _, u := range untruths {
		if !u.pattern.MatchString(u.example) {
			t.Errorf("%s misses %q", u.pattern, u.example)
		}
	}
}

func TestAFirstDaySaysOnlyWhatIsSo(t *testing.T) { readForUntruths(t, 20) }

// readForUntruths takes turns between a bot that wanders all over town and one that may end the day anywhere.
func readForUntruths(t *testing.T, runs int) {
	t.Parallel()
	for number := range runs {
		seed := dice.NewSeed(fmt.Sprint("truth/", number))
		bot, err := sim.NewBot(sim.Random, seed.Derive("bot"))
		must(t, err)
		if number%2 == 0 {
			bot = sim.Wanderer(bot, seed.Derive("wanderer"))
		}
		run, _, err := builtin(t).Start(DayOne, Survivor{Answers: dayone.RandomAnswers(seed.Derive("answers").Rand())}, NewOutbreak(seed))
		must(t, err)
		for !run.Game.Over() {
			before := run.view().Facts()
			choice, err := sim.Decide(run.Game, bot)
			must(t, err)
			page, err := run.Choose(choice.ID)
			must(t, err)
			text, after := run.Cast.Transcript(page), run.view().Facts()
			isSaid := func(u untruth) bool { return u.while(before) && u.while(after) && u.pattern.MatchString(text) }
			if i := slices.IndexFunc(untruths, isSaid); i >= 0 {
				t.Errorf("run %d: %q is not so, in: %s", number, untruths[i].pattern.FindString(text), text)
			}
		}
	}
}
