package daysafter

import (
	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// rushed is the family of passages for the days that Classic plays through without asking.
const rushed = "rushed"

// Lingers keeps every outcome under the name of the place where it was chosen.
func (*Presenter) Lingers(rules.Event) bool { return true }

// Treat abridges the events of a day that is being played through, unless the campaign ends on it.
func (p *Presenter) Treat(facts rules.Facts) narrator.Treatment {
	playingOn := facts.Get("playing-on") == rules.Flag(true)
	if playingOn && facts.Get("ending") == rules.Word("") {
		return narrator.Treatment{Book: p.book, Abridgment: rushed}
	}
	return narrator.Treatment{Book: p.book}
}

// Menus implements presenter.Presenter.
func (*Presenter) Menus(n *narrator.Narrator, game rules.Game, view rules.View) []pages.Menu {
	return n.Menus(game.Prompt(rules.Owner).Choices, view)
}

// Ledger implements presenter.Chronicler.
func (*Presenter) Ledger(events []rules.Event) (lines []pages.LedgerLine) {
	for _, event := range events {
		if event.Kind == "dusk" {
			lines = append(lines, ledgerLine(event.Facts))
		}
	}
	return lines
}

func ledgerLine(facts rules.Facts) pages.LedgerLine {
	number := func(name string) int {
		value, _ := facts.Get(name).(rules.Number)
		return int(value)
	}
	return pages.LedgerLine{
		Day:       number("day"),
		Resources: number("resources"),
		Supplies:  number("supplies"),
		Health:    number("health"),
		Allies:    number("allies"),
	}
}

// Time implements presenter.Chronicler.
func (*Presenter) Time(n *narrator.Narrator, view rules.View) string {
	if campOf(view) == nil || campaign.BoardIn(view) != nil {
		return ""
	}
	return n.Word("time", n.Standing(view))
}
