package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// An Item is one thing that the group has.
type Item struct {
	ID ItemID `json:"id"`
	// Used counts toward the uses of one that is limited.
	Used   int  `json:"used,omitempty"`
	Broken bool `json:"broken,omitempty"`
}

func (i Item) spec() world.Item { return items[i.ID] }
func (i Item) weapon() bool     { return i.spec().Reach > 0 }
func (i Item) visible() bool    { return !i.spec().Is(world.Small | world.Worn) }

// conspicuous reports whether an item cannot be hidden, which makes the player look rich (M28).
func (i Item) conspicuous() bool { return i.spec().Is(world.TwoHanded | world.Heavy) }

// Load is what the item weighs.
func (i Item) Load() int {
	s := i.spec()
	load := 0
	if s.Is(world.Light) {
		load++
	}
	if s.Is(world.TwoHanded) {
		load += 2
	}
	if s.Is(world.Heavy) {
		load += 3
	}
	if s.Is(world.Worn) {
		load--
	}
	return max(load, 0)
}

// damage is what a weapon deals, and 0 for anything else.
func (i Item) damage() int {
	s := i.spec()
	if s.Is(world.Thrown) {
		return max(s.Damage.N-1, 0)
	}
	return s.Damage.N
}

// A haul weighs 1 for this much, and each Ally along carries their share.
const unitsInALoad = 3

// Load returns the weight of the pack, and of the player's share of a haul that is carried on foot (M2).
func (c *Camp) Load() (load int) {
	for _, item := range c.Pack {
		load += item.Load()
	}
	if c.did(drove) {
		return load
	}
	share := unitsInALoad * (1 + len(c.ids(Person.along)))
	return load + (c.Today.Haul.bulk()+share-1)/share
}

// LoadLimit returns the most that the player can carry with no penalty (M2).
func (c *Camp) LoadLimit() int {
	limit := 8 + c.you().Stat(body) + c.ownLoad()
	if c.knows(packMule) {
		limit += 4
	}
	if c.has(world.Hauls) {
		limit += 3
	}
	return limit
}

func (c *Camp) has(k world.Knack) bool {
	return slices.ContainsFunc(c.Pack, func(i Item) bool { return i.spec().Knack == k && !i.Broken })
}

// bonusFrom returns the +1 that an item with a knack gives to a move, or 0 if the pack has none that works.
func (c *Camp) bonusFrom(k world.Knack) int {
	if c.has(k) {
		return 1
	}
	return 0
}

func (c *Camp) owns(id ItemID) bool {
	is := func(i Item) bool { return i.ID == id }
	has := func(p Person) bool { return is(p.Weapon) || is(p.Armor) }
	return slices.ContainsFunc(c.Pack, is) || slices.ContainsFunc(c.Stash, is) || id != "" && slices.ContainsFunc(c.People, has)
}

// packed returns an item that is in the pack, or none.
func (c *Camp) packed(id ItemID) Item {
	if i := slices.IndexFunc(c.Pack, func(i Item) bool { return i.ID == id }); i >= 0 {
		return c.Pack[i]
	}
	return Item{}
}

func (c *Camp) wieldable(i Item) bool {
	handTaken := slices.ContainsFunc(c.Pack, func(other Item) bool { return other.spec().Is(world.Carried) })
	bothHands := !handTaken && c.you().Injury != shoulder
	return i.weapon() && !i.Broken && (bothHands || !i.spec().Is(world.TwoHanded))
}

func stronger(a, b Item) int {
	return cmp.Or(cmp.Compare(a.damage(), b.damage()), cmp.Compare(a.spec().Reach, b.spec().Reach), cmp.Compare(b.Load(), a.Load()))
}

func handWeapon(s world.Item) bool { return s.Reach > 0 && !s.Ranged() }

// ready lists the weapons of a kind that can be wielded now.
func (c *Camp) ready(fits func(world.Item) bool) []Item {
	return slices.DeleteFunc(slices.Clone(c.Pack), func(i Item) bool { return !c.wieldable(i) || !fits(i.spec()) })
}

// best is the strongest that can be wielded, or none.
func (c *Camp) best(fits func(world.Item) bool) (best Item) {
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

// asAClub returns the blow that a gun strikes when it is swung.
func (i Item) asAClub() Item {
	if i.spec().Is(world.TwoHanded | world.Heavy) {
		return Item{ID: rifleButt}
	}
	return Item{ID: pistolButt}
}

// meleeWeapon returns what is in hand: the player's own choice, or until they have made one the strongest.
func (c *Camp) meleeWeapon() Item {
	if chosen := c.packed(c.InHand); c.wieldable(chosen) {
		return chosen
	}
	held, club := c.best(handWeapon), Item{ID: fists}
	if gun := c.best(func(s world.Item) bool { return s.Is(world.Firearm) }); gun.ID != "" {
		club = gun.asAClub()
	}
	if held.ID == "" || club.damage() > held.damage() {
		return club
	}
	return held
}

// rangedWeapon leaves out what is limited, which is offered by itself.
func (c *Camp) rangedWeapon() Item {
	return c.best(func(s world.Item) bool { return s.Ranged() && s.Uses == 0 })
}

// fitted is a weapon with its accessories on.
func (c *Camp) fitted(i Item) world.Item {
	s := i.spec()
	s.Damage.N = i.damage()
	if s.Is(world.Firearm) {
		if c.has(world.Magnifies) {
			s.Reach = min(s.Reach+1, world.Distant)
		}
		if c.has(world.Silences) || c.knows(muffled) {
			s.Tags &^= world.Loud
		}
	}
	return s
}

func (c *Camp) drop(id ItemID) {
	c.Pack = slices.DeleteFunc(c.Pack, func(i Item) bool { return i.ID == id })
}

func (c *Camp) useUp(id ItemID) {
	i := slices.IndexFunc(c.Pack, func(i Item) bool { return i.ID == id })
	if i < 0 || items[id].Uses <= 0 {
		return
	}
	c.Pack[i].Used++
	if c.Pack[i].Used >= items[id].Uses {
		c.drop(id)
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
	var lots []ItemID
	for _, id := range wanted {
		lots = append(lots, slices.Repeat([]ItemID{id}, lotsFor(id))...)
	}
	id := pick(g, "item", lots)
	g.pickUp(id)
	g.emit("loot", where, rules.Is("item", id))
}

// These make weapons likelier finds. Each is one of many and waits for a fight, so at even odds most would seldom be used.
const (
	lotsForAFirearm = 3
	lotsForAWeapon  = 2
)

func lotsFor(id ItemID) int {
	switch item := (Item{ID: id}); {
	case items[id].Is(world.Firearm):
		return lotsForAFirearm
	case item.weapon():
		return lotsForAWeapon
	}
	return 1
}

// pickUp puts something new in the pack, until the player says otherwise.
func (c *Camp) pickUp(id ItemID) {
	c.Pack = append(c.Pack, Item{ID: id})
	c.Today.Found = append(c.Today.Found, id)
}
