package tabletop

import (
	"dayone/rules"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// Lingers keeps every outcome under the title where it was chosen.
func (*Presenter) Lingers(rules.Event) bool { return true }

// Treat gives no words to what figures do by themselves, which is told in sum.
func (p *Presenter) Treat(facts rules.Facts) narrator.Treatment {
	return narrator.Treatment{Book: p.book, Wordless: facts.Get("routine") == rules.Flag(true)}
}

// Menus lists what the acting seat's table puts into words.
func (*Presenter) Menus(n *narrator.Narrator, _ rules.Game, view rules.View) []pages.Menu {
	b := boardOf(view)
	return NewTable(n, b, b.Acting(), "").Listed()
}
