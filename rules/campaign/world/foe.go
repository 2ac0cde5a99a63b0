package world

import "cmp"

// A Foe is a stat block, or a re-skin of the one that it is Like (M37).
type Foe struct {
	ID    ID
	Like  ID
	Side  Side
	Life  int
	Armor Armor
	// The dead have an Attack, and the living a Weapon.
	Attack Damage
	Weapon ID
	Motive string
	// Leads is the block of the others in their group, if it is not their own.
	Leads ID
	// Bunches brings one more of a pack near enough to matter.
	Bunches bool
	// Common is their weight among the day's encounters (C6).
	Common *int
}

// A Side says what a foe is to the player.
type Side string

// The sides.
const (
	TheDead  Side = "dead"
	BadGuys  Side = "bad"
	GoodGuys Side = "good"
)

// Sides lists them all.
var Sides = []Side{TheDead, BadGuys, GoodGuys}

// IsBlock reports whether the foe is a stat block, and not a re-skin.
func (f Foe) IsBlock() bool { return f.Like == "" }

// filledFrom takes whatever a row does not state from its stat block, or else from the defaults.
func (f Foe) filledFrom(block Foe) Foe {
	f.Side = cmp.Or(f.Side, block.Side)
	f.Life = cmp.Or(f.Life, block.Life)
	f.Armor = cmp.Or(f.Armor, block.Armor)
	f.Attack = cmp.Or(f.Attack, block.Attack)
	f.Weapon = cmp.Or(f.Weapon, block.Weapon)
	f.Motive = cmp.Or(f.Motive, block.Motive)
	f.Bunches = f.Bunches || block.Bunches
	f.Leads = cmp.Or(f.Leads, block.Leads, f.ID)
	f.Common = cmp.Or(f.Common, new(1))
	return f
}
