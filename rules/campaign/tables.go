package campaign

import (
	"slices"

	"dayone/rules/campaign/world"
	"dayone/rules/storylines"
)

// Each of these names a row of one of the data files.
type (
	// An ItemID names a row of items.yaml.
	ItemID string
	// A VehicleKind names a row of vehicles.yaml.
	VehicleKind string
	// A FoeID names a row of foes.yaml.
	FoeID string
	// A GroupID names a row of groups.yaml.
	GroupID string
)

// These are the tables that the rules play by. A file that cannot be read stops every campaign from starting or
// loading, with the reason.
var (
	builtin = world.Read(world.Builtin)

	items    = rowsBy[ItemID](builtin.Items)
	vehicles = rowsBy[VehicleKind](builtin.Vehicles)
	foeKinds = rowsBy[FoeID](builtin.Foes)
	groups   = rowsBy[GroupID](builtin.Groups)

	// everyItem lists everything that can be owned.
	everyItem    = itemsWhere(func(item world.Item) bool { return !item.Innate })
	everyVehicle = idsAs[VehicleKind](builtin.Vehicles.IDs)
	everyFoe     = idsAs[FoeID](builtin.Foes.IDs)
	everyGroup   = idsAs[GroupID](builtin.Groups.IDs)
)

// rowsBy returns a catalog's rows, keyed by one of the campaign's own types of id.
func rowsBy[ID ~string, T any](catalog world.Catalog[T]) map[ID]T {
	rows := map[ID]T{}
	for id, row := range catalog.Rows {
		rows[ID(id)] = row
	}
	return rows
}

// idsAs converts a list of ids from one type to another.
func idsAs[To, From ~string](ids []From) []To {
	converted := make([]To, len(ids))
	for i, id := range ids {
		converted[i] = To(id)
	}
	return converted
}

func itemsWhere(match func(world.Item) bool) []ItemID {
	return idsAs[ItemID](builtin.Items.Where(match))
}
func foesWhere(match func(world.Foe) bool) []FoeID { return idsAs[FoeID](builtin.Foes.Where(match)) }
func groupsOn(side world.Side) []GroupID           { return idsAs[GroupID](builtin.GroupsOn(side)) }
func leaderOf(id GroupID) FoeID                    { return FoeID(groups[id].Leader) }

// pockets stands for a location in what the dead were carrying.
const pockets Location = world.Pockets

func foundAt(at Location) []ItemID {
	return itemsWhere(func(item world.Item) bool { return slices.Contains(item.Found, world.ID(at)) })
}

func vehiclesFoundAt(at Location) []VehicleKind {
	return idsAs[VehicleKind](builtin.Vehicles.Where(func(v world.Vehicle) bool { return slices.Contains(v.Found, world.ID(at)) }))
}

// CheckWorld lists the mistakes in the data files, each with its file and line.
// With no way to read them, it checks the built-in ones.
func CheckWorld(read func(name string) ([]byte, error)) []error {
	shelf, err := storylines.Builtin()
	if err != nil {
		return []error{err}
	}
	if read == nil {
		read = world.Builtin
	}
	return world.Check(read, world.Terms{
		Places:        idsAs[world.ID](locations()),
		Items:         idsAs[world.ID]([]ItemID{fists, pistolButt, rifleButt, brick, "tire-iron", "pistol", "revolver"}),
		Foes:          []world.ID{world.ID(plainDead)},
		DirectorMoves: directorMoves,
		Shelf:         shelf,
		FoeTrait:      foeTrait,
		MoveTrait:     moveTrait,
	})
}
