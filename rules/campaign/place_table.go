package campaign

import "dayone/rules/campaign/world"

// A place has one prize and one hazard of its own (CH3).
type place struct {
	// The prize is the stock, and a vehicle or one of the items found there.
	stock   Stock
	vehicle bool
	hazard
}

// A hazard is a move tied to a place. A 7–9 pays its cost and gets through; a 6− pays double and does not.
type hazard struct {
	name string
	stat Stat
	cost cost
}

type cost struct {
	damage                    world.Damage
	light, noise, fear, spill int
	// dead is how many zombies it wakes.
	dead int
}

// harming returns a cost that is only damage.
func harming(n int, pierce world.Pierce) cost {
	return cost{damage: world.Damage{N: n, Pierce: pierce}}
}

// leap is the one hazard that has costs of its own (M18).
var leap = hazard{name: "leap", stat: body}

var places = map[Location]place{
	"base":        {stock: Stock{Resources: 4}, hazard: hazard{"cross-the-wire", brains, harming(3, world.ArmorPiercing)}},
	"mall":        {stock: Stock{Luxuries: 2}, hazard: leap},
	"house":       {stock: Stock{Resources: 3}, hazard: hazard{"open-the-cellar", guts, cost{fear: 1}}},
	"gas":         {vehicle: true, stock: Stock{Supplies: 3}, hazard: hazard{"tap-the-tank", brains, harming(2, world.Ignoring)}},
	"apartments":  {stock: Stock{Resources: 2, Luxuries: 1}, hazard: leap},
	"motel":       {stock: Stock{Luxuries: 2}, hazard: hazard{"try-the-doors", guts, cost{dead: 2}}},
	"hardware":    {stock: Stock{Supplies: 3}, hazard: hazard{"shift-the-lumber", body, harming(2, world.Blunt)}},
	"convenience": {stock: Stock{Resources: 2, Luxuries: 1}, hazard: hazard{"beat-the-alarm", brains, cost{noise: 1, dead: 1}}},
	"warehouse":   {stock: Stock{Resources: 3, Supplies: 4}, hazard: hazard{"climb-the-racks", body, harming(2, world.Piercing)}},
	"school":      {stock: Stock{Resources: 4}, hazard: hazard{"cross-the-gym", guts, cost{fear: 1, light: 1}}},
	"hospital":    {stock: Stock{Resources: 6}, hazard: hazard{"walk-the-ward", grit, cost{dead: 3}}},

	"farmhouse": {stock: Stock{Resources: 4}, hazard: hazard{"face-the-dogs", grit, harming(2, world.Blunt)}},
	"pumps": {
		vehicle: true,
		stock:   Stock{Supplies: 2},
		hazard:  hazard{"jack-it-up", body, cost{damage: world.Damage{N: 2}, light: 1}},
	},
	"general":     {stock: Stock{Resources: 2, Supplies: 2}, hazard: hazard{"find-the-tripwire", brains, harming(2, world.Piercing)}},
	"doctor":      {stock: Stock{Resources: 4}, hazard: hazard{"read-the-labels", brains, cost{light: 1, spill: 1}}},
	"schoolhouse": {stock: Stock{Supplies: 3}, hazard: hazard{"climb-the-belfry", body, cost{noise: 2}}},
	"firehouse":   {stock: Stock{Supplies: 2}, hazard: hazard{"clear-the-cells", grit, cost{dead: 2}}},
}

// roadHazards are met on the way to the next area (CH7). The long way round any of them costs a Resource a head.
var roadHazards = []hazard{
	{"ford-the-river", body, cost{damage: world.Damage{N: 1, Pierce: world.Ignoring}, spill: 1}},
	{"walk-the-tunnel", guts, cost{fear: 1}},
	{"pass-the-column", brains, harming(2, world.Blunt)},
	{"force-the-tollgate", grit, cost{spill: 2}},
}
