package daysafter

import (
	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Sheet implements presenter.Presenter.
func (*Presenter) Sheet(n *narrator.Narrator, view rules.View) pages.Sheet {
	camp := campOf(view)
	w := presenter.NewSheetWriter(n, view)
	w.Panel("you", survivor(w, camp))
	w.Panel("haven", w.Rows("stock/resources", "stock/supplies", "stock/luxuries", "haven/hits", "haven/barricade", "haven/build", "haven/vehicle"))
	w.Panel("trouble", threats(w, camp))
	group, known := people(w, camp)
	w.Panel("group", group)
	w.Panel("known", known)
	w.Panel("groups", groups(w, camp))
	w.Panel("errands", errands(w, camp))
	w.Facts = append(w.Facts, rules.Num("carrying", camp.Load()), rules.Num("limit", camp.LoadLimit()))
	w.Panel("pack", items(w, camp.Pack))
	w.Panel("stash", items(w, camp.Stash))
	w.Panel("moves", moves(w, camp))
	return w.Sheet
}

// Vitals implements presenter.Chronicler.
func (*Presenter) Vitals(n *narrator.Narrator, view rules.View) pages.Text {
	return n.Label("sheet/vitals", n.Standing(view))
}

// Dangers implements presenter.Chronicler.
func (*Presenter) Dangers(n *narrator.Narrator, view rules.View) pages.Text {
	return n.Sentence("sheet/dangers", n.Standing(view))
}

func survivor(w *presenter.SheetWriter, camp *campaign.Camp) []pages.Row {
	you := camp.People[0]
	if camp.Rules == campaign.Classic {
		return []pages.Row{w.Row("health", you.Facts()...)}
	}
	if you.Archetype == "" {
		return nil
	}
	var stats pages.Text
	for i, stat := range campaign.Stats {
		if i > 0 {
			stats = pages.Append(stats, " · ")
		}
		value := you.Stat(stat)
		facts := rules.Facts{rules.Is("stat", stat), rules.If("minus", value < 0), rules.Num("size", max(value, -value))}
		stats = pages.Join(stats, w.Label("sheet/stat", facts))
	}
	rows := []pages.Row{{Note: stats}, w.Row("look"), w.Row("wounds", you.Facts()...)}
	return append(rows, w.Rows("infection", "fear", "hungry", "injury", "shaken", "xp")...)
}

func threats(w *presenter.SheetWriter, camp *campaign.Camp) (rows []pages.Row) {
	for _, threat := range camp.Threats {
		rows = append(rows, w.Row("threat", camp.ThreatFacts(threat)...))
	}
	return rows
}

// people has a row for everyone but the player, and sets apart those who are only known to the group.
func people(w *presenter.SheetWriter, camp *campaign.Camp) (group, known []pages.Row) {
	for _, person := range camp.People[1:] {
		row := w.Row("person/"+string(person.Is), person.Facts()...)
		if person.Is == "friendly" || person.Is == "friend" {
			known = append(known, row)
		} else {
			group = append(group, row)
		}
	}
	return group, known
}

func groups(w *presenter.SheetWriter, camp *campaign.Camp) (rows []pages.Row) {
	if neighbors := camp.Area.Neighbors; neighbors.ID != "" {
		rows = append(rows, w.Row("neighbors", camp.GroupFacts(neighbors)...))
	}
	if gang := camp.Area.Gang; gang.ID != "" {
		rows = append(rows, w.Row("gang", camp.GroupFacts(gang)...))
	}
	return rows
}

func errands(w *presenter.SheetWriter, camp *campaign.Camp) (rows []pages.Row) {
	for _, errand := range camp.Errands {
		rows = append(rows, w.Row("errand/"+string(errand.Kind), camp.ErrandFacts(errand)...))
	}
	return rows
}

func items(w *presenter.SheetWriter, held []campaign.Item) (rows []pages.Row) {
	for _, item := range held {
		inHand := w.Facts.Get("weapon") == rules.Word(item.ID)
		rows = append(rows, w.Row("item", append(item.Facts(), rules.Is("item", item.ID), rules.If("in-hand", inHand))...))
	}
	return rows
}

func moves(w *presenter.SheetWriter, camp *campaign.Camp) (rows []pages.Row) {
	for _, move := range camp.Moves {
		rows = append(rows, w.Row("move", rules.Is("move", move), rules.Is("does", "does-"+move)))
	}
	return rows
}
