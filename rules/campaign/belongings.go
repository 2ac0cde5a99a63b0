package campaign

import (
	"slices"

	"dayone/rules/dayone"
)

// This file turns Day One's goods into a campaign's, and keeps whatever was left somewhere until it is fetched (CH2).

// Belongings are some stock, some items and perhaps a vehicle.
type Belongings struct {
	Stock   Stock       `json:"stock,omitzero"`
	Items   []ItemID    `json:"items,omitempty"`
	Vehicle VehicleKind `json:"vehicle,omitempty"`
}

// The pool that each of Day One's goods goes to. A box of rounds is one Resource.
var pools = map[string]Stock{
	"food": {Resources: 1}, "water": {Resources: 1}, "medicine": {Resources: 1}, "first-aid": {Resources: 1},
	"barricade": {Supplies: 1}, "equipment": {Supplies: 1}, "clothes": {Supplies: 1}, "fuel": {Supplies: 1},
	"cash": {Luxuries: 1}, "luxuries": {Luxuries: 1},
}

const roundsInABox = 5

var (
	armsByName = map[dayone.Weapon]ItemID{
		"handgun":     "pistol",
		"shotgun":     "shotgun",
		"rifle":       "hunting-rifle",
		"ax":          "ax",
		"machete":     "machete",
		"bat":         "bat",
		"crowbar":     "crowbar",
		"knife":       "knife",
		"sword":       "sword",
		"hammer":      "hammer",
		"garden-tool": "shovel",
		"bow":         "bow",
	}
	vehiclesByName = map[dayone.Transport]VehicleKind{
		"car":        "sedan",
		"truck":      "pickup",
		"motorcycle": "motorcycle",
		"atv":        "four-wheeler",
		"rv":         "camper",
	}
)

// These leads are to the player's own things.
const (
	leadHome    = "home"
	leadVehicle = "vehicle"
)

// drivesInASupply is how much of a tank makes one Supply.
const drivesInASupply = 4

func (l *Legacy) takeBelongings(day *dayone.Day, atHome bool) {
	var held Belongings
	held.add(day.Pack, day.Weapons)
	if atHome {
		held.add(day.Larder, day.Stored)
	} else if len(day.Larder.Goods())+len(day.Stored) > 0 {
		l.Left.add(day.Larder, day.Stored)
		l.Leads = append([]string{leadHome}, l.Leads...)
	}
	l.Stock, l.Items = held.Stock, held.Items
	switch kind := vehiclesByName[day.Vehicle.Kind]; {
	case day.Vehicle.Is == "at-hand":
		l.Vehicle = Vehicle{Kind: kind}
		l.Stock.Supplies += day.Vehicle.Drives / drivesInASupply
	case day.Vehicle.Is == "parked" && kind != "":
		l.Left.Vehicle = kind
		l.Leads = append(slices.Clip(l.Leads), leadVehicle)
	}
}

func (b *Belongings) add(stock dayone.Stock, weapons []dayone.Weapon) {
	for _, good := range stock.Goods() {
		if good.Of == "rounds" {
			b.Stock.Resources += (good.N + roundsInABox - 1) / roundsInABox
		}
		b.Stock = b.Stock.plus(pools[good.Of].times(good.N))
	}
	for _, weapon := range weapons {
		if !slices.Contains(b.Items, armsByName[weapon]) {
			b.Items = append(b.Items, armsByName[weapon])
		}
	}
}

// fetchBelongings gives exactly what was left at home.
func (g *Game) fetchBelongings() {
	g.gain(g.Left.Stock)
	for _, id := range g.Left.Items {
		if !g.owns(id) {
			g.pickUp(id)
		}
	}
	g.Left = Belongings{Vehicle: g.Left.Vehicle}
}

// fetchVehicle gives the one that was parked away. A group that has found another is asked which to keep.
func (g *Game) fetchVehicle() {
	own := Vehicle{Kind: g.Left.Vehicle}
	g.Left.Vehicle = ""
	switch {
	case own.Kind == "":
	case g.Vehicle.Kind == "":
		g.Vehicle = own
	default:
		g.then(twoVehicles{own})
	}
}
