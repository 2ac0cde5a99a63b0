package tabletop

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// A Table is a board as one seat finds it, with only the selected actor's choices.
type Table struct {
	*board.Board
	Seat rules.Seat
	// Selected is the figure or vehicle that is taking orders, among the Actors that could.
	Selected string
	Actors   []Actor
	// Focus is the square to keep in view.
	Focus board.Cell
	// Squares are its choices, where they fall on the board. Menus are the same in words, less all but the most likely moves.
	Squares []Square
	Menus   []pages.Menu
	// Orders are the seat's own choices.
	Orders []pages.Menu
	Signs  []Sign
	// Waiting says who for, and Description is the board as text.
	Waiting     pages.Text
	Description []pages.Text
}

// An Actor is a figure, a vehicle or a launcher.
type Actor struct {
	ID         string
	At         board.Cell
	Name, Note pages.Text
	Spent      bool
	// Aiming is set for a figure's launcher, which is picked so as to aim it at a square.
	Aiming bool
}

// A Square is a choice that is made by pressing on the board.
type Square struct {
	ID    rules.ChoiceID
	At    board.Cell
	Label pages.Text
	// A move has a Danger. Anything else is Aimed, and may have a chance of working.
	Danger int
	Aimed  bool
	Chance string
	// Hazard is set for a move into fire, wire, tear gas or a trap, and Unsure for one that turns over a card.
	Hazard, Unsure bool
}

// A Sign is a name written on the map.
type Sign struct {
	At   board.Cell
	Text string
}

// NewTable lays out the board for a seat. Any selection that cannot be made is replaced by the likeliest.
func NewTable(n *narrator.Narrator, b *board.Board, seat rules.Seat, selected string) *Table {
	t := &Table{Board: b, Seat: seat}
	w := tableWriter{Narrator: n, standing: n.Standing(b)}
	for _, id := range b.Actors(seat) {
		t.Actors = append(t.Actors, w.actor(b, id))
		t.Actors = append(t.Actors, w.launchers(b.Figure(id))...)
	}
	t.Selected = t.pick(selected)
	if f, grenade := t.aiming(); f != nil {
		t.layOutAims(w, f, grenade)
	} else if t.Selected != "" {
		t.layOutChoices(w)
	}
	for _, choice := range b.Choices(seat, "") {
		t.Orders = append(t.Orders, alone(n.Option(choice, choice.Facts.Over(w.standing))))
	}
	if b.Ending == "" && b.Acting() != seat {
		t.Waiting, _ = w.say("waiting", rules.Who("who", board.PlayerAt(b.Acting())))
	}
	t.Signs = w.signs(b)
	t.describe(w)
	t.Focus = t.focus()
	return t
}

// alone is a menu of one option.
func alone(option pages.Option) pages.Menu { return pages.Menu{Options: []pages.Option{option}} }

// A tableWriter finds the words for one board.
type tableWriter struct {
	*narrator.Narrator
	standing rules.Facts
}

func (w tableWriter) say(topic string, facts ...rules.Fact) (label, note pages.Text) {
	return w.LabelAndNote("board/"+topic, rules.Facts(facts).Over(w.standing))
}

func (w tableWriter) actor(b *board.Board, id string) Actor {
	if f := b.Figure(id); f != nil {
		name, note := w.say("actor", f.Facts()...)
		return Actor{ID: id, At: f.At, Name: name, Note: note, Spent: f.AP == 0}
	}
	i := slices.IndexFunc(b.Vehicles, func(v board.Vehicle) bool { return v.ID == id })
	name, note := w.say("vehicle", rules.Is("vehicle", id))
	return Actor{ID: id, At: b.Vehicles[i].At, Name: pages.Sentence(name), Note: note}
}

// signs lists the names on the map in reading order.
func (w tableWriter) signs(b *board.Board) (signs []Sign) {
	for id, at := range b.Scenario.Signs {
		signs = append(signs, Sign{At: at, Text: w.Word("map/"+id, nil)})
	}
	slices.SortFunc(signs, func(x, y Sign) int { return cmp.Or(x.At.Y-y.At.Y, x.At.X-y.At.X, cmp.Compare(x.Text, y.Text)) })
	return signs
}

// Listed is every choice that is put into words.
func (t *Table) Listed() []pages.Menu { return slices.Concat(t.Menus, t.Orders) }

// pick stays with the figure that last acted while it can do more, and at the start of a turn goes back to the leader.
func (t *Table) pick(selected string) string {
	for _, wanted := range []func(Actor) bool{
		func(a Actor) bool { return a.ID == selected },
		func(a Actor) bool { return a.ID == t.Last && !a.Spent },
		func(a Actor) bool { return a.ID == t.Leader && !a.Spent },
		func(a Actor) bool { return !a.Spent },
	} {
		if i := slices.IndexFunc(t.Actors, wanted); i >= 0 {
			return t.Actors[i].ID
		}
	}
	return ""
}

// focus is whoever is selected, or else whoever has just moved, or else the seat's own people.
func (t *Table) focus() board.Cell {
	if i := slices.IndexFunc(t.Actors, func(a Actor) bool { return a.ID == t.Selected }); i >= 0 {
		return t.Actors[i].At
	}
	if f := t.Figure(t.Last); f != nil {
		return f.At
	}
	if i := slices.IndexFunc(t.Figures, func(f *board.Figure) bool { return f.Team == int(t.Seat) && f.Is == board.Active }); i >= 0 {
		return t.Figures[i].At
	}
	if t.Scenario.Race {
		return t.Pad()
	}
	return t.Figures[0].At
}
