package board

import "slices"

// CanEndWithout reports whether a game can come to an ending with these parts dead, whatever becomes of the others.
func (s *Scenario) CanEndWithout(ending Ending, dead []string) bool {
	living := slices.DeleteFunc(slices.Clone(s.Parts), func(p Part) bool { return slices.Contains(dead, p.ID) })
	switch ending {
	case Killed:
		return true
	case Failed:
		return slices.ContainsFunc(living, s.canTakeOrders)
	default:
		counted := slices.DeleteFunc(living, func(p Part) bool { return !s.counts(p.ID) })
		return len(counted) >= s.Least && !slices.Contains(dead, s.finisher())
	}
}

func (s *Scenario) canTakeOrders(p Part) bool {
	return !p.Waiting || slices.ContainsFunc(s.Objectives, func(o Objective) bool { return slices.Contains(o.Joins, p.ID) })
}

// finisher is the part whose own deed wins the game on the spot, if it can be won in no other way.
func (s *Scenario) finisher() string {
	if len(s.Exit) == 0 && len(s.Win) == 1 {
		return s.objective(string(s.Win[0])).By
	}
	return ""
}
