package firstday

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Sheet implements presenter.Presenter.
func (*Presenter) Sheet(n *narrator.Narrator, view rules.View) pages.Sheet {
	day := dayOf(view)
	w := presenter.NewSheetWriter(n, view)
	w.Panel("you", []pages.Row{w.Row("health")})
	if day.Ending == "dead" {
		w.Panel("people", people(w, day))
		return w.Sheet
	}
	if day.Act != "" && day.Ending == "" {
		w.Panel("tonight", tonight(w, day))
	}
	w.Panel("people", people(w, day))
	carried := belongings(w, day.Weapons, day.Pack)
	if day.Vehicle.Kind != "" {
		carried = slices.Insert(carried, 0, w.Row("vehicle"))
	}
	w.Panel("carried", carried)
	w.Panel("stored", belongings(w, day.Stored, day.Larder))

	var known, leads []pages.Row
	for _, id := range day.Friends {
		known = append(known, w.Row("friend", rules.Who("who", id)))
	}
	for _, id := range day.Friendlies {
		known = append(known, w.Row("friendly", rules.Who("who", id)))
	}
	for _, lead := range day.Leads {
		if n.Book.Has("sheet/lead/" + lead) { // a host's storyline may have gone, and its words with it
			leads = append(leads, w.Row("lead/"+lead))
		}
	}
	w.Panel("known", known)
	w.Panel("leads", leads)
	return w.Sheet
}

func tonight(w *presenter.SheetWriter, day *dayone.Day) []pages.Row {
	if day.Act == "leave" {
		return []pages.Row{w.Row("noise"), w.Row("miles")}
	}
	return []pages.Row{w.Row("noise"), w.Row("defense")}
}

func people(w *presenter.SheetWriter, day *dayone.Day) []pages.Row {
	var rows []pages.Row
	for _, p := range day.People {
		rows = append(rows, w.Row("person/"+string(p.Is),
			rules.Who("who", p.ID), rules.Is("place", p.Site.Kind), rules.Num("number", p.Site.N),
			rules.If("searched", p.Searched), rules.If("hurt", p.Hurt), rules.Num("fear", p.Fear), rules.Is("cost", p.Cost)))
	}
	for _, id := range day.Stage().Guests() {
		rows = append(rows, w.Row("guest", rules.Who("who", id)))
	}
	return rows
}

func belongings(w *presenter.SheetWriter, weapons []dayone.Weapon, stock dayone.Stock) []pages.Row {
	var rows []pages.Row
	for _, weapon := range weapons {
		rows = append(rows, w.Row("weapon", rules.Is("item", weapon), rules.Num("dice", weapon.MeleeDice())))
	}
	for _, amount := range stock.Goods() {
		rows = append(rows, pages.Row{
			Label: pages.Text{{Text: pages.Capitalize(w.Unit(amount.Of, 2))}},
			Note:  pages.Text{{Text: strconv.Itoa(amount.N)}},
		})
	}
	return rows
}
