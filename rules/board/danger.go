package board

// danger counts, for each square within some steps of one, the dead who could get to it and attack on their next turn.
// It takes no account of who is in their way, so it errs on the safe side.
func (b *Board) danger(around Cell, within int) []uint8 {
	danger, last, empty := make([]uint8, len(b.Squares)), make([]uint8, len(b.Squares)), make([]uint8, len(b.Squares))
	for i, z := range b.Zombies {
		steps, mark := b.Kind.ap(z)-apToFight-apToGetUp*one(z.Down)-apToGetFree*one(z.Caught), uint8(i+1)
		if z.Feeding || steps < 0 || z.At.Distance(around) > within+steps+1 {
			continue
		}
		for _, from := range b.lurch(z, steps, empty).cells {
			for _, d := range directions {
				if c := from.plus(d); c.Distance(around) <= within && b.holds(c) && last[b.index(c)] != mark && b.touching(from, c) {
					last[b.index(c)] = mark
					danger[b.index(c)] += uint8(one(b.Kind == Walker || b.sees(z.At, c)))
				}
			}
		}
	}
	return danger
}
