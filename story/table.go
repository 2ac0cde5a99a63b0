package story

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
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
	Menus   []Menu
	// Orders are the seat's own choices.
	Orders []Menu
	Signs  []Sign
	// Waiting says who for, and Description is the board as text.
	Waiting     Text
	Description []Text
}

// An Actor is a figure or a vehicle.
type Actor struct {
	ID         string
	At         board.Cell
	Name, Note Text
	Spent      bool
}

// A Square is a choice that is made by pressing on the board.
type Square struct {
	ID    rules.ChoiceID
	At    board.Cell
	Label Text
	// A move has a Danger. Anything else is Aimed, and may have a chance of working.
	Danger int
	Aimed  bool
	Chance string
}

// A Sign is a name written on the map.
type Sign struct {
	At   board.Cell
	Text string
}

// Table lays out the board for a seat, if the run is on one. Any selection that cannot be made is replaced by the likeliest.
func (r *Run) Table(seat rules.Seat, selected string) *Table {
	n, _, view := r.telling(r.view())
	b := campaign.BoardIn(view)
	if b == nil {
		return nil
	}
	t, standing := &Table{Board: b, Seat: seat}, n.standing(b)
	say := func(topic string, facts ...rules.Fact) []Text {
		return n.lines("board/"+topic, rules.Facts(facts).Over(standing))
	}
	for _, id := range b.Actors(seat) {
		actor := Actor{ID: id}
		if f := b.Figure(id); f != nil {
			lines := say("actor", f.Facts()...)
			actor.At, actor.Name, actor.Note, actor.Spent = f.At, lines[0], lines[1], f.AP == 0
		} else {
			lines := say("vehicle", rules.Is("vehicle", id))
			actor.At, actor.Name, actor.Note = b.Vehicles[slices.IndexFunc(b.Vehicles, func(v board.Vehicle) bool { return v.ID == id })].At, lines[0].capitalized(), lines[1]
		}
		t.Actors = append(t.Actors, actor)
	}
	if t.Selected = t.pick(selected); t.Selected != "" {
		t.layOut(n, standing)
	}
	for _, choice := range b.Choices(seat, "") {
		t.Orders = append(t.Orders, Menu{Options: []Option{n.option(choice, choice.Facts.Over(standing))}})
	}
	if b.Ending == "" && b.Acting() != seat {
		t.Waiting = say("waiting", rules.Who("who", board.PlayerAt(b.Acting())))[0]
	}
	for id, at := range b.Scenario.Signs {
		t.Signs = append(t.Signs, Sign{at, n.word("map/"+id, nil)})
	}
	slices.SortFunc(t.Signs, func(x, y Sign) int { return cmp.Or(x.At.Y-y.At.Y, x.At.X-y.At.X, cmp.Compare(x.Text, y.Text)) })
	t.describe(say)
	t.Focus = t.focus()
	return t
}

// Listed is every choice that is put into words.
func (t *Table) Listed() []Menu { return slices.Concat(t.Menus, t.Orders) }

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

// mostShotsListed is the nearest few. The board has them all.
const mostShotsListed = 3

func (t *Table) layOut(n *narrator, standing rules.Facts) {
	toward, shots := t.likelyMoves(), 0
	var moves []Menu
	for _, choice := range t.Choices(t.Seat, t.Selected) {
		facts := choice.Facts.Over(standing)
		name, _ := choice.Facts.Get("square").(rules.Word)
		square := Square{ID: choice.ID}
		_ = square.At.UnmarshalText([]byte(name)) // the rules wrote it
		if danger, isMove := choice.Facts.Get("danger").(rules.Number); isMove {
			square.Danger, square.Label = int(danger), n.label("board/square", facts)
			if goal := toward[choice.ID]; goal != "" {
				choice.Topic = "toward"
				moves = append(moves, Menu{Options: []Option{n.option(choice, append(facts, rules.Is("goal", goal)))}})
			}
		} else {
			option := n.option(choice, facts)
			if square.Aimed, square.Label = true, option.Label; len(option.Odds) > 0 {
				square.Chance = option.Odds[0].Percent()
			}
			atTheDead := choice.Topic == "shoot" && choice.Facts.Get("other") == nil
			if atTheDead {
				shots++
			}
			if !atTheDead || shots <= mostShotsListed {
				t.Menus = append(t.Menus, Menu{Options: []Option{option}})
			}
		}
		// A square takes one press: picking whoever stands there, a step through a door before working it, and otherwise the first thing offered.
		if (!square.Aimed || aimedByPressing(choice.Topic)) && !slices.ContainsFunc(t.Actors, func(a Actor) bool { return a.At == square.At }) &&
			!slices.ContainsFunc(t.Squares, func(s Square) bool { return s.At == square.At }) {
			t.Squares = append(t.Squares, square)
		}
	}
	t.Menus = append(moves, t.Menus...)
}

func aimedByPressing(topic string) bool {
	return !slices.Contains([]string{"open", "shut", "barricade", "give", "smoke", "free", "take"}, topic)
}

// likelyMoves are the best steps toward each thing that there is to do, so that nobody needs the picture to play.
func (t *Table) likelyMoves() map[rules.ChoiceID]string {
	f, toward := t.Figure(t.Selected), map[rules.ChoiceID]string{}
	if f == nil {
		return nil
	}
	var cover rules.ChoiceID
	add := func(goal string, at board.Cell) {
		onward, wiser := t.Toward(f, at)
		toward[onward], cover = cmp.Or(toward[onward], goal), cmp.Or(cover, wiser)
	}
	for _, o := range t.Scenario.Objectives {
		if t.Open(o) && f.At.Distance(o.At) > 1 {
			add(o.ID, o.At)
		}
	}
	if exit := t.Scenario.Exit; len(exit) > 0 && t.Ready() {
		add("way-out", exit[len(exit)/2])
	}
	if t.Scenario.Race {
		add("helicopter", t.Pad())
	}
	toward[cover] = cmp.Or(toward[cover], "safety")
	return toward
}

const mostDeadDescribed = 5

// describe is the board from where the selected figure stands, or the seat's first.
func (t *Table) describe(say func(topic string, facts ...rules.Fact) []Text) {
	line := func(topic string, facts ...rules.Fact) {
		t.Description = append(t.Description, say(topic, facts...)[0].capitalized())
	}
	line("size", rules.Is("square", board.Cell{X: t.Width - 1, Y: t.Height() - 1}.String()))
	f := t.Figure(t.Selected)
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
	for _, v := range t.Vehicles {
		line("parked", from(v.At, rules.Is("vehicle", v.ID))...)
	}
}
