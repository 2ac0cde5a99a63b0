package dayone

import (
	"cmp"
	"slices"

	"dayone/rules/scene"
)

// These are added to a storyline's two dice in a draw.
const (
	favorForFitting = 15
	favorForOwed    = 100
	favorForSeldom  = -3
)

// draw picks up to n storylines, and keeps them in their order. What the story
// owes comes first, and then mostly what fits this run in particular.
func (g *Game) draw(openings []scene.Opening, n int) []scene.Step {
	type lot struct{ place, priority int }
	lots := make([]lot, len(openings))
	for i, opening := range openings {
		faces := g.cup.Roll(g.key("draw/"+opening.Key), 2)
		lots[i] = lot{place: i, priority: 6*faces[0] + faces[1]}
		if opening.Particular {
			lots[i].priority += favorForFitting
		}
		if opening.Has(owed) {
			lots[i].priority += favorForOwed
		}
		if opening.Has(seldom) {
			lots[i].priority += favorForSeldom
		}
	}
	slices.SortStableFunc(lots, func(x, y lot) int { return cmp.Compare(y.priority, x.priority) })
	lots = lots[:min(len(lots), max(n, 0))]
	slices.SortFunc(lots, func(x, y lot) int { return cmp.Compare(x.place, y.place) })

	steps := make([]scene.Step, len(lots))
	for i, drawn := range lots {
		steps[i] = openings[drawn.place].Step()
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
