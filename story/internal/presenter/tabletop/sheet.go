package tabletop

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Sheet implements presenter.Presenter.
func (*Presenter) Sheet(n *narrator.Narrator, view rules.View) pages.Sheet {
	b := boardOf(view)
	w := presenter.NewSheetWriter(n, view)
	w.Panel("goals", goals(w, b))
	w.Panel("figures", figures(w, b))
	w.Panel("settings", w.Rows("zombies", "ammo", "players"))
	return w.Sheet
}

func goals(w *presenter.SheetWriter, b *board.Board) (rows []pages.Row) {
	for _, o := range b.Scenario.Objectives {
		facts := rules.Facts{rules.Is("objective", o.ID), rules.Is("square", o.At.String()), rules.If("side", o.Optional)}
		switch {
		case slices.Contains(b.Done, o.ID):
			rows = append(rows, w.Row("done", facts...))
		case b.Open(o):
			rows = append(rows, w.Row("goal", facts...))
		}
	}
	if exit := b.Scenario.Exit; len(exit) > 0 {
		rows = append(rows, w.Row("exit", rules.Is("square", exit[0].String())))
	}
	if b.Scenario.Race {
		rows = append(rows, w.Row("helicopter", rules.Is("square", b.Pad().String())))
	}
	return rows
}

func figures(w *presenter.SheetWriter, b *board.Board) (rows []pages.Row) {
	for _, f := range b.Figures {
		if f.Is != board.Fled {
			rows = append(rows, w.Row("figure", append(f.Facts(), rules.Num("side", f.Team+1), rules.If("unmet", !w.HasMet(f.Who)))...))
		}
	}
	return rows
}
