package campaign

import (
	"maps"
	"slices"

	"dayone/rules"
)

// A VehicleKind names a row of the vehicle table.
type VehicleKind string

// A Vehicle is the group's one. It stops when its Damage reaches its durability.
type Vehicle struct {
	Kind   VehicleKind `json:"kind,omitempty"`
	Damage int         `json:"damage,omitempty"`
	// Taken is the standing order to drive.
	Taken bool `json:"taken,omitempty"`
}

// MH2. Driving buys daylight, carries the haul, and helps with getting away.
var vehicles = map[VehicleKind]struct {
	durability int
	// fuel is M30: 1 is efficient and 3 a gas guzzler.
	fuel int
	// getaway adds to Run for It: +1 for fast, rugged or responsive, and −1 for slow.
	getaway int
	// An undependable one fails half the time, and a noisy one is heard arriving.
	undependable, noisy bool
}{
	"sedan":        {durability: 3, fuel: 2},
	"hatchback":    {durability: 2, fuel: 1, getaway: 1},
	"pickup":       {durability: 4, fuel: 2, getaway: 1, noisy: true},
	"minivan":      {durability: 4, fuel: 2},
	"motorcycle":   {durability: 2, fuel: 1, getaway: 1, noisy: true},
	"four-wheeler": {durability: 2, fuel: 1, noisy: true},
	"camper":       {durability: 5, fuel: 3, getaway: -1},
	"tow-truck":    {durability: 6, fuel: 3, noisy: true},
	"mail-truck":   {durability: 3, fuel: 1, getaway: -1},
	"muscle-car":   {durability: 3, fuel: 3, getaway: 1, undependable: true},
	"tractor":      {durability: 6, fuel: 1, getaway: -1, undependable: true},
}

var vehicleKinds = slices.Sorted(maps.Keys(vehicles))

func (v Vehicle) runs() bool { return v.Kind != "" && v.Damage < vehicles[v.Kind].durability }

// Fuel is the Supplies that a day's driving costs.
func (v Vehicle) Fuel() int { return vehicles[v.Kind].fuel }

func (g *Game) drive() {
	v, fuel := vehicles[g.Vehicle.Kind], Stock{Supplies: g.Vehicle.Fuel()}
	if !g.Vehicle.Taken || !g.Vehicle.runs() || g.lacks(fuel) != "" {
		return
	}
	if v.undependable && g.roll("ignition", 1, rules.Roll{AtLeast: 4})[0] < 4 {
		g.emit("drive", "stalls")
		return
	}
	g.pay(fuel)
	g.note("drove")
	g.Today.Light++
	g.Today.Noise += one(v.noisy)
	g.emit("drive", "goes")
}

// findVehicle keeps one that still runs, and strips the other.
func (g *Game) findVehicle() {
	if g.Vehicle.runs() {
		g.Today.Haul.Supplies += 3
		g.emit("loot", "parts")
		return
	}
	g.Vehicle = Vehicle{Kind: pick(g, "vehicle", vehicleKinds)}
	g.emit("loot", "vehicle")
}
