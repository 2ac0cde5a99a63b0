package story

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
)

func campaignSheet(n *narrator, view rules.View) Sheet {
	camp, _ := view.(*campaign.Camp)
	w := sheetWriter{narrator: n, facts: n.standing(camp)}
	w.panel("you", w.survivor(camp))
	w.panel("haven", w.rows("stock/resources", "stock/supplies", "stock/luxuries", "haven/hits", "haven/barricade", "haven/vehicle"))
	w.panel("trouble", w.threats(camp))
	people := map[string][]Row{}
	for _, p := range camp.People[1:] {
		panel := "group"
		if p.Is == "friendly" || p.Is == "friend" {
			panel = "known"
		}
		people[panel] = append(people[panel], w.row("person/"+string(p.Is), p.Facts()...))
	}
	w.panel("group", people["group"])
	w.panel("known", people["known"])
	w.panel("groups", w.groups(camp))
	var errands, moves []Row
	for _, e := range camp.Errands {
		errands = append(errands, w.row("errand/"+string(e.Kind), camp.ErrandFacts(e)...))
	}
	w.panel("errands", errands)
	w.facts = append(w.facts, rules.Num("carrying", camp.Load()), rules.Num("limit", camp.LoadLimit()))
	w.panel("pack", w.items(camp.Pack))
	w.panel("stash", w.items(camp.Stash))
	for _, move := range camp.Moves {
		moves = append(moves, w.row("move", rules.Is("move", move), rules.Is("does", "does-"+move)))
	}
	w.panel("moves", moves)
	return w.sheet
}

func (w *sheetWriter) survivor(camp *campaign.Camp) []Row {
	you := camp.People[0]
	if camp.Rules == campaign.Classic {
		return []Row{w.row("health", you.Facts()...)}
	}
	if you.Archetype == "" {
		return nil
	}
	var stats Text
	for i, stat := range campaign.Stats {
		if i > 0 {
			stats = stats.literal(" · ")
		}
		stats = stats.join(w.label("sheet/stat", rules.Facts{rules.Is("stat", stat), rules.If("minus", you.Stat(stat) < 0), rules.Num("size", max(you.Stat(stat), -you.Stat(stat)))}))
	}
	rows := []Row{{Note: stats}, w.row("look"), w.row("wounds", you.Facts()...)}
	return append(rows, w.rows("infection", "fear", "hungry", "injury", "shaken", "xp")...)
}

func (w *sheetWriter) threats(camp *campaign.Camp) (rows []Row) {
	for _, t := range camp.Threats {
		rows = append(rows, w.row("threat", camp.ThreatFacts(t)...))
	}
	return rows
}

func (w *sheetWriter) groups(camp *campaign.Camp) (rows []Row) {
	for i, group := range []campaign.Group{camp.Area.Neighbors, camp.Area.Gang} {
		if group.ID != "" {
			rows = append(rows, w.row([]string{"neighbors", "gang"}[i], camp.GroupFacts(group)...))
		}
	}
	return rows
}

// rows leaves out any that have nothing to say.
func (w *sheetWriter) rows(topics ...string) (rows []Row) {
	for _, topic := range topics {
		if row := w.row(topic); len(row.Label) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func (w *sheetWriter) items(items []campaign.Item) (rows []Row) {
	for _, item := range items {
		rows = append(rows, w.row("item", append(item.Facts(), rules.Is("item", item.ID))...))
	}
	return rows
}

// Vitals is the few figures that a campaign's choices turn on, in a line.
func (r *Run) Vitals() Text {
	n, m, view := r.telling(r.view())
	if m.book != campaignBook {
		return nil
	}
	return n.label("sheet/vitals", n.standing(view))
}

// Previously is for someone who has been away: where a campaign has got to, and what they were in the middle of.
func (r *Run) Previously() (recap []Text) {
	camp, isCampaign := r.view().(*campaign.Camp)
	if !isCampaign || camp.Ending != "" || camp.Today.Part == "" || camp.Board != nil {
		return nil
	}
	var allies []rules.PersonID
	for _, p := range camp.People {
		if p.Is == "ally" {
			allies = append(allies, p.ID)
		}
	}
	n, _, _ := r.telling(camp)
	facts := append(n.standing(camp), rules.Who("band", allies...))
	for _, part := range []string{"where", "who", "state", "missing"} {
		recap = append(recap, n.label("previously/"+part, facts).capitalized())
	}
	for _, t := range camp.Threats {
		recap = append(recap, n.label("previously/threat", camp.ThreatFacts(t)).capitalized())
	}
	for _, e := range camp.Errands[:min(len(camp.Errands), 3)] {
		recap = append(recap, n.label("previously/"+string(e.Kind), camp.ErrandFacts(e).Over(facts)).capitalized())
	}
	return slices.DeleteFunc(recap, func(t Text) bool { return len(t) == 0 })
}
