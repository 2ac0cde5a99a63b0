package story

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/dayone"
)

// A Sheet is what the player has, in panels. A panel appears once it has something in it.
type Sheet []Panel

// A Panel is a titled list.
type Panel struct {
	Title Text
	Rows  []Row
}

// A Row is a thing and a note on it.
type Row struct{ Label, Note Text }

// Sheet describes the survivor as they are now.
func (r *Run) Sheet() Sheet {
	n, m, view := r.telling(r.view())
	return m.sheet(n, view)
}

type sheetWriter struct {
	*narrator
	facts rules.Facts
	sheet Sheet
}

func (w *sheetWriter) panel(name string, rows []Row) {
	if len(rows) > 0 {
		w.sheet = append(w.sheet, Panel{Title: w.label("panel/"+name, w.facts), Rows: rows})
	}
}

func (w *sheetWriter) row(topic string, facts ...rules.Fact) Row {
	lines := w.lines("sheet/"+topic, rules.Facts(facts).Over(w.facts))
	return Row{Label: lines[0].capitalized(), Note: lines[1]}
}

func dayOneSheet(n *narrator, view rules.View) Sheet {
	day, _ := view.(*dayone.Day)
	w := sheetWriter{narrator: n, facts: n.standing(day)}
	w.panel("you", []Row{w.row("health")})
	if day.Ending == "dead" {
		w.panel("people", w.household(day))
		return w.sheet
	}
	if day.Act != "" && day.Ending == "" {
		w.panel("tonight", w.tonight(day))
	}
	w.panel("people", w.household(day))
	carried := w.belongings(day.Weapons, day.Pack)
	if v := day.Vehicle; v.Kind != "" {
		carried = slices.Insert(carried, 0, w.row("vehicle"))
	}
	w.panel("carried", carried)
	w.panel("stored", w.belongings(day.Stored, day.Larder))

	var known, leads []Row
	for _, id := range day.Friends {
		known = append(known, w.row("friend", rules.Who("who", id)))
	}
	for _, id := range day.Friendlies {
		known = append(known, w.row("friendly", rules.Who("who", id)))
	}
	for _, lead := range day.Leads {
		leads = append(leads, w.row("lead/"+lead))
	}
	w.panel("known", known)
	w.panel("leads", leads)
	return w.sheet
}

func (w *sheetWriter) tonight(day *dayone.Day) []Row {
	if day.Act == "leave" {
		return []Row{w.row("noise"), w.row("miles")}
	}
	return []Row{w.row("noise"), w.row("defense")}
}

func (w *sheetWriter) household(day *dayone.Day) []Row {
	var rows []Row
	for _, p := range day.People {
		rows = append(rows, w.row("person/"+string(p.Is),
			rules.Who("who", p.ID), rules.Is("place", p.Site.Kind), rules.Num("number", p.Site.N),
			rules.If("searched", p.Searched), rules.If("hurt", p.Hurt), rules.Num("fear", p.Fear), rules.Is("cost", p.Cost)))
	}
	return rows
}

func (w *sheetWriter) belongings(weapons []dayone.Weapon, stock dayone.Stock) []Row {
	var rows []Row
	for _, weapon := range weapons {
		rows = append(rows, w.row("weapon", rules.Is("item", weapon), rules.Num("dice", weapon.MeleeDice())))
	}
	for _, amount := range stock.Goods() {
		rows = append(rows, Row{
			Label: Text{{Text: capitalize(w.unit(amount.Of, 2))}},
			Note:  Text{{Text: strconv.Itoa(amount.N)}},
		})
	}
	return rows
}
