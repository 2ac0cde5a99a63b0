package world

// A Group is a gang (M35) or neighbors (M36). The side of its leader says which.
type Group struct {
	ID     ID
	Goal   string
	Leader ID
	Drives ID
}

// GroupsOn lists the groups whose leaders are on one side.
func (w *World) GroupsOn(side Side) []ID {
	return w.Groups.Where(func(g Group) bool { return w.Foes.Rows[g.Leader].Side == side })
}
