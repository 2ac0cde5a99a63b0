package tabletop

import (
	"cmp"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// backdrops says which picture stands for each built-in scenario.
var backdrops = map[string]string{
	"mall": "at-mall", "gunshop": "at-general", "clinic": "at-hospital", "marina": "at-warehouse", board.RaceID: "at-base",
}

// Scene is for the journal and the lobby. Play itself is drawn from the Table.
func (*Presenter) Scene(n *narrator.Narrator, view rules.View) pages.Scene {
	b, facts := boardOf(view), n.Standing(view)
	return pages.Scene{
		Place:   cmp.Or(backdrops[b.Scenario.ID], "street"),
		Area:    "urban",
		DayPart: "day",
		Time:    n.Word("time", facts),
		Ending:  string(b.Ending),
		Caption: n.Sentence("caption", facts),
	}
}

// Town is empty, since the board is its own map.
func (*Presenter) Town(*narrator.Narrator, rules.View) pages.Town { return pages.Town{} }

// Summary implements presenter.Presenter.
func (*Presenter) Summary(n *narrator.Narrator, view rules.View) pages.Summary {
	return pages.Summary{
		Game:   n.Word("title", nil),
		Emoji:  n.Word("summary/sign", n.Standing(view)),
		Ending: n.Word("summary/ending", n.Standing(view)),
	}
}
