package board

import (
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// A ZombieKind is the setting for how the dead move, sense and fight (B2).
type ZombieKind string

// The kinds.
const (
	Shambler ZombieKind = "shambler"
	Walker   ZombieKind = "walker"
	Runner   ZombieKind = "runner"
)

var zombieKinds = []ZombieKind{Shambler, Walker, Runner}

// A Zombie is one of the dead. It is Green unless it is Fresh, which is Average.
type Zombie struct {
	Number  int  `json:"n"`
	At      Cell `json:"at"`
	From    Cell `json:"from"`
	Fresh   bool `json:"fresh,omitempty"`
	Armor   int  `json:"armor,omitempty"`
	Down    bool `json:"down,omitempty"`
	Feeding bool `json:"feeding,omitempty"`
	Caught  bool `json:"caught,omitempty"`
	// New is set for one that has just risen or arrived, which does not attack in its first turn.
	New bool `json:"new,omitempty"`
	// Chasing is set for one that went for somebody when it last moved.
	Chasing bool `json:"chasing,omitempty"`
}

func (z *Zombie) id() string { return "z" + strconv.Itoa(z.Number) }

func isZombie(id string) bool {
	return len(id) > 1 && id[0] == 'z' && strings.Trim(id[1:], "0123456789") == ""
}

func (z *Zombie) skill() int {
	if z.Fresh {
		return profiles[Average].skill
	}
	return profiles[Green].skill
}

func (k ZombieKind) ap(z *Zombie) int {
	switch {
	case k == Shambler && z.Fresh:
		return 4
	case k == Shambler:
		return 3
	case k == Runner:
		return 7
	}
	return 6
}

func (k ZombieKind) melee() handful {
	if k == Shambler {
		return twoD6
	}
	return twoD8
}

const (
	// A Walker senses the living within ten inches, whether or not it can see them.
	walkersSense = 5
	apToGetUp    = 2
	mostOnOne    = 6
	feedsOn      = 5
	// A shut door holds until this many Shamblers or Runners press on it, and gives way to Walkers on a die.
	pressThatBreaks = 15
	walkersBreakOn  = 5
	// The race's cards can bring more than a scenario has, up to this.
	mostEver = 60
)

// climbing returns what rough ground or a barrier costs this kind. Shamblers cannot cross it.
func (k ZombieKind) climbing() int {
	switch k {
	case Walker:
		return 2
	case Runner:
		return 1
	default:
		return 0
	}
}

// zombieCost returns what a square costs one of the dead, or 0 if they cannot enter it.
func (b *Board) zombieCost(c Cell, burning bool) int {
	switch t := b.At(c); {
	case t.solid() || t == Helicopter || burning && (t == Fire || b.beside(c, Fire)):
		return 0
	case t == Stairs:
		return 3
	case t == Rough || t == Barrier:
		return b.Kind.climbing()
	}
	return 1
}

func (b *Board) zombieReach(z *Zombie, budget int, on []uint8) reach {
	burning := strings.Contains(b.Squares, string(Fire))
	return b.spread(z.At, budget, func(c Cell) int {
		if on[b.index(c)] != nobody {
			return 0
		}
		return b.zombieCost(c, burning)
	}, true)
}

// raise adds one at the nearest square with room.
func (g *Game) raise(at Cell, armor int) {
	on := g.occupants()
	at = g.roomNear(at, on)
	if on[g.index(at)] == nobody && len(g.Zombies) < mostEver {
		g.Risen++
		g.Zombies = append(g.Zombies, &Zombie{Number: g.Risen, At: at, From: at, Armor: armor, Fresh: g.rollUnseen("decay", d6)[0] > 3})
	}
}

// rise turns a figure into a zombie, with its armor and without its weapons (B4).
func (g *Game) rise(f *Figure) {
	f.Is = Lost
	g.raiseLate(f.At, f.Armor)
}

// raiseLate adds one after the living have moved. It holds off for a turn, so that nobody is attacked on a square marked safe.
func (g *Game) raiseLate(at Cell, armor int) {
	before := len(g.Zombies)
	g.raise(at, armor)
	for _, z := range g.Zombies[before:] {
		z.New = true
	}
}

func (b *Board) nearestZombie(to Cell) *Zombie {
	return slices.MinFunc(b.Zombies, func(x, y *Zombie) int { return x.At.squaredDistance(to) - y.At.squaredDistance(to) })
}

// strainDoors breaks the doors that give way to the dead. A barricade takes the first breach for its door.
func (g *Game) strainDoors() {
	for _, door := range g.where(func(c Cell) bool { return g.At(c).shut() }) {
		if !g.givesWay(door) {
			continue
		}
		barred := g.At(door) == Barricade
		if barred {
			g.set(door, Door)
		} else {
			g.set(door, Floor)
		}
		g.emit("breach", "", rules.If("barred", barred))
	}
}

// givesWay reports whether a door breaks this turn: to any Walker on a die, and to the others by weight of numbers (B2).
func (g *Game) givesWay(door Cell) bool {
	pressing := g.pressingOn(door)
	if g.Kind == Walker {
		return pressing > 0 && g.rollQuietly(walkersBreakOn, "door")
	}
	return pressing >= pressThatBreaks
}

// pressingOn counts those against a door, and everyone pushing behind them.
func (b *Board) pressingOn(door Cell) int {
	press := []Cell{door}
	for i := 0; i < len(press); i++ {
		for _, z := range b.Zombies {
			if z.At.Distance(press[i]) == 1 && !z.Down && !slices.Contains(press, z.At) {
				press = append(press, z.At)
			}
		}
	}
	return len(press) - 1
}

// reinforce brings up to a d3 more from the edges, while there is room on the board (BH5).
func (g *Game) reinforce() {
	living := g.figures((*Figure).Standing)
	if g.Reserve == 0 || len(g.Zombies) >= mostAtOnce || len(living) == 0 {
		return
	}
	edge := g.where(func(c Cell) bool {
		return g.onEdge(c) && g.outdoors(c) && nearest(living, c).At.Distance(c) >= headStart
	})
	for range min(inchesToSquares(g.rollUnseen("arrivals", d6)[0]), g.Reserve, mostAtOnce-len(g.Zombies), len(edge)) {
		g.Reserve--
		g.raiseLate(pick(g, "edge", edge), 0)
	}
}
