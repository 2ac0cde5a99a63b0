package story

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
)

// boardScene is for the journal and the lobby. Play itself is drawn from the Table.
func boardScene(n *narrator, view rules.View) Scene {
	b, facts := campaign.BoardIn(view), n.standing(view)
	place := map[string]string{"mall": "at-mall", "gunshop": "at-general", "clinic": "at-hospital", "marina": "at-warehouse", board.RaceID: "at-base"}[b.Scenario.ID]
	return Scene{Place: cmp.Or(place, "street"), Area: "urban", DayPart: "day", Time: n.word("time", facts), Ending: string(b.Ending), Caption: n.label("caption", facts).capitalized()}
}

func boardSheet(n *narrator, view rules.View) Sheet {
	b := campaign.BoardIn(view)
	w := sheetWriter{narrator: n, facts: n.standing(b)}
	var goals, figures []Row
	for _, o := range b.Scenario.Objectives {
		if done := slices.Contains(b.Done, o.ID); done || b.Open(o) {
			goals = append(goals, w.row(map[bool]string{true: "done", false: "goal"}[done], rules.Is("objective", o.ID), rules.Is("square", o.At.String()), rules.If("side", o.Optional)))
		}
	}
	if exit := b.Scenario.Exit; len(exit) > 0 {
		goals = append(goals, w.row("exit", rules.Is("square", exit[0].String())))
	}
	if b.Scenario.Race {
		goals = append(goals, w.row("helicopter", rules.Is("square", b.Pad().String())))
	}
	w.panel("goals", goals)
	for _, f := range b.Figures {
		if f.Is != board.Fled {
			figures = append(figures, w.row("figure", append(f.Facts(), rules.Num("side", f.Team+1))...))
		}
	}
	w.panel("figures", figures)
	w.panel("settings", w.rows("zombies", "ammo", "players"))
	return w.sheet
}

func boardSummary(n *narrator, view rules.View) Summary {
	b := campaign.BoardIn(view)
	return Summary{Game: n.word("title", nil), Emoji: n.word("summary/sign", n.standing(b)), Ending: n.ending(string(b.Ending))}
}

// Sealed is true while the dice still hold a race's cards, so that the seed must stay on the server.
func (r *Run) Sealed() bool {
	b := campaign.BoardIn(r.view())
	return b != nil && b.Scenario.Race && b.Ending == ""
}

// Vacancies lists the seats that a friend could take.
func (r *Run) Vacancies() (seats []rules.Seat) {
	for seat := range rules.Seat(board.MostSeats) {
		if r.Mode.OnABoard() && seat != rules.Owner && slices.ContainsFunc(campaign.BoardIn(r.view()).Choices(seat, ""), func(c rules.Choice) bool { return c.ID == board.SitDown }) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Seat gives a friend a seat, under the name that they typed if they typed one.
func (r *Run) Seat(seat rules.Seat, name string) (Page, error) {
	if name != "" {
		r.Cast[board.PlayerAt(seat)] = Person{Name: name}
	}
	return r.ChooseAs(seat, board.SitDown)
}

// Forget takes the name of a friend who has left out of the cast.
func (c Cast) Forget(seat rules.Seat) { c[board.PlayerAt(seat)] = Person{Name: "Somebody"} }
