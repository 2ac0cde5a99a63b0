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
	switch {
	case v.is(world.Efficient):
		return 1
	case v.is(world.GasGuzzler):
		return 3
	}
	return 2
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
	v, price := g.Vehicle, Stock{Supplies: g.Vehicle.fuel()}
	if !v.Taken || !g.Roadworthy() || g.lacks(price) != "" {
		return
	}
	if v.is(world.Undependable) && g.roll("ignition", 1, rules.Roll{AtLeast: 4})[0] < 4 {
		g.emit("drive", "stalls")
		return
	}
	g.payFor(fuel, price)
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

// findVehicle turns one up that belongs at the place. A group that has one already is asked which to keep.
// The facts go to the passage that tells of it.
func (g *Game) findVehicle(at Location, facts ...rules.Fact) {
	kinds := slices.DeleteFunc(vehiclesFoundAt(at), func(kind VehicleKind) bool { return kind == g.Vehicle.Kind })
	if len(kinds) == 0 {
		kinds = slices.DeleteFunc(slices.Clone(everyVehicle), func(kind VehicleKind) bool { return kind == g.Vehicle.Kind })
	}
	found := Vehicle{Kind: pick(g, "vehicle", kinds)}
	if g.decayed("ignition") {
		found.Damage = found.left()
	}
	if g.Vehicle.Kind != "" {
		g.then(twoVehicles{found})
		return
	}
	g.Vehicle = Vehicle{Kind: found.Kind}
	g.emit("loot", "vehicle", facts...)
	g.Vehicle = found
	if !found.runs() {
		g.emit("vehicle", "dies")
	}
}

// twoVehicles asks which one to keep, and which to strip for parts (M29).
type twoVehicles struct{ Found Vehicle }

var partsOfAVehicle = Stock{Supplies: 3}

func (s twoVehicles) facts() rules.Facts {
	return rules.Facts{
		rules.Is("their-vehicle", s.Found.Kind),
		rules.Num("their-sound", s.Found.left()),
		rules.Num("their-fuel", s.Found.fuel()),
		{Name: "their-tags", Value: rules.WordsOf(vehicles[s.Found.Kind].Tags)},
	}
}

func (s twoVehicles) Run(g *Game) { g.emit("vehicle", "another", s.facts()...) }

func (s twoVehicles) Options(*Game) []option {
	take := offer("vehicle", "take", func(g *Game) {
		g.haulIn(partsOfAVehicle)
		g.emit("vehicle", "swapped", s.facts()...)
		s.Found.Taken = g.Vehicle.Taken
		stillDriving := g.driving() && s.Found.runs()
		g.loseVehicle()
		g.Vehicle = s.Found
		if stillDriving {
			g.note(drove)
		}
	}, s.facts()...)
	keep := offer("vehicle", "keep", func(g *Game) {
		g.haulIn(partsOfAVehicle)
		g.emit("loot", "parts")
	}, s.facts()...)
	return []option{take.WithEffects(partsOfAVehicle.amounts()...), keep.WithEffects(partsOfAVehicle.amounts()...)}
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
