package narrator

import (
	"cmp"
	"strings"

	"dayone/rules"
	"dayone/story/internal/pages"
)

// Menus puts choices into words. Neighbors that share a group share a menu.
func (n *Narrator) Menus(choices []rules.Choice, view rules.View) []pages.Menu {
	standing := n.Standing(view)
	var menus []pages.Menu
	group := ""
	for _, choice := range choices {
		facts := choice.Facts.Over(standing)
		if choice.Group == "" || choice.Group != group {
			menus = append(menus, n.emptyMenu(choice, facts))
		}
		group = choice.Group
		menu := &menus[len(menus)-1]
		menu.Options = append(menu.Options, n.Option(choice, facts))
	}
	return menus
}

// emptyMenu has the heading of the choice's group, if it is in one.
func (n *Narrator) emptyMenu(choice rules.Choice, facts rules.Facts) pages.Menu {
	if choice.Group == "" {
		return pages.Menu{}
	}
	family, _, _ := strings.Cut(choice.Group, "/")
	heading, note := n.LabelAndNote("choice/"+family, facts)
	return pages.Menu{Heading: pages.Sentence(heading), Note: pages.Sentence(note)}
}

// Option puts one choice into words.
func (n *Narrator) Option(choice rules.Choice, facts rules.Facts) pages.Option {
	label, stakes := n.LabelAndNote("choice/"+choice.Topic, facts)
	option := pages.Option{ID: choice.ID, Label: pages.Sentence(label)}
	if kind, _ := choice.Facts.Get("place").(rules.Word); kind != "" {
		number, _ := choice.Facts.Get("number").(rules.Number)
		option.Place = pages.PlaceKey(string(kind), int(number))
	}
	if choice.Locked != "" {
		option.Locked = n.Sentence("locked/"+choice.Locked, facts)
		return option
	}
	option.Stakes = pages.Sentence(stakes)
	for _, warning := range choice.Warnings {
		option.Stakes = withWarning(option.Stakes, n.Sentence("warning/"+string(warning), facts))
	}
	option.Effects = n.changes(choice.Effects)
	for _, chance := range choice.Odds {
		topic := cmp.Or(chance.Topic, "odds/"+chance.Outcome)
		option.Odds = append(option.Odds, pages.Chance{Label: n.Word(topic, facts), Tone: chance.Tone, P: chance.P})
	}
	return option
}

func withWarning(stakes, warning pages.Text) pages.Text {
	if len(stakes) == 0 {
		return warning
	}
	return pages.AppendSentence(stakes, warning)
}

// Chosen is a choice as the journal recalls it.
func (n *Narrator) Chosen(choice rules.Choice, view rules.View) pages.Text {
	facts := choice.Facts.Over(n.Standing(view))
	if choice.Group != "" && n.Book.Has("chosen/"+choice.Topic) {
		return n.Sentence("chosen/"+choice.Topic, facts)
	}
	return n.Sentence("choice/"+choice.Topic, facts)
}
