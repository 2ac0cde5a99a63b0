package dayone

// A Good is something counted in units.
type Good string

const (
	food      Good = "food"
	water     Good = "water"
	medicine  Good = "medicine"
	firstAid  Good = "first-aid"
	barricade Good = "barricade"
	equipment Good = "equipment"
	clothes   Good = "clothes"
	fuel      Good = "fuel" // in cans; the tank is the vehicle's
	cash      Good = "cash" // a luxury that a shop will take (DH14)
	luxuries  Good = "luxuries"
	rounds    Good = "rounds"
)

var (
	goods = []Good{food, water, medicine, firstAid, barricade, equipment, clothes, fuel, cash, luxuries, rounds}
	// bulky goods stay at home when the player goes out again.
	bulky = []Good{food, water, barricade, equipment, clothes}
)

// Stock is a pile of goods.
type Stock map[Good]int

// add never leaves less than nothing.
func (s Stock) add(change Stock) {
	for good, n := range change {
		if s[good] += n; s[good] <= 0 {
			delete(s, good)
		}
	}
}

func (s Stock) moveTo(other Stock, which ...Good) {
	for _, good := range which {
		other.add(Stock{good: s[good]})
		delete(s, good)
	}
}

// valuables counts luxuries of every kind.
func (s Stock) valuables() int { return s[cash] + s[luxuries] }

// payValuables parts with cash first, since it will soon be worth least.
func (s Stock) payValuables(n int) {
	inCash := min(n, s[cash])
	s.add(Stock{cash: -inCash, luxuries: inCash - n})
}

// foodAtHome is D3.
func (a Answers) foodAtHome() int {
	family := 1 + len(a.Children)
	if a.Partner != "" {
		family++
	}
	if a.Food {
		return family
	}
	return (family + 1) / 2
}

// stockUp divides what the player owns between their pockets and their home (DH2).
func (d *Day) stockUp() {
	a := d.Answers
	d.Pack, d.Larder = Stock{}, Stock{}
	d.Pack.add(Stock{cash: a.Cash})
	d.Larder.add(Stock{
		food:      a.foodAtHome(),
		medicine:  one(a.Medicine),
		firstAid:  one(a.FirstAid),
		barricade: 2 * one(a.Barricade),
		luxuries:  len(a.Luxuries),
	})
	for _, weapon := range a.Carried {
		d.arm(weapon)
	}
	for _, weapon := range a.Stored {
		d.Stored = add(d.Stored, weapon)
	}
	if d.hasGun() {
		d.Pack.add(Stock{rounds: a.Rounds})
	} else {
		d.Larder.add(Stock{rounds: a.Rounds})
	}
}

func one(so bool) int {
	if so {
		return 1
	}
	return 0
}
