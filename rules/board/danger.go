package board

// danger counts, for each square within some steps of one, the dead who could get to it and attack on their next turn.
// It takes no account of who is in their way, so it errs on the safe side.
func (b *Board) danger(around Cell, within int) []uint8 {
	danger := make([]uint8, len(b.Squares))
	lastCounted := make([]uint8, len(b.Squares)) // the mark of the last zombie that could reach each square
	empty := make([]uint8, len(b.Squares))
	for i, z := range b.Zombies {
		mark := uint8(i + 1)
		steps := b.stepsBeforeAttacking(z)
		if z.Feeding || steps < 0 || z.At.Distance(around) > within+steps+1 {
			continue
		}
		for _, from := range b.zombieReach(z, steps, empty).cells {
			for _, d := range directions {
				c := from.plus(d)
				if c.Distance(around) > within || !b.onMap(c) || lastCounted[b.index(c)] == mark || !b.touching(from, c) {
					continue
				}
				lastCounted[b.index(c)] = mark
				if b.Kind == Walker || b.sees(z.At, c) {
					danger[b.index(c)]++
				}
			}
		}
	}
	return danger
}

// stepsBeforeAttacking returns the AP that a zombie could spend on moving, and still attack. It is negative if it cannot attack.
func (b *Board) stepsBeforeAttacking(z *Zombie) int {
	steps := b.Kind.ap(z) - apToFight
	if z.Down {
		steps -= apToGetUp
	}
	if z.Caught {
		steps -= apToGetFree
	}
	return steps
}
