package firstday

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// Menus implements presenter.Presenter.
func (*Presenter) Menus(n *narrator.Narrator, game rules.Game, view rules.View) []pages.Menu {
	choices, day := game.Prompt(rules.Owner).Choices, dayOf(view)
	menus := n.Menus(choices, view)
	for i := range menus {
		first := choices[0]
		choices = choices[len(menus[i].Options):]
		if !strings.HasPrefix(first.Group, "go/") {
			continue
		}
		menus[i].Journey = journey(n, day, first.Facts)
		for j, option := range menus[i].Options {
			if by := string(option.ID[strings.LastIndex(string(option.ID), ":")+1:]); by != "stay" {
				menus[i].Options[j].By = by
			}
		}
	}
	return menus
}

// journey describes the place that a choice's facts are of.
func journey(n *narrator.Narrator, day *dayone.Day, site rules.Facts) *pages.Journey {
	facts := site.Over(n.Standing(day))
	j := &pages.Journey{Usual: "walk", Pressing: site.Get("place") == rules.Word("home")}
	walkedByChoice := len(day.Route) > 0 && !day.Driven
	if facts.Get("drivable").Holds() && !walkedByChoice {
		j.Usual = "drive"
	}
	if sought, _ := site.Get("sought").(rules.People); len(sought) > 0 {
		j.Pressing, j.For = true, n.Sentence("map/sought", facts)
		j.Message = lastMessage(n, day, sought, facts)
	}
	return j
}

// lastMessage finds the words that came from a party before the phones died. Its eldest sent them.
func lastMessage(n *narrator.Narrator, day *dayone.Day, party rules.People, facts rules.Facts) pages.Text {
	if !slices.ContainsFunc(day.People, func(p dayone.Person) bool { return p.ID == party[0] && p.Peril != "" }) {
		return nil
	}
	return n.Recall("message/words", rules.Facts{rules.Who("who", day.Eldest(party))}.Over(facts))
}
