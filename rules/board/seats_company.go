package board

import "slices"

// WithAPlayer reports whether a living figure has joined a player's side, and so is known to them by name.
func (b *Board) WithAPlayer(f *Figure) bool {
	joined := (f.Is == Active || f.Is == Out) && !f.Refugee
	return joined && (!b.Scenario.Race || b.Teams[f.Team].Player)
}

// talkingRange is how near two figures must be, in squares, to learn each other's names.
const talkingRange = 3

// InTalkingRange reports whether a living figure is near one of a player's, and in sight of it.
func (b *Board) InTalkingRange(f *Figure) bool {
	return f.alive() && slices.ContainsFunc(b.Figures, func(own *Figure) bool {
		return b.WithAPlayer(own) && own.At.Distance(f.At) <= talkingRange && b.sees(own.At, f.At)
	})
}
