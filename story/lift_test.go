package story

import (
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
)

func TestWhatWasSaidOnTheRoadComesBackFromTheSamePerson(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		said                []rules.ChoiceID
		then                []rules.ChoiceID
		knock, dawn, onward string
	}{
		{
			said: []rules.ChoiceID{"lift:take", "lift-ride:warn"}, then: []rules.ChoiceID{"lift-arm:welcome", "lift-coffee:promise"},
			knock: "You said not to", dawn: "you and your locked door", onward: "because of what you said on the way there",
		},
		{
			said: []rules.ChoiceID{"lift:take", "lift-ride:invite"}, then: []rules.ChoiceID{"lift-arm:shut"},
			knock: "You said any hour", dawn: "manner of speaking", onward: "You told me to come to you",
		},
		{
			said: []rules.ChoiceID{"lift:take", "lift-ride:soothe"}, then: []rules.ChoiceID{"lift-arm:shelter", "lift-bathroom:hope"},
			knock: "It wasn’t a fever", dawn: "The one people still get", onward: "You were going to see about some medicine",
		},
		{
			said: []rules.ChoiceID{"lift:explain"}, then: []rules.ChoiceID{"lift-arm:shut"},
			knock: "how it came out", dawn: "You told me so on the road", onward: "You had your own to get to",
		},
		{
			said: []rules.ChoiceID{"lift:refuse"}, then: []rules.ChoiceID{"lift-arm:shut"},
			knock: "you said not today", dawn: "once on the road and once here", onward: "‘Not today,’ you said",
		},
		{
			said: []rules.ChoiceID{"lift:fib"}, then: []rules.ChoiceID{"lift-arm:shut"},
			knock: "two hours at that hydrant", dawn: "at the hydrant, and then here", onward: "the time I spent at that hydrant",
		},
	} {
		needed := slices.Concat(c.said, c.then)
		wishes := append([]rules.ChoiceID{"go:home:drive", "end:home"}, needed...)
		p := findDay(t, parentAtWork(), wishes, func(p *player) bool { return p.took(needed...) && p.day().Ending == "home" })
		name := p.run.Cast["neighbor"].Name
		p.goOn()
		p.playUntil(func() bool { return p.pageWith(c.onward) != "" })

		for _, words := range []string{"You know that walk", c.knock, c.dawn, c.onward} {
			if page := p.pageWith(words); !strings.Contains(page, name) {
				t.Errorf("after %v, want %s on a page with %q, and got %q", c.said, name, words, page)
			}
		}
		if slices.ContainsFunc(p.taken, func(id rules.ChoiceID) bool { return strings.HasPrefix(string(id), "knock:") }) {
			t.Errorf("after %v, the neighbor knocked a second time", c.said)
		}
		for _, choice := range p.run.Game.Prompt(rules.Owner).Choices {
			if !strings.HasPrefix(string(choice.ID), "way:lift-") {
				t.Errorf("after %v, the campaign offers %q in place of an answer", c.said, choice.ID)
			}
		}
	}
}

func TestSomeoneFromDayOneIsThemselvesInTheCampaign(t *testing.T) {
	t.Parallel()
	// Anyone who is in a storyline that is still waiting is left to that storyline.
	var id rules.PersonID
	p := findDay(t, parentAtWork(), nil, func(p *player) bool {
		i := slices.IndexFunc(p.day().Friendlies, func(id rules.PersonID) bool { return !p.day().Story.Awaits(id) })
		if i >= 0 {
			id = p.day().Friendlies[i]
		}
		return p.day().Ending != "dead" && i >= 0
	})
	name := p.run.Cast[id].Name
	p.goOn()
	p.wishes = []rules.ChoiceID{rules.ChoiceID("go:visit:" + id)}
	p.playUntil(func() bool { return p.took(p.wishes...) })

	camp, _ := p.run.view().(*campaign.Camp)
	friend := camp.People[slices.IndexFunc(camp.People, func(p campaign.Person) bool { return p.ID == id })]
	// The first meeting recalls the first day, unless a scene has brought them to the Haven already.
	isRecalled := strings.Contains(p.lastPage(), "first day") || friend.Meetings > 1
	if friend.Role != "familiar" || !strings.Contains(p.lastPage(), name) || !isRecalled {
		t.Errorf("%s has the role %q, and is met like this: %s", name, friend.Role, p.lastPage())
	}
}
