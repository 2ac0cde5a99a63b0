package world

// An Item is what a kind of thing does, and where it is found (MH2).
type Item struct {
	Damage Damage
	// Reach is set for a weapon.
	Reach Reach
	Tags  Tag
	Armor Armor
	// Uses is set for one that is limited.
	Uses  int
	Knack Knack
	Found []ID
	// Innate is set for a blow that needs no item.
	Innate bool
}

// Is reports whether the item has any of these tags.
func (i Item) Is(tags Tag) bool { return i.Tags&tags != 0 }

// Ranged reports whether the item is shot or thrown.
func (i Item) Ranged() bool { return i.Reach >= Near }

// Pockets stands for a location in what the dead were carrying.
const Pockets = "pockets"

// A Reach is how far a weapon strikes (M28).
type Reach int

// The reaches, shortest first.
const (
	Hand Reach = iota + 1 // the dead can bite back on a 7–9
	Close
	PoleLength // a 7–9 deals 1 less and takes none
	Near
	Far     // outranges a pistol, so its owner cannot answer
	Distant // outranges a rifle, and the day's first kill does not give the shooter away
)

// A Tag is a bit that says how an item is carried or used (M28).
type Tag int

// The tags.
const (
	Small     Tag = 1 << iota // no load, and robbers miss it
	Light                     // 1 load
	TwoHanded                 // 2 load; needs both hands and both shoulders; cannot be hidden
	Heavy                     // 3 load; cannot be hidden
	Carried                   // takes a hand
	Worn                      // 1 load less
	Area                      // 1 less to every foe but the target
	Automatic                 // 1 Resource for +1 to the roll
	Dangerous                 // a 6− hurts its user
	Loud                      // brings more of the dead
	Accessory                 // does nothing without a gun
	Firearm                   // a Resource a volley, and a club without one
	Thrown                    // 1 less
)

// TagNames is how the file writes each tag, in the order of their bits.
var TagNames = []string{
	"small", "light", "two-handed", "heavy", "carried", "worn", "area",
	"automatic", "dangerous", "loud", "accessory", "firearm", "thrown",
}

// A Knack is something special that an item does.
type Knack string

// The knacks.
const (
	Shields    Knack = "shields"    // as good as reach, on a 7–9
	Silences   Knack = "silences"   // a gun is not loud
	Magnifies  Knack = "magnifies"  // a gun reaches one range farther
	Spots      Knack = "spots"      // +1 to Sneak by day
	Lights     Knack = "lights"     // the dead are no more in the dark
	Repairs    Knack = "repairs"    // +1 to Fix
	Heals      Knack = "heals"      // +1 to Treat
	Hauls      Knack = "hauls"      // more load
	Opens      Knack = "opens"      // +1 to Scrounge
	Belays     Knack = "belays"     // +1 against a place's hazard
	Snares     Knack = "snares"     // +1 to Hunt and Forage
	Distracts  Knack = "distracts"  // draws off the dead
	Guides     Knack = "guides"     // more daylight
	Entertains Knack = "entertains" // eases Fear at night
)

// Knacks lists them all.
var Knacks = []Knack{
	Shields, Silences, Magnifies, Spots, Lights, Repairs, Heals, Hauls, Opens, Belays, Snares, Distracts, Guides, Entertains,
}
