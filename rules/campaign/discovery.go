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

// A Row is one of C6's three kinds of person.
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

func r(n int) Find { return Find{Kind: resources, Count: n} }
func s(n int) Find { return Find{Kind: supplies, Count: n} }
func z(n int) Find { return Find{Kind: zombies, Count: n} }

// C6.
var discoveryChart = [6][6]Find{
	{{Kind: friendly, Count: 1, Row: youth}, r(1), s(1), z(1), r(2), s(2)},
	{{Kind: friendly, Count: 1, Row: man}, z(2), r(3), s(3), z(3), r(4)},
	{{Kind: friendly, Count: 1, Row: woman}, s(4), z(4), r(5), s(5), z(5)},
	{{Kind: hostile, Count: 1, Row: youth}, r(6), s(6), z(6), r(7), s(7)},
	{{Kind: hostile, Count: 1, Row: man}, z(7), r(8), s(8), z(8), r(9)},
	{{Kind: hostile, Count: 1, Row: woman}, s(9), z(9), r(10), s(10), z(10)},
}

const discoveriesADay = 3

func (g *Game) discover() Find {
	faces := g.roll("discovery", 2, shown)
	find := discoveryChart[faces[0]-1][faces[1]-1]
	g.emit("discovery", string(find.Kind), rules.Fact{Name: "dice", Value: rules.Faces(faces)},
		rules.Is("found", find.Kind), rules.Num("count", find.Count), rules.Is("row", find.Row))
	return find
}

func (f Find) stock(count int) Stock {
	return Stock{Resources: count * one(f.Kind == resources), Supplies: count * one(f.Kind == supplies)}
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
}

// foes is how many C9 gives: zombies as on the chart, and a die of hostiles.
func (g *Game) foes(find Find) Foes {
	if find.Kind == hostile {
		find.Count = g.roll("hostiles", 1, shown)[0]
	}
	return Foes{Kind: find.Kind, Count: find.Count, Row: find.Row}
}

// wound takes damage off one foe, and reports whether that stopped them.
func (f *Foes) wound(i, damage int) bool {
	if f.Health[i] -= damage; f.Health[i] > 0 {
		return false
	}
	f.Health, f.Count = append(f.Health[:i], f.Health[i+1:]...), f.Count-1
	return true
}
