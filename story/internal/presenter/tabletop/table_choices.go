package tabletop

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/pages"
)

// mostShotsListed is how many of the nearest zombies are offered in words. The board has them all.
const mostShotsListed = 3

// layOutChoices puts the selected actor's choices on their squares, and the likeliest of them into menus.
func (t *Table) layOutChoices(w tableWriter) {
	toward := t.likelyMoves()
	shots := 0
	var moves, others []pages.Menu
	for _, choice := range t.Choices(t.Seat, t.Selected) {
		facts := choice.Facts.Over(w.standing)
		square := Square{ID: choice.ID, At: squareOf(choice)}
		if danger, isMove := choice.Facts.Get("danger").(rules.Number); isMove {
			square.Danger = int(danger)
			square.Label = w.Label("board/square", facts)
			t.offer(square)
			if goal := toward[choice.ID]; goal != "" {
				choice.Topic = "toward"
				moves = append(moves, alone(w.Option(choice, append(facts, rules.Is("goal", goal)))))
			}
			continue
		}
		option := w.Option(choice, facts)
		square.Aimed = true
		square.Label = option.Label
		if len(option.Odds) > 0 {
			square.Chance = option.Odds[0].Percent()
		}
		if aimedByPressing(choice.Topic) {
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
		toward[onward] = cmp.Or(toward[onward], goal)
		cover = cmp.Or(cover, wiser)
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
