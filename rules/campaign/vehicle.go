package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// A Vehicle is the group's one, or someone else's. It stops when its Damage reaches its durability.
type Vehicle struct {
	Kind   VehicleKind `json:"kind,omitempty"`
	Damage int         `json:"damage,omitempty"`
	// Taken is the standing order to drive.
	Taken bool `json:"taken,omitempty"`
}

func (v Vehicle) is(tag world.VehicleTag) bool { return slices.Contains(vehicles[v.Kind].Tags, tag) }
func (v Vehicle) left() int                    { return max(vehicles[v.Kind].Durability-v.Damage, 0) }
func (v Vehicle) runs() bool                   { return v.left() > 0 }
func (v Vehicle) base() int                    { return vehicles[v.Kind].Base }

// fuel returns the Supplies that a day's driving costs (M30).
func (v Vehicle) fuel() int {
	if v.Kind == "" {
		return 0
	}
	fuel := 2
	if v.is(world.Efficient) {
		fuel--
	}
	if v.is(world.GasGuzzler) {
		fuel++
	}
	return fuel
}

// getaway is what having it close by adds to Run for It.
func (v Vehicle) getaway() (bonus int) {
	if v.is(world.Fast) || v.is(world.Rugged) || v.is(world.Responsive) {
		bonus++
	}
	if v.is(world.Slow) {
		bonus--
	}
	return bonus
}

// Roadworthy reports whether the group has a vehicle that could be driven today.
func (c *Camp) Roadworthy() bool { return c.Vehicle.runs() && !c.needs(fanBelt) }

func (c *Camp) driving() bool { return c.did(drove) && c.Vehicle.runs() }

func (g *Game) drive() {
	v, fuel := g.Vehicle, Stock{Supplies: g.Vehicle.fuel()}
	if !v.Taken || !g.Roadworthy() || g.lacks(fuel) != "" {
		return
	}
	if v.is(world.Undependable) && g.roll("ignition", 1, rules.Roll{AtLeast: 4})[0] < 4 {
		g.emit("drive", "stalls")
		return
	}
	g.pay(fuel)
	g.note(drove)
	g.Today.Light++
	if v.is(world.Noisy) {
		g.Today.Noise++
	}
	g.emit("drive", "goes")
}

// daysOfDecay is how often the roads get worse and working vehicles rarer, by one pip of a die (M29).
const daysOfDecay = 10

func (g *Game) decayed(purpose string) bool { return g.d6(purpose) <= min(1+g.Day/daysOfDecay, 4) }

// driveHome may be eventful.
type driveHome struct{}

func (driveHome) Run(g *Game) {
	g.note(droveHome)
	if g.decayed("road") {
		g.directIn(goingHome)
	}
}

// findVehicle keeps one that still runs, and strips the other.
func (g *Game) findVehicle() {
	if g.Vehicle.runs() {
		g.Today.Haul.Supplies += 3
		g.emit("loot", "parts")
		return
	}
	g.loseVehicle()
	g.Vehicle = Vehicle{Kind: pick(g, "vehicle", everyVehicle)}
	g.emit("loot", "vehicle")
	if g.decayed("ignition") {
		g.Vehicle.Damage = g.Vehicle.left()
		g.emit("vehicle", "dies")
	}
}

// dent damages the vehicle. One that stops away from the Haven is left where it is.
func (g *Game) dent(damage int) {
	if !g.Vehicle.runs() {
		return
	}
	g.Vehicle.Damage += damage
	if !g.Vehicle.runs() {
		g.emit("vehicle", "wrecked")
		g.loseVehicle()
	}
}

func (g *Game) loseVehicle() {
	g.Vehicle = Vehicle{}
	g.Today.Foes.Aboard = false
	g.Today.Deeds = slices.DeleteFunc(slices.Clone(g.Today.Deeds), func(d Deed) bool { return d == drove })
	g.Errands = slices.DeleteFunc(g.Errands, func(e Errand) bool { return e.Lead == fanBelt })
}

// struckInside deals an attack to the player in the vehicle, which gives some cover (M29).
func (g *Game) struckInside(damage world.Damage, gunfire bool) {
	v := g.Vehicle
	if gunfire && v.is(world.Armored) {
		g.emit("vehicle", "proof")
		return
	}
	if !v.is(world.OpenTopped) && g.armor(g.you()) <= world.Armor(damage.Pierce) {
		damage.N = damage.Against(world.LightArmor)
	}
	by := "shot-at"
	if g.beset() {
		by = "quietly"
	}
	g.hurt(g.you(), damage, by)
	if damage.Pierce >= world.ArmorPiercing {
		g.dent(damage.N)
	}
}

func (c *Camp) vehicleFacts() rules.Facts {
	v := c.Vehicle
	return rules.Facts{
		rules.Is("vehicle", v.Kind),
		rules.Num("fuel", v.fuel()),
		rules.If("running", v.runs()),
		rules.If("taken", v.Taken),
		rules.Num("base", v.base()),
		rules.Num("sound", v.left()),
		rules.Num("durability", vehicles[v.Kind].Durability),
		{Name: "vehicle-tags", Value: rules.WordsOf(vehicles[v.Kind].Tags)},
	}
}
