package board

import "dayone/rules"

// warnings are the facts by which a choice says first that it would end the game, and how.
func (b *Board) warnings(a action) rules.Facts {
	lastTurn := b.Limit > 0 && b.Turn >= b.Limit
	var ends Ending
	switch {
	case b.Scenario.Race:
	case a.verb == verbGame && a.object == "leave":
		ends = b.verdict()
	case a.verb == verbEnd && a.object == string(followLeader) && b.Figure(b.Leader).Is == Out:
		ends = b.endingIf(func(after *Board) {
			for _, follower := range after.Squad(b.acting()) {
				follower.Is = Out
			}
		})
	case a.verb == verbEnd && a.object != string(followLeader) && lastTurn && len(b.Order) == 1:
		ends = b.verdict()
	case a.verb == verbMove && b.isWayOut(a.at):
		ends = b.endingIf(func(after *Board) { after.Figure(a.actor).Is = Out })
	case a.verb == verbUse:
		ends = b.endingIf(func(after *Board) { after.Done = append([]string{a.object}, b.Done...) })
	case (a.verb == verbShoot || a.verb == verbMelee) && b.target(a.object).figure != nil:
		ends = b.endingIf(func(after *Board) { after.Figure(a.object).Is = Dead })
	}
	switch {
	case a.verb == verbEnd || a.verb == verbGame:
		return rules.Facts{rules.Is("ends", ends), rules.If("last", lastTurn), rules.Num("behind", len(b.leftBehind()))}
	case ends != "":
		return rules.Facts{rules.Is("ends", ends)}
	}
	return nil
}

// endingIf is how the game would end after some change to it. It is empty if the game would go on.
func (b *Board) endingIf(change func(after *Board)) Ending {
	after := b.clone()
	change(after)
	if !after.decided() {
		return ""
	}
	return after.verdict()
}

// leftBehind lists those of the acting side who are still on the board.
func (b *Board) leftBehind() []*Figure {
	if b.Scenario.Race {
		return b.Squad(b.acting())
	}
	return b.figures((*Figure).Standing)
}
