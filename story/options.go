package story

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
)

// Menus puts the present choices into words. They are worked out anew on every
// load, so a run that outlives an update is offered what the new rules offer.
func (r *Run) Menus() []Menu {
	if r.now.menus == nil {
		r.now.menus = r.menus()
	}
	return r.now.menus
}

func (r *Run) menus() []Menu {
	if b := campaign.BoardIn(r.view()); b != nil {
		return r.Table(b.Acting(), "").Listed()
	}
	n, _, view := r.telling(r.view())
	standing := n.standing(view)
	var menus []Menu
	group := ""
	for _, choice := range r.Game.Prompt(rules.Owner).Choices {
		facts := choice.Facts.Over(standing)
		if choice.Group == "" || choice.Group != group {
			menus = append(menus, n.menu(choice, facts))
		}
		group = choice.Group
		menu := &menus[len(menus)-1]
		menu.Options = append(menu.Options, n.option(choice, facts))
	}
	return menus
}

func (n *narrator) menu(choice rules.Choice, facts rules.Facts) Menu {
	if choice.Group == "" {
		return Menu{}
	}
	family, _, _ := strings.Cut(choice.Group, "/")
	lines := n.lines("choice/"+family, facts)
	return Menu{Heading: lines[0].capitalized(), Note: lines[1].capitalized()}
}

func (n *narrator) option(choice rules.Choice, facts rules.Facts) Option {
	lines := n.lines("choice/"+choice.Topic, facts)
	option := Option{ID: choice.ID, Label: lines[0].capitalized()}
	if choice.Locked != "" {
		option.Locked = n.label("locked/"+choice.Locked, facts).capitalized()
		return option
	}
	option.Stakes, option.Effects = lines[1].capitalized(), n.changes(choice.Effects)
	for _, chance := range choice.Odds {
		option.Odds = append(option.Odds, Chance{Label: n.word("odds/"+chance.Outcome, facts), Tone: chance.Tone, P: chance.P})
	}
	return option
}

// chosen is a choice as the journal recalls it.
func (n *narrator) chosen(choice rules.Choice, standing rules.Facts) Text {
	facts := choice.Facts.Over(standing)
	if choice.Group != "" && n.script["chosen/"+choice.Topic] != nil {
		return n.label("chosen/"+choice.Topic, facts).capitalized()
	}
	return n.label("choice/"+choice.Topic, facts).capitalized()
}

// unwelcome is what nobody wants more of.
var unwelcome = []string{"wounds", "bite", "noise", "fear", "hours", "infection", "hits"}

func (n *narrator) changes(amounts []rules.Amount) []Change {
	var changes []Change
	for _, amount := range amounts {
		sign, size := "+", amount.N
		if size < 0 {
			sign, size = "−", -size
		}
		changes = append(changes, Change{
			Text:    fmt.Sprintf("%s%d %s", sign, size, n.unit(amount.Of, size)),
			Welcome: amount.N > 0 != slices.Contains(unwelcome, amount.Of),
		})
	}
	return changes
}

func (n *narrator) unit(of string, count int) string {
	if n.script["unit/"+of] == nil && n.script["word/"+of] != nil {
		return n.word("word/"+of, nil)
	}
	return n.word("unit/"+of, rules.Facts{rules.Num("count", count)})
}

// Percent shows a chance as a whole number, and never rounds doubt away.
func (c Chance) Percent() string {
	const certain = 1 - 1e-9
	switch {
	case c.P > 0 && c.P < 0.005:
		return "<1%"
	case c.P >= 0.995 && c.P < certain:
		return ">99%"
	}
	return strconv.Itoa(int(math.RoundToEven(100*c.P))) + "%"
}
