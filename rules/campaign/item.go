package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// An ItemID names a row of items.yaml.
type ItemID string

// An Item is one thing that the group has.
type Item struct {
	ID ItemID `json:"id"`
	// Used counts toward the uses of one that is limited.
	Used   int  `json:"used,omitempty"`
	Broken bool `json:"broken,omitempty"`
}

// A reach is M28's range. From near up, the thing is shot or thrown.
type reach int

const (
	hand reach = iota + 1 // the dead can bite back on a 7–9
	closeBy
	poleLength // a 7–9 deals 1 less and takes none
	near
	far     // outranges a pistol, so its owner cannot answer
	distant // strikes the unaware with no roll
)

// A tag is the rest of M28.
type tag int

const (
	small     tag = 1 << iota // no load, and robbers miss it
	light                     // 1 load
	twoHanded                 // 2 load; needs both hands and both shoulders; cannot be hidden
	heavy                     // 3 load; cannot be hidden
	carried                   // takes a hand
	worn                      // 1 load less
	area                      // 1 less to every foe but the target
	automatic                 // 1 Resource for +1 to the roll
	dangerous                 // a 6− hurts its user
	loud                      // brings more of the dead
	accessory                 // does nothing without a gun
	firearm                   // a Resource a volley, and a club without one
	thrown                    // 1 less
)

// A knack is what an item tagged special does.
type knack string

const (
	shields    knack = "shields"    // as good as reach, on a 7–9
	silences   knack = "silences"   // a gun is not loud
	magnifies  knack = "magnifies"  // a gun reaches one range farther
	spots      knack = "spots"      // +1 to Sneak by day
	lights     knack = "lights"     // the dead are no more in the dark
	repairs    knack = "repairs"    // +1 to Fix
	heals      knack = "heals"      // +1 to Treat
	hauls      knack = "hauls"      // more load
	opens      knack = "opens"      // +1 to Scrounge
	belays     knack = "belays"     // +1 against a place's hazard
	snares     knack = "snares"     // +1 to Hunt and Forage
	distracts  knack = "distracts"  // draws off the dead
	guides     knack = "guides"     // more daylight
	entertains knack = "entertains" // eases Fear at night
)

var knacks = []knack{shields, silences, magnifies, spots, lights, repairs, heals, hauls, opens, belays, snares, distracts, guides, entertains}

type spec struct {
	damage Damage
	reach  reach
	tags   tag
	armor  Armor
	// uses is set for one that is limited.
	uses  int
	knack knack
	found []Location
	// innate is a blow that needs no item.
	innate bool
}

func (i Item) spec() spec       { return items[i.ID] }
func (s spec) is(tags tag) bool { return s.tags&tags != 0 }
func (s spec) ranged() bool     { return s.reach >= near }
func (i Item) weapon() bool     { return i.spec().reach > 0 }
func (i Item) visible() bool    { return !i.spec().is(small | worn) }

// conspicuous is M28: what cannot be hidden makes the player look rich.
func (i Item) conspicuous() bool { return i.spec().is(twoHanded | heavy) }

// Load is what the item weighs.
func (i Item) Load() int {
	s := i.spec()
	return max(one(s.is(light))+2*one(s.is(twoHanded))+3*one(s.is(heavy))-one(s.is(worn)), 0)
}

// damage is what a weapon deals, and 0 for anything else.
func (i Item) damage() int { return max(i.spec().damage.N-one(i.spec().is(thrown)), 0) }

// A haul weighs 1 for this much, and each Ally along carries their share.
const unitsInALoad = 3

// Load is M2.
func (c *Camp) Load() (load int) {
	for _, item := range c.Pack {
		load += item.Load()
	}
	if c.did("drove") {
		return load
	}
	share := unitsInALoad * (1 + len(c.ids(Person.along)))
	return load + (c.Today.Haul.Resources+c.Today.Haul.Supplies+share-1)/share
}

// LoadLimit is M2.
func (c *Camp) LoadLimit() int {
	return 8 + c.you().Stat(body) + 4*one(c.knows(packMule)) + 3*one(c.has(hauls))
}

func (c *Camp) has(k knack) bool {
	return slices.ContainsFunc(c.Pack, func(i Item) bool { return i.spec().knack == k && !i.Broken })
}

func (c *Camp) owns(id ItemID) bool {
	is := func(i Item) bool { return i.ID == id }
	return slices.ContainsFunc(c.Pack, is) || slices.ContainsFunc(c.Stash, is)
}

func (c *Camp) wieldable(i Item) bool {
	handTaken := slices.ContainsFunc(c.Pack, func(other Item) bool { return other.spec().is(carried) })
	bothHands := !handTaken && c.you().Injury != shoulder
	return i.weapon() && !i.Broken && (bothHands || !i.spec().is(twoHanded))
}

func stronger(a, b Item) int {
	return cmp.Or(cmp.Compare(a.damage(), b.damage()), cmp.Compare(a.spec().reach, b.spec().reach), cmp.Compare(b.Load(), a.Load()))
}

// best is the strongest that can be wielded, or none.
func (c *Camp) best(fits func(spec) bool) (best Item) {
	for _, item := range c.Pack {
		if c.wieldable(item) && fits(item.spec()) && (best.ID == "" || stronger(item, best) > 0) {
			best = item
		}
	}
	return best
}

// The blows that need no item of their own (M23, M28).
const (
	fists      ItemID = "fists"
	pistolButt ItemID = "pistol-butt"
	rifleButt  ItemID = "rifle-butt"
	// There is always a brick, for someone whose own weapon cannot get through.
	brick ItemID = "brick"
)

func (c *Camp) meleeWeapon() Item {
	held := c.best(func(s spec) bool { return !s.ranged() })
	club := Item{ID: fists}
	if gun := c.best(func(s spec) bool { return s.is(firearm) }); gun.ID != "" {
		club.ID = map[bool]ItemID{true: rifleButt, false: pistolButt}[gun.spec().is(twoHanded)]
	}
	if held.ID == "" || club.damage() > held.damage() {
		return club
	}
	return held
}

// rangedWeapon leaves out what is limited, which is offered by itself.
func (c *Camp) rangedWeapon() Item {
	return c.best(func(s spec) bool { return s.ranged() && s.uses == 0 })
}

// fitted is a weapon with its accessories on.
func (c *Camp) fitted(i Item) spec {
	s := i.spec()
	s.damage.N = i.damage()
	if s.is(firearm) {
		s.reach = min(s.reach+reach(one(c.has(magnifies))), distant)
		if c.has(silences) || c.knows(muffled) {
			s.tags &^= loud
		}
	}
	return s
}

func (c *Camp) drop(id ItemID) {
	c.Pack = slices.DeleteFunc(c.Pack, func(i Item) bool { return i.ID == id })
}

func (c *Camp) useUp(id ItemID) {
	if i := slices.IndexFunc(c.Pack, func(i Item) bool { return i.ID == id }); i >= 0 && items[id].uses > 0 {
		if c.Pack[i].Used++; c.Pack[i].Used >= items[id].uses {
			c.drop(id)
		}
	}
}

// findItem gives one from a list that the group lacks, and failing that a luxury.
func (g *Game) findItem(from []ItemID, where string) {
	wanted := slices.DeleteFunc(slices.Clone(from), g.owns)
	if len(wanted) == 0 {
		g.Today.Haul.Luxuries++
		g.emit("loot", "luxury")
		return
	}
	item := Item{ID: pick(g, "item", wanted)}
	g.Pack = append(g.Pack, item)
	g.emit("loot", where, rules.Is("item", item.ID))
}

// unpack leaves at the Haven whatever something else in the pack does better, and then enough to carry a haul.
func (c *Camp) unpack() {
	outdone := func(item Item) bool {
		return slices.ContainsFunc(c.Pack, func(other Item) bool {
			a, b := item.spec(), other.spec()
			sameJob := item.weapon() && c.wieldable(other) && a.ranged() == b.ranged() && a.uses+b.uses == 0 && a.knack == ""
			return !other.Broken && (sameJob && stronger(other, item) > 0 || a.armor > 0 && b.armor > a.armor)
		})
	}
	for _, item := range slices.Clone(c.Pack) {
		if outdone(item) {
			c.stow(item)
		}
	}
	const roomForAHaul = 3
	for c.Load() > c.LoadLimit()-roomForAHaul && len(c.Pack) > 0 {
		c.stow(c.Pack[len(c.Pack)-1])
	}
}

func (c *Camp) stow(item Item) {
	c.drop(item.ID)
	c.Stash = append(c.Stash, item)
}
