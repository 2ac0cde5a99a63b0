package dayone

import (
	"encoding/json"
	"fmt"
	"slices"
)

// A Good is something counted in units.
type Good int

const (
	food Good = iota
	water
	medicine
	firstAid
	barricade
	equipment
	clothes
	fuel // in cans; the tank is the vehicle's
	cash // a luxury that a shop will take (DH14)
	luxuries
	rounds
	goodKinds
)

var (
	goodNames = [goodKinds]string{
		"food", "water", "medicine", "first-aid", "barricade", "equipment", "clothes", "fuel", "cash", "luxuries", "rounds",
	}
	goods = []Good{food, water, medicine, firstAid, barricade, equipment, clothes, fuel, cash, luxuries, rounds}
	// bulky goods stay at home when the player goes out again.
	bulky = []Good{food, water, barricade, equipment, clothes}
)

func (g Good) String() string { return goodNames[g] }

// Stock is a pile of goods. It is an array because every event carries a copy, and is saved by name.
type Stock [goodKinds]int

// MarshalJSON writes the goods that there are any of.
func (s Stock) MarshalJSON() ([]byte, error) {
	byName := map[string]int{}
	for _, amount := range s.Goods() {
		byName[amount.Of] = amount.N
	}
	return json.Marshal(byName)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Stock) UnmarshalJSON(text []byte) error {
	var byName map[string]int
	err := json.Unmarshal(text, &byName)
	for name, n := range byName {
		good := slices.Index(goodNames[:], name)
		if good < 0 {
			return fmt.Errorf("there is no such good as %q", name)
		}
		s[good] = n
	}
	return err
}

// add never leaves less than nothing.
func (s *Stock) add(change Stock) {
	for good, n := range change {
		s[good] = max(s[good]+n, 0)
	}
}

// gain adds to one good, or takes from it as far as there is any.
func (s *Stock) gain(good Good, n int) { s[good] = max(s[good]+n, 0) }

func (s *Stock) moveTo(other *Stock, which ...Good) {
	for _, good := range which {
		other[good] += s[good]
		s[good] = 0
	}
}

func (s *Stock) lose(which ...Good) { s.moveTo(new(Stock), which...) }

// valuables counts luxuries of every kind.
func (s Stock) valuables() int { return s[cash] + s[luxuries] }

// payValuables parts with cash first, since it will soon be worth least.
func (s *Stock) payValuables(n int) {
	inCash := min(n, s[cash])
	s.add(Stock{cash: -inCash, luxuries: inCash - n})
}

// foodAtHome returns a unit for each of the family if the house is well stocked, and otherwise half as much (D3).
func (a Answers) foodAtHome() int {
	family := 1
	for _, kin := range a.Household() {
		if kin.Housemate {
			family++
		}
	}
	if a.Food {
		return family
	}
	return (family + 1) / 2
}

// stockUp divides what the player owns between their pockets and their home (DH2).
func (d *Day) stockUp() {
	a := d.Answers
	d.Pack.add(Stock{cash: a.Cash})
	d.Larder.add(Stock{food: a.foodAtHome(), luxuries: len(a.Luxuries)})
	if a.Medicine {
		d.Larder.gain(medicine, 1)
	}
	// An elder has pills. One who lives elsewhere has them to bring.
	d.Larder.gain(medicine, len(d.ids(func(p Person) bool { return p.Age == Elder && p.Housemate })))
	if a.FirstAid {
		d.Larder.gain(firstAid, 1)
	}
	if a.Barricade {
		d.Larder.gain(barricade, 2)
	}
	for _, weapon := range a.Carried {
		d.arm(weapon)
	}
	for _, weapon := range a.Stored {
		d.Stored = appendOnce(d.Stored, weapon)
	}
	if d.hasGun() {
		d.Pack.add(Stock{rounds: a.Rounds})
	} else {
		d.Larder.add(Stock{rounds: a.Rounds})
	}
}
