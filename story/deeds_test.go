package story

import (
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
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

// named returns the names in one of a day's facts.
func (p *player) named(fact string) (names []string) {
	people, _ := p.day().Facts().Get(fact).(rules.People)
	for _, id := range people {
		names = append(names, p.run.Cast[id].Name)
	}
	return names
}

func TestADeedIsToldOnlyOfThoseWhomItWasFor(t *testing.T) {
	t.Parallel()
	answers := parentAtWork()
	answers.Partner, answers.Children = "home", []dayone.Whereabouts{"school-1", "school-2"}

	wishes := []rules.ChoiceID{"go:school-1:drive", "go:home:drive", "end:home"}
	p := findDay(t, answers, wishes, func(p *player) bool {
		return !p.day().SomeoneMissing() && p.day().Fetched(dayone.Child(1)) && !p.took("go:school-2:drive")
	})
	if got := p.named("fetched-kids"); !slices.Equal(got, []string{"Ida"}) {
		t.Errorf("only Ida was fetched, and the story has %v", got)
	}
	if words := timeline(t, p); !strings.Contains(words, "the one school that you tried") {
		t.Errorf("the look back forgets the other school: %s", words)
	}

	answers.Partner = "work"
	wishes = []rules.ChoiceID{"go:school-1:drive", "approach:leave", "end:shelter"}
	p = findDay(t, answers, wishes, func(p *player) bool { return len(p.day().Route) == 1 && p.took(wishes...) })
	if got := p.day().Story.Memory.Whom("turned-back"); !slices.Equal(got, []rules.PersonID{dayone.Child(1)}) {
		t.Errorf("the player turned back from Ida alone, and the story has %v", got)
	}
}

// stakesOf returns what the present page says is at stake in an option.
func (p *player) stakesOf(id rules.ChoiceID) string {
	for _, menu := range p.run.Menus() {
		if menu.Options[0].ID == id {
			return p.run.Cast.Plain(menu.Options[0].Stakes)
		}
	}
	return ""
}

// playUpTo begins a day, and stops at the first choice of where to go once some wishes have been taken.
func playUpTo(t *testing.T, answers dayone.Answers, seed int, wishes ...rules.ChoiceID) *player {
	t.Helper()
	p := beginDay(t, answers, seed, wishes)
	p.playUntil(func() bool { return p.took(wishes...) && p.stakesOf("end:leave") != "" })
	return p
}

func TestLeavingTownSaysWhoIsLeftAtHome(t *testing.T) {
	answers := parentAtWork()
	answers.Children = []dayone.Whereabouts{"home"}
	if stakes := playUpTo(t, answers, 1, "go:home:drive", "approach:leave").stakesOf("end:leave"); !strings.Contains(stakes, "leaves Ida") {
		t.Errorf("from the end of their own street, the player is told: %s", stakes)
	}
	if stakes := playUpTo(t, parentAtWork(), 1).stakesOf("end:leave"); !strings.Contains(stakes, "leaves Ida") {
		t.Errorf("with a child at school, the player is told: %s", stakes)
	}
}

func TestWordOfASchoolThatIsSpentSaysWhyItIsNotOffered(t *testing.T) {
	t.Parallel()
	answers := parentAtWork()
	answers.Partner = "work"
	wishes := []rules.ChoiceID{"go:school-1:drive", "approach:leave", "go:partner:drive"}
	p := findDay(t, answers, wishes, func(p *player) bool { return p.day().Word == "went-to-school" })
	if p.pageWith("You have had your one try at") == "" {
		t.Errorf("nothing says why: %s", p.pages)
	}
}

func TestWhatHappensInTheStreetIsNotStampedAsNight(t *testing.T) {
	p := beginDay(t, dayone.DefaultAnswers(), 1, []rules.ChoiceID{"end:home"})
	p.playUntil(func() bool { return p.took("end:home") })
	if p.day().Encounters != 1 || !strings.HasSuffix(p.scene.Time, "pm") {
		t.Errorf("%d encounters, at %q", p.day().Encounters, p.scene.Time)
	}
}

func TestNoThreadComesToADoorThatHasBeenBarricaded(t *testing.T) {
	t.Parallel()
	for seed := range 20 {
		p := beginDay(t, parentAtWork(), seed, nil)
		barricaded := false
		p.playUntil(func() bool {
			for _, choice := range p.run.Game.Prompt(rules.Owner).Choices {
				name, _, _ := strings.Cut(strings.TrimPrefix(choice.Topic, "scene/"), "/")
				storyline := builtin(t).shelf.Storyline(scene.ID(name))
				if barricaded && storyline != nil && storyline.BeginsAt("thread") {
					t.Errorf("seed %d: %s is offered", seed, choice.ID)
				}
				barricaded = barricaded || name == "doors"
			}
			return false
		})
		if p.day().Ending == "home" && !barricaded {
			t.Errorf("seed %d: the door was never barricaded", seed)
		}
	}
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

func TestTheRecapTellsTheStorylinesThatAreUnderWay(t *testing.T) {
	t.Parallel()
	p := findDay(t, parentAtWork(), nil, func(p *player) bool { return p.day().Ending == "home" })
	p.goOn()
	var soFar []rules.Telling
	p.playUntil(func() bool {
		camp, _ := p.run.view().(*campaign.Camp)
		soFar = camp.StorySoFar()
		return len(soFar) > 1 && camp.Board == nil
	})
	if p.run.Game.Over() {
		t.Fatal("two storylines were never under way together")
	}
	recap := p.run.Cast.Plain(slices.Concat(p.run.Previously()...))
	_, n, view := p.run.showing()
	for _, line := range soFar[:2] {
		words := p.run.Cast.Plain(n.Sentence(line.Topic, line.Facts.Over(view.Facts())))
		if words == "" || !strings.Contains(recap, words) {
			t.Errorf("%s says %q, and the recap is: %s", line.Topic, words, recap)
		}
	}
	t.Log(recap)
}
