package tabletop

import (
	"cmp"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/pages"
)

// mostShotsListed is how many of the nearest zombies are offered in words. The board has them all.
const mostShotsListed = 3

// layOutChoices puts the selected actor's choices on their squares, and the likeliest of them into menus.
func (t *Table) layOutChoices(w tableWriter) {
	choices := slices.DeleteFunc(t.Choices(t.Seat, t.Selected), func(c rules.Choice) bool { return slices.Contains(grenades, c.Topic) })
	toward := t.likelyMoves(choices)
	shots := 0
	var moves, others []pages.Menu
	for _, choice := range choices {
		facts := choice.Facts.Over(w.standing)
		square := Square{ID: choice.ID, At: squareOf(choice)}
		if danger, isMove := choice.Facts.Get("danger").(rules.Number); isMove {
			square.Danger = int(danger)
			square.Hazard, square.Unsure = holds(choice, "hazard"), holds(choice, "card")
			square.Label = w.Label("board/square", facts)
			if !losing(choice) {
				t.offer(square)
			}
			if goal := toward[choice.ID]; goal != "" {
				choice.Topic = "toward"
				moves = append(moves, alone(w.Option(choice, append(facts, rules.Is("goal", goal)))))
			}
			continue
		}
		option := w.Option(choice, facts)
		if strings.HasPrefix(choice.Topic, "use/") && holds(choice, "ends") {
			// A scenario writes its own labels, and need not think of this.
			warning, _ := w.say("ends", choice.Facts...)
			option.Stakes = slices.Concat(warning, pages.Text{{Text: " "}}, option.Stakes)
		}
		square.Aimed = true
		square.Label = option.Label
		if len(option.Odds) > 0 {
			square.Chance = option.Odds[0].Percent()
		}
		if aimedByPressing(choice.Topic) && !holds(choice, "ends") {
			t.offer(square)
		}
		atTheDead := choice.Topic == "shoot" && choice.Facts.Get("other") == nil
		if atTheDead {
			shots++
		}
		if !atTheDead || shots <= mostShotsListed {
			others = append(others, alone(option))
		}
	}
	t.Menus = slices.Concat(moves, others)
}

func holds(choice rules.Choice, fact string) bool {
	value := choice.Facts.Get(fact)
	return value != nil && value.Holds()
}

// losing reports whether a choice would lose the game. Such a one is offered only in words, which say so.
func losing(choice rules.Choice) bool {
	return holds(choice, "ends") && choice.Facts.Get("ends") != rules.Word(board.Won)
}

func squareOf(choice rules.Choice) (at board.Cell) {
	name, _ := choice.Facts.Get("square").(rules.Word)
	_ = at.UnmarshalText([]byte(name)) // The rules wrote it, so it can be read.
	return at
}

// offer gives a square its one press, unless that is needed for picking whoever stands there, or for an earlier choice.
func (t *Table) offer(square Square) {
	occupied := slices.ContainsFunc(t.Actors, func(a Actor) bool { return a.At == square.At })
	taken := slices.ContainsFunc(t.Squares, func(s Square) bool { return s.At == square.At })
	if !occupied && !taken {
		t.Squares = append(t.Squares, square)
	}
}

// aimedByPressing is false of the choices that leave their square to a step, such as working a door.
func aimedByPressing(topic string) bool {
	return !slices.Contains([]string{"open", "shut", "barricade", "give", "free", "take", "pocket"}, topic)
}

// A goal is somewhere that a hint can lead, under the word for it.
type goal struct {
	word string
	at   board.Cell
}

// goals lists where a figure might make for: the way out once it is open, and then whatever it could usefully do.
func (t *Table) goals(f *board.Figure) (goals []goal) {
	if exit := t.Scenario.Exit; len(exit) > 0 && t.Ready() {
		goals = append(goals, goal{"way-out", exit[len(exit)/2]})
	}
	if t.Scenario.Race {
		goals = append(goals, goal{"helicopter", t.Pad()})
	}
	for _, o := range t.Errands(f) {
		if f.At.Distance(o.At) > 1 {
			goals = append(goals, goal{o.ID, o.At})
		}
	}
	return goals
}

// likelyMoves are the best steps toward each thing that there is to do, so that nobody needs the picture to play.
func (t *Table) likelyMoves(choices []rules.Choice) map[rules.ChoiceID]string {
	f, toward := t.Figure(t.Selected), map[rules.ChoiceID]string{}
	if f == nil {
		for _, g := range t.goals(t.Squad(int(t.Seat))[0]) {
			drive := t.TowardByRoad(t.Selected, g.at)
			toward[drive] = cmp.Or(toward[drive], g.word)
		}
		return toward
	}
	var cover rules.ChoiceID
	guide := t.Guide(f)
	for _, g := range t.goals(f) {
		onward, wiser := guide(g.at)
		toward[onward] = cmp.Or(toward[onward], g.word)
		if cover == "" && safer(choices, wiser, onward) {
			cover = wiser
		}
	}
	toward[cover] = cmp.Or(toward[cover], "safety")
	return toward
}

// safer reports whether one move is less dangerous than another. With no other to compare, it must be out of danger altogether.
func safer(choices []rules.Choice, move, than rules.ChoiceID) bool {
	risks := map[rules.ChoiceID]rules.Number{"": 1}
	for _, choice := range choices {
		risk, _ := choice.Facts.Get("danger").(rules.Number)
		if holds(choice, "hazard") || holds(choice, "card") {
			risk++
		}
		risks[choice.ID] = risk
	}
	return move != "" && risks[move] < risks[than]
}
