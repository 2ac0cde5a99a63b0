package story

import (
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
)

// timeline returns all the words of a day's look back, one stop to a line, and then its fates.
func timeline(t *testing.T, p *player) string {
	t.Helper()
	look, err := p.run.LookBackOver(t.Context(), 1)
	must(t, err)
	var lines []string
	for _, stop := range look.Stops {
		lines = append(lines, p.run.Cast.Plain(slices.Concat(stop.Trip, stop.Found, stop.Sooner)))
	}
	for _, fate := range look.Fates {
		lines = append(lines, p.run.Cast.Plain(fate.Label))
	}
	return strings.Join(lines, "\n")
}

func TestADeedIsToldOnlyOfThoseWhomItWasFor(t *testing.T) {
	t.Parallel()
	answers := parentAtWork()
	answers.Partner, answers.Children = "home", []dayone.Whereabouts{"school-1", "school-2"}

	wishes := []rules.ChoiceID{"go:school-1:drive", "go:home:drive", "end:home"}
	p := findDay(t, answers, wishes, func(p *player) bool {
		bothHome := !p.day().SomeoneMissing()
		return bothHome && p.day().Fetched(dayone.Child(1)) && !p.took("go:school-2:drive") && strings.Contains(p.lastPage(), "You went and got")
	})
	if !strings.Contains(p.lastPage(), "You went and got her") {
		t.Errorf("only Ida was fetched: %s", p.lastPage())
	}
	if words := timeline(t, p); !strings.Contains(words, "the one school that you tried") {
		t.Errorf("the look back forgets the other school: %s", words)
	}

	answers.Partner = "work"
	wishes = []rules.ChoiceID{"go:school-1:drive", "approach:leave", "end:shelter"}
	p = findDay(t, answers, wishes, func(p *player) bool {
		return len(p.day().Route) == 1 && strings.Contains(p.lastPage(), "you turned around")
	})
	if !strings.Contains(p.lastPage(), "you turned around. Ida is still out there") {
		t.Errorf("the player turned back from Ida alone: %s", p.lastPage())
	}
}

func TestNobodyIsAloneBesideAGuest(t *testing.T) {
	t.Parallel()
	wishes := []rules.ChoiceID{"end:home", "knock:open"}
	saysAlone := func(p *player) bool { return strings.Contains(p.lastPage(), "nobody to count but yourself") }
	if p := findDay(t, dayone.DefaultAnswers(), wishes, func(p *player) bool { return p.took(wishes...) && p.day().Ending == "home" }); saysAlone(p) {
		t.Errorf("the neighbor is indoors: %s", p.lastPage())
	}
	findDay(t, dayone.DefaultAnswers(), []rules.ChoiceID{"end:home", "knock:shut"}, saysAlone)
}

func TestTheLookBackAgreesWithTheDay(t *testing.T) {
	t.Parallel()
	homebodies := parentAtWork()
	homebodies.Partner, homebodies.Children = "home", []dayone.Whereabouts{"home"}
	for _, c := range []struct {
		answers     dayone.Answers
		wishes      []rules.ChoiceID
		says, never string
	}{
		{parentAtWork(), []rules.ChoiceID{"go:workplace:stay", "end:shelter"}, "Went back in", "Walked"},
		{homebodies, []rules.ChoiceID{"go:home:drive", "end:home"}, "Got inside", "made it back"},
		{dayone.DefaultAnswers(), []rules.ChoiceID{"home:wait", "end:home"}, "Waited one hour", "Lost"},
		{parentAtWork(), []rules.ChoiceID{"go:gas:drive", "queue:wait", "end:shelter"}, "there.", "Waited"},
	} {
		p := findDay(t, c.answers, c.wishes, func(p *player) bool { return p.took(c.wishes...) })
		if words := timeline(t, p); !strings.Contains(words, c.says) || strings.Contains(words, c.never) {
			t.Errorf("after %v, want %q and not %q in:\n%s", c.wishes, c.says, c.never, words)
		}
	}
}

func TestTheRecapKnowsAboutChildren(t *testing.T) {
	t.Parallel()
	p := findDay(t, parentAtWork(), nil, func(p *player) bool {
		return p.day().Ending == "home" && !p.day().SomeoneMissing() && len(p.day().Friendlies) == 0
	})
	p.goOn()
	p.playUntil(func() bool { return len(p.run.Previously()) > 0 })
	if recap := p.run.Cast.Plain(slices.Concat(p.run.Previously()...)); !strings.Contains(recap, "You have Ida to think of") {
		t.Errorf("a lone parent is told: %s", recap)
	}
}
