package presenter

import (
	"dayone/rules"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// A SheetWriter builds a sheet from the labels under "panel/" and "sheet/".
type SheetWriter struct {
	*narrator.Narrator
	// Facts lie beneath those of every row.
	Facts rules.Facts
	Sheet pages.Sheet
}

// NewSheetWriter begins the sheet of a view.
func NewSheetWriter(n *narrator.Narrator, view rules.View) *SheetWriter {
	return &SheetWriter{Narrator: n, Facts: n.Standing(view)}
}

// Panel adds a panel, unless it has no rows.
func (w *SheetWriter) Panel(name string, rows []pages.Row) {
	if len(rows) > 0 {
		w.Sheet = append(w.Sheet, pages.Panel{Title: w.Label("panel/"+name, w.Facts), Rows: rows})
	}
}

// Row puts one topic into words.
func (w *SheetWriter) Row(topic string, facts ...rules.Fact) pages.Row {
	label, note := w.LabelAndNote("sheet/"+topic, rules.Facts(facts).Over(w.Facts))
	return pages.Row{Label: pages.Sentence(label), Note: note}
}

// Rows has a row for each topic that has something to say.
func (w *SheetWriter) Rows(topics ...string) (rows []pages.Row) {
	for _, topic := range topics {
		if row := w.Row(topic); len(row.Label) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}
