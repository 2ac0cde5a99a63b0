package campaign

import "dayone/rules"

// A FindKind is what a discovery turns up.
type FindKind string

const (
	resources FindKind = "resources"
	supplies  FindKind = "supplies"
	zombies   FindKind = "zombies"
	friendly  FindKind = "friendly"
	hostile   FindKind = "hostile"
	// Story has two more, which are not rolled.
	errand FindKind = "errand"
	gate   FindKind = "gate"
)

// A Row is one of the three kinds of person on the discovery chart (C6).
type Row string

const (
	youth Row = "youth"
	man   Row = "man"
	woman Row = "woman"
)

var rows = []Row{youth, man, woman}

// A Find is a discovery.
type Find struct {
	Kind  FindKind `json:"kind,omitempty"`
	Count int      `json:"count,omitempty"`
	Row   Row      `json:"row,omitempty"`
	// Guard stands between the player and it (CH3).
	Guard *Foes `json:"guard,omitempty"`
	// Reached is set for one that the player has got to, and that waits only for a quiet moment.
	Reached bool `json:"reached,omitempty"`
	// Front is set for an errand that is to a front or a threat.
	Front bool `json:"front,omitempty"`
}

func resourcesOf(n int) Find { return Find{Kind: resources, Count: n} }
func suppliesOf(n int) Find  { return Find{Kind: supplies, Count: n} }
func zombiesOf(n int) Find   { return Find{Kind: zombies, Count: n} }

// discoveryChart gives a find for two dice: the first is the row, and the second the column (C6).
var discoveryChart = [6][6]Find{
	{{Kind: friendly, Count: 1, Row: youth}, resourcesOf(1), suppliesOf(1), zombiesOf(1), resourcesOf(2), suppliesOf(2)},
	{{Kind: friendly, Count: 1, Row: man}, zombiesOf(2), resourcesOf(3), suppliesOf(3), zombiesOf(3), resourcesOf(4)},
	{{Kind: friendly, Count: 1, Row: woman}, suppliesOf(4), zombiesOf(4), resourcesOf(5), suppliesOf(5), zombiesOf(5)},
	{{Kind: hostile, Count: 1, Row: youth}, resourcesOf(6), suppliesOf(6), zombiesOf(6), resourcesOf(7), suppliesOf(7)},
	{{Kind: hostile, Count: 1, Row: man}, zombiesOf(7), resourcesOf(8), suppliesOf(8), zombiesOf(8), resourcesOf(9)},
	{{Kind: hostile, Count: 1, Row: woman}, suppliesOf(9), zombiesOf(9), resourcesOf(10), suppliesOf(10), zombiesOf(10)},
}

const discoveriesADay = 3

func (g *Game) discover() Find {
	faces := g.roll("discovery", 2, shown)
	find := discoveryChart[faces[0]-1][faces[1]-1]
	g.emit("discovery", string(find.Kind), rules.Fact{Name: "dice", Value: rules.Faces(faces)},
		rules.Is("found", find.Kind), rules.Num("count", find.Count), rules.Is("row", find.Row))
	return find
}

// stock returns so many of what the find is, if it is stock at all.
func (f Find) stock(count int) Stock {
	switch f.Kind {
	case resources:
		return Stock{Resources: count}
	case supplies:
		return Stock{Supplies: count}
	default:
		return Stock{}
	}
}

// Foes are the dead or the hostile.
type Foes struct {
	Kind  FindKind `json:"kind,omitempty"`
	Count int      `json:"count,omitempty"`
	Row   Row      `json:"row,omitempty"`
	// Health is each one's, in Classic, and in Story that of those near enough to matter.
	Health []int `json:"health,omitempty"`

	// The rest is Story's. Engaged foes have noticed the player.
	Engaged bool   `json:"engaged,omitempty"`
	Weapon  ItemID `json:"weapon,omitempty"`
	Rounds  int    `json:"rounds,omitempty"`
	Faced   bool   `json:"faced,omitempty"`
	// The Leader is the first of them, until they fall. If they are living, their name is the Boss's.
	Leader FoeID          `json:"leader,omitempty"`
	Rest   FoeID          `json:"rest,omitempty"`
	Boss   rules.PersonID `json:"boss,omitempty"`
	// Gang is set if they are of the area's, and Aboard while the player is at the wheel.
	Gang     bool `json:"gang,omitempty"`
	Parleyed bool `json:"parleyed,omitempty"`
	Aboard   bool `json:"aboard,omitempty"`
	// Thrown is the hand weapons that lie among them, to be picked up if they are beaten.
	Thrown []Item `json:"thrown,omitempty"`
}

// foes returns who is met: as many zombies as the chart says, or a die of hostiles (C9).
func (g *Game) foes(find Find) Foes {
	if find.Kind == hostile {
		find.Count = g.roll("hostiles", 1, shown)[0]
	}
	return Foes{Kind: find.Kind, Count: find.Count, Row: find.Row}
}

// wound takes damage off one foe, and reports whether that stopped them.
func (f *Foes) wound(i, damage int) bool {
	f.Health[i] -= damage
	if f.Health[i] > 0 {
		return false
	}
	f.Health = append(f.Health[:i], f.Health[i+1:]...)
	f.Count--
	return true
}
