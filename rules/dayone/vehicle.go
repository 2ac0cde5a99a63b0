package dayone

// bashValues gives each vehicle's Bash Value, which is also the size of its tank (DH1).
var bashValues = map[Transport]int{motorcycle: 2, atv: 2, car: 4, truck: 5, rv: 6}

// A drive burns a quarter of a unit, so a tank is counted in drives.
const drivesPerUnit = 4

// A Vehicle is the player's own, or one that they have come by.
type Vehicle struct {
	Kind   Transport `json:"kind,omitempty"`
	Drives int       `json:"drives,omitempty"`
	Is     Parking   `json:"is,omitempty"`
}

// Parking is where a vehicle is. It is empty for someone who never had one.
type Parking string

const (
	atHand     Parking = "at-hand"
	parkedAway Parking = "parked"
	gone       Parking = "gone"
)

// newVehicle returns the player's own. A full tank holds the Bash Value in units, and a part tank in proportion (D4).
func newVehicle(a Answers) Vehicle {
	if bashValues[a.Transport] == 0 {
		return Vehicle{}
	}
	v := Vehicle{Kind: a.Transport, Is: atHand}
	v.Drives = v.capacity() * a.Tank / 4
	if a.ParkedAway {
		v.Is = parkedAway
	}
	return v
}

// capacity is a full tank, in drives.
func (v Vehicle) capacity() int { return bashValues[v.Kind] * drivesPerUnit }

func (v Vehicle) drivable() bool { return v.Is == atHand && v.Drives > 0 }

// fillUp fills the tank, or without a vehicle a can (DH14).
func (d *Day) fillUp() {
	if d.Vehicle.Is == atHand {
		d.Vehicle.Drives = d.Vehicle.capacity()
		return
	}
	d.Pack.add(Stock{fuel: 1})
}

// topUp pours in any can that the tank has room for.
func (d *Day) topUp() {
	v := &d.Vehicle
	for v.Is == atHand && d.Pack[fuel] > 0 && v.Drives+drivesPerUnit <= v.capacity() {
		d.Pack.add(Stock{fuel: -1})
		v.Drives += drivesPerUnit
	}
}

// atTheWheel reports whether the player drove here, and still has the vehicle.
func (d *Day) atTheWheel() bool { return d.Driven && d.Vehicle.Is == atHand }

// hasCab reports whether the vehicle is at hand, and has doors.
func (v Vehicle) hasCab() bool { return v.Is == atHand && bashValues[v.Kind] >= bashValues[car] }

// canCamp reports whether the player can drive something that they could sleep in.
func (d *Day) canCamp() bool {
	towing := d.Answers.Trailer && d.did(leftFromHome)
	return d.Vehicle.drivable() && (d.Vehicle.Kind == rv || towing)
}
