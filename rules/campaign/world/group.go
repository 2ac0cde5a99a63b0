package world

// A Group is a gang (M35) or neighbors (M36). The side of its leader says which.
type Group struct {
	ID     ID
	Goal   string
	Leader ID
	Drives ID
}

// An Act is one thing that a group does toward its goal.
type Act string

// These are what neighbors do (M36).
const (
	Clear  Act = "clear"
	Gather Act = "gather"
	Warn   Act = "warn"
	Move   Act = "move"
	Settle Act = "settle"
)

// These are what a gang does (M35).
const (
	TakeTolls Act = "take-tolls"
	Strip     Act = "strip"
	Fortify   Act = "fortify"
	Search    Act = "search"
)

// plans gives each side's goals, and the acts that a group with that goal does in turn, over and over.
var plans = map[Side]map[string][]Act{
	GoodGuys: {
		"escape":     {Gather, Move, Warn, Clear},
		"refuge":     {Clear, Move, Gather, Settle, Warn},
		"stock":      {Gather, Clear, Gather, Warn, Settle},
		"one-thing":  {Gather, Warn, Clear, Settle},
		"company":    {Warn, Move, Clear, Gather, Settle},
		"a-friend":   {Clear, Warn, Gather, Settle},
		"rendezvous": {Clear, Warn, Move, Gather, Settle},
	},
	BadGuys: {
		"territory":  {TakeTolls, TakeTolls, Fortify},
		"stronghold": {Fortify, Search, Fortify, Strip},
		"hoard":      {Strip, TakeTolls, Strip},
		"pursuit":    {Search, Search, Strip},
	},
}

// PlanOf lists what a group does toward its goal, in order.
func (w *World) PlanOf(id ID) []Act {
	g := w.Groups.Rows[id]
	return plans[w.Foes.Rows[g.Leader].Side][g.Goal]
}

// GroupsOn lists the groups whose leaders are on one side.
func (w *World) GroupsOn(side Side) []ID {
	return w.Groups.Where(func(g Group) bool { return w.Foes.Rows[g.Leader].Side == side })
}
