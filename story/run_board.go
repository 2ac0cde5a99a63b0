package story

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/presenter"
	"dayone/story/internal/presenter/tabletop"
)

// board is the one that the run is on now. It is nil if there is none.
func (r *Run) board() *board.Board { return r.library.boardIn(r.presenter, r.view()) }

// boardIn is the board that a view shows, whether it is the whole game or a guest. It is nil if there is none.
func (l *Library) boardIn(p presenter.Presenter, view rules.View) *board.Board {
	_, shown := l.shownBy(p, view)
	b, _ := shown.(*board.Board)
	return b
}

// Table lays out the board for a seat, if the run is on one. Any selection that cannot be made is replaced by the likeliest.
func (r *Run) Table(seat rules.Seat, selected string) *Table {
	b := r.board()
	if b == nil {
		return nil
	}
	_, n, _ := r.showing()
	if seat != b.Acting() || selected != "" {
		return tabletop.NewTable(n, b, seat, selected)
	}
	if r.cache.table == nil {
		r.cache.table = tabletop.NewTable(n, b, seat, "")
	}
	return r.cache.table
}

// makeIntroductions settles who is known by name on a board, and adds any meeting to a turn's events.
func (r *Run) makeIntroductions(events []rules.Event, before rules.View) []rules.Event {
	for _, event := range events {
		if b, onABoard := event.View.(*board.Board); onABoard {
			p, _ := r.library.shownBy(r.presenter, b)
			return tabletop.Introduce(r.narratorFor(p), r.library.boardIn(r.presenter, before), events)
		}
	}
	return events
}

// closings tells the last turn of a game on the board to each of its guests.
func (r *Run) closings(events []rules.Event, under Text) (closings []Closing) {
	if !r.Mode.OnABoard() || !r.Game.Over() {
		return nil
	}
	for _, seat := range r.board().Guests() {
		page := r.tellTo(seat, r.narrator.Understudy(), events, under)
		ending := r.board().FateOf(seat).Ending
		closings = append(closings, Closing{Seat: seat, Ending: string(ending), Title: page.Title, Paragraphs: page.Paragraphs})
	}
	return closings
}

// KnownCast is the cast without the name of anyone whom the players have yet to meet.
func (r *Run) KnownCast() Cast {
	if len(r.narrator.Unmet) == 0 {
		return r.Cast
	}
	known := maps.Clone(r.Cast)
	for id := range r.narrator.Unmet {
		known[id] = Person{Pronouns: known[id].Pronouns}
	}
	return known
}

// Briefing tells the first page of a game on the board again. It is empty for any other run.
func (r *Run) Briefing() []Paragraph {
	if !r.Mode.OnABoard() {
		return nil
	}
	n := r.narrator.Understudy()
	n.Told = nil
	return n.TellTurn(tabletop.Briefing(r.board()), r.title(), editor{r}).Paragraphs
}

// Sealed is true while the dice still hold a race's cards, so that the seed must stay on the server.
func (r *Run) Sealed() bool {
	b := r.board()
	return b != nil && b.Scenario.Race && b.Ending == ""
}

// Vacancies lists the seats that a friend could take.
func (r *Run) Vacancies() (seats []rules.Seat) {
	if !r.Mode.OnABoard() {
		return nil
	}
	sitsDown := func(c rules.Choice) bool { return c.ID == board.SitDown }
	for seat := range rules.Seat(board.MostSeats) {
		if seat != rules.Owner && slices.ContainsFunc(r.board().Choices(seat, ""), sitsDown) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Seat gives a friend a seat, under the name that they typed if they typed one.
func (r *Run) Seat(seat rules.Seat, name string) (Page, error) {
	player := board.PlayerAt(seat)
	if name != "" {
		r.Cast[player] = Person{Name: name}
	} else if r.Cast[player].Name == forgottenName {
		delete(r.Cast, player) // The narrator names whoever has no name.
	}
	return r.ChooseAs(seat, board.SitDown)
}

// Unseat tells the turn on which a friend leaves, and forgets their name. It returns rules.ErrNotOffered if there is no game going on to leave.
func (r *Run) Unseat(seat rules.Seat) (Page, error) {
	game, onABoard := r.Game.(*board.Game)
	if !onABoard {
		return Page{}, rules.ErrNotOffered
	}
	before, under := r.view(), r.title()
	events, err := game.Leave(seat)
	if err != nil {
		return Page{}, err
	}
	r.cache = turnCache{}
	r.Cast.Forget(seat)
	page := r.tell(events, before, under)
	page.Seat = seat
	return page, nil
}

// forgottenName stands in the pages that named a friend who has left.
const forgottenName = "Somebody"

// Forget takes the name of a friend who has left out of the cast.
func (c Cast) Forget(seat rules.Seat) { c[board.PlayerAt(seat)] = Person{Name: forgottenName} }
