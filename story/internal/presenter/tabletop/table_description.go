package tabletop

import (
	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/pages"
)

const mostDeadDescribed = 5

// describe puts the board into words, from where the selected figure stands, or the seat's first.
func (t *Table) describe(w tableWriter) {
	line := func(topic string, facts ...rules.Fact) {
		text, _ := w.say(topic, facts...)
		t.Description = append(t.Description, pages.Sentence(text))
	}
	line("size", rules.Is("square", board.Cell{X: t.Width - 1, Y: t.Height() - 1}.String()))
	f := t.Figure(t.Selected)
	if aiming, _ := t.aiming(); aiming != nil {
		f = aiming
	}
	if squad := t.Squad(int(t.Seat)); f == nil && len(squad) > 0 {
		f = squad[0]
	}
	if f == nil {
		return
	}
	from := func(at board.Cell, facts ...rules.Fact) []rules.Fact {
		return append(facts, rules.Is("square", at.String()), rules.Num("range", f.At.Distance(at)), rules.Is("bearing", board.Bearing(f.At, at)))
	}
	seen := t.InSight(f)
	line("here", append(f.Facts(), rules.Num("count", len(seen)))...)
	for _, z := range seen[:min(len(seen), mostDeadDescribed)] {
		line("zombie", from(z.At, rules.If("prone", z.Down), rules.If("chasing", z.Chasing))...)
	}
	for _, o := range t.Scenario.Objectives {
		if t.Open(o) {
			line("goal", from(o.At, rules.Is("goal", o.ID))...)
		}
	}
	for _, other := range t.Figures {
		if other != f && other.Standing() {
			line("figure", from(other.At, rules.Who("other", other.Who))...)
		}
	}
	for _, loot := range t.Loot {
		line("loot", from(loot.At, loot.Facts()...)...)
	}
	for _, trap := range t.Race.Traps {
		line("trap", from(trap.At)...)
	}
	for _, cloud := range t.Smoke {
		line("cloud", from(cloud.At, rules.If("gas", cloud.Gas))...)
	}
	for _, v := range t.Vehicles {
		line("parked", from(v.At, rules.Is("vehicle", v.ID))...)
	}
}
