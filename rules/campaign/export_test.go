package campaign

import "slices"

func AllMoves() []Move {
	moves := slices.Clone(advancedMoves)
	for _, archetype := range Archetypes {
		a := archetypes[archetype]
		moves = append(moves, a.signature, a.optional[0], a.optional[1])
	}
	return moves
}
