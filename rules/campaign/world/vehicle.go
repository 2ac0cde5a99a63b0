package world

// A Vehicle is a model of car, truck or bike (MH2).
type Vehicle struct {
	ID ID
	// Durability is the damage that stops it, and Base the damage that it deals (M33).
	Durability int
	Base       int
	Tags       []VehicleTag
	// Found lists the kinds of place where one turns up.
	Found []ID
}

// A VehicleTag says how a vehicle handles (M29).
type VehicleTag string

// The tags of vehicles.
const (
	Dependable   VehicleTag = "dependable" // never breaks down on the road
	Undependable VehicleTag = "undependable"
	Noisy        VehicleTag = "noisy"
	Efficient    VehicleTag = "efficient"
	GasGuzzler   VehicleTag = "gas-guzzler"
	Slow         VehicleTag = "slow"
	Fast         VehicleTag = "fast"
	Rugged       VehicleTag = "rugged"
	Responsive   VehicleTag = "responsive"
	OpenTopped   VehicleTag = "open" // gives no cover
	Armored      VehicleTag = "armored"
)

// VehicleTags lists them all.
var VehicleTags = []VehicleTag{
	Dependable, Undependable, Noisy, Efficient, GasGuzzler, Slow, Fast, Rugged, Responsive, OpenTopped, Armored,
}
