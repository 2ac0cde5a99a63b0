package dayone

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// These are added to a storyline's two dice in a draw.
const (
	favorForFitting = 15
	favorForSeldom  = -3
)

// A lot is a storyline's entry in a draw.
type lot struct {
	scene.Opening
	place, familiarity, score int
}

// before puts what the story owes first, then what the player has not had lately, and then mostly what fits this run in particular.
func (l lot) before(other lot) int {
	return cmp.Or(
		rules.TrueFirst(l.Has(foremost), other.Has(foremost)),
		rules.TrueFirst(l.Has(owed), other.Has(owed)),
		cmp.Compare(l.familiarity, other.familiarity),
		cmp.Compare(other.score, l.score),
	)
}

// draw picks up to n storylines, and keeps them in their order.
func (g *Game) draw(openings []scene.Opening, n int) []scene.Step {
	lots := make([]lot, len(openings))
	for i, opening := range openings {
		faces := g.cup.Roll(g.key("draw/"+opening.Key), 2)
		lots[i] = lot{Opening: opening, place: i, familiarity: g.Story.Familiarity(opening.ID), score: 6*faces[0] + faces[1]}
		if opening.Particular {
			lots[i].score += favorForFitting
		}
		if opening.Has(seldom) {
			lots[i].score += favorForSeldom
		}
	}
	slices.SortStableFunc(lots, lot.before)
	lots = lots[:min(len(lots), max(n, 0))]
	slices.SortFunc(lots, func(x, y lot) int { return cmp.Compare(x.place, y.place) })

	steps := make([]scene.Step, len(lots))
	for i, drawn := range lots {
		steps[i] = drawn.Step()
	}
	return steps
}

// lowestInOrder keeps the openings that tie with the first.
func lowestInOrder(openings []scene.Opening) []scene.Opening {
	if later := slices.IndexFunc(openings, func(o scene.Opening) bool { return o.Order != openings[0].Order }); later >= 0 {
		return openings[:later]
	}
	return openings
}
