package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// A ZombieKind is B2.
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
	// Chasing is set for one that went for somebody when it last moved.
	Chasing bool `json:"chasing,omitempty"`
}

func (z *Zombie) id() string { return "z" + strconv.Itoa(z.Number) }

func isZombie(id string) bool {
	return len(id) > 1 && id[0] == 'z' && strings.Trim(id[1:], "0123456789") == ""
}

func (z *Zombie) skill() int { return one(z.Fresh) - 1 }

func (k ZombieKind) ap(z *Zombie) int {
	if k == Shambler {
		return 3 + one(z.Fresh)
	}
	return 6 + one(k == Runner)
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

// shambling is what a square costs one of the dead.
func (b *Board) shambling(c Cell, burning bool) int {
	switch t := b.At(c); {
	case t.solid() || t == Helicopter || burning && (t == Fire || b.beside(c, Fire)):
		return 0
	case t == Stairs:
		return 3
	case t == Rough || t == Barrier:
		return 2*one(b.Kind == Walker) + one(b.Kind == Runner)
	}
	return 1
}

func (b *Board) lurch(z *Zombie, budget int, on []uint8) reach {
	burning := strings.Contains(b.Squares, string(Fire))
	return b.spread(z.At, budget, func(c Cell) int {
		if on[b.index(c)] != nobody {
			return 0
		}
		return b.shambling(c, burning)
	}, true)
}

// raise adds one at the nearest square with room.
func (g *Game) raise(at Cell, armor int) {
	on := g.crowd()
	if at = g.roomNear(at, on); on[g.index(at)] == nobody && len(g.Zombies) < mostEver {
		g.Risen++
		g.Zombies = append(g.Zombies, &Zombie{Number: g.Risen, At: at, From: at, Armor: armor, Fresh: g.unseen("decay", d6)[0] > 3})
	}
}

// rise is B4: with its armor, and without its weapons.
func (g *Game) rise(f *Figure) {
	f.Is = Lost
	g.raise(f.At, f.Armor)
}

func (b *Board) nearestZombie(to Cell) *Zombie {
	return slices.MinFunc(b.Zombies, func(x, y *Zombie) int { return x.At.crow(to) - y.At.crow(to) })
}

// quarry is whom a zombie goes for, if anyone.
func (b *Board) quarry(z *Zombie) (best *Figure) {
	for _, f := range b.Figures {
		if f.Standing() && (best == nil || f.At.crow(z.At) < best.At.crow(z.At)) &&
			(b.Kind == Walker && f.At.Distance(z.At) <= walkersSense || b.Kind != Walker && b.sees(z.At, f.At)) {
			best = f
		}
	}
	return best
}

// zombiesAct moves them all, nearest to the living first, and then settles each melee.
func (g *Game) zombiesAct() {
	if len(g.Zombies) > 0 {
		g.stir(g.Zombies)
		g.teach("sight")
	}
}

func (g *Game) stir(zombies []*Zombie) {
	quarries := map[*Zombie]*Figure{}
	var chasing, idle []*Zombie
	for _, z := range zombies {
		if quarries[z], z.From = g.quarry(z), z.At; quarries[z] != nil {
			chasing = append(chasing, z)
		} else {
			idle = append(idle, z)
		}
		z.Chasing = quarries[z] != nil
	}
	slices.SortStableFunc(chasing, func(a, b *Zombie) int { return a.At.crow(quarries[a].At) - b.At.crow(quarries[b].At) })
	on, attackers := g.crowd(), map[*Figure][]*Zombie{}
	for _, z := range chasing {
		if f := quarries[z]; g.chase(z, f, on) >= apToFight && g.touching(z.At, f.At) && len(attackers[f]) < mostOnOne {
			attackers[f] = append(attackers[f], z)
		}
	}
	g.drift(idle, on)
	count, closest, upon := 0, farAway, false
	for _, z := range chasing {
		if f := quarries[z]; g.watched(f) {
			count, closest, upon = count+1, min(closest, z.At.Distance(f.At)), upon || len(attackers[f]) > 0
		}
	}
	g.emit("horde", "", rules.Num("count", count), rules.Num("closest", closest*one(count > 0)), rules.If("upon", upon))
	for _, f := range slices.Clone(g.Figures) {
		if len(attackers[f]) > 0 && f.Standing() {
			g.maul(g.orARefugee(f), attackers[f])
		}
	}
}

// ready is the AP that a zombie has once it has fed, got up or got free.
func (g *Game) ready(z *Zombie) int {
	ap := g.Kind.ap(z)
	if z.Feeding {
		z.Feeding = false
		return 0
	}
	ap, z.Down = ap-apToGetUp*one(z.Down), false
	for z.Caught && ap >= apToGetFree {
		ap, z.Caught = ap-apToGetFree, g.unseen("free", d6)[0] < getsFreeOn
	}
	return ap * one(!z.Caught)
}

// chase gets as near as it can, which wraps a pack round its victim (B3). It says how much AP is left.
func (g *Game) chase(z *Zombie, f *Figure, on []uint8) int {
	ap := g.ready(z)
	r := g.lurch(z, ap, on)
	gap := func(c Cell) int { return c.crow(f.At) * one(!g.touching(c, f.At)) }
	to := slices.MinFunc(r.cells, func(a, b Cell) int { return cmp.Or(gap(a)-gap(b), r.cost(a)-r.cost(b)) })
	g.shamble(z, r.path(to), on)
	return (ap - r.cost(to)) * one(!z.Caught)
}

func (g *Game) shamble(z *Zombie, path []Cell, on []uint8) {
	on[g.index(z.At)] = nobody
	for _, c := range path {
		if z.At = c; g.At(c) == Wire && g.unseen("wire", d6)[0] >= snagsOn {
			z.Caught = true
			break
		}
	}
	on[g.index(z.At)] = theDead
}

// drift is what they do with nobody to go for: every Walker wanders, and 1d10 of the others.
func (g *Game) drift(idle []*Zombie, on []uint8) {
	restless := len(idle)
	if g.Kind != Walker && len(idle) > 0 {
		restless = g.unseen("drifters", handful{1, 10})[0]
	}
	for ; len(idle) > 0; restless-- {
		z := idle[0]
		if restless > 0 && restless < len(idle) {
			z = pick(g, "drifter", idle)
		}
		idle = slices.DeleteFunc(idle, func(other *Zombie) bool { return other == z })
		if g.ready(z) > 0 && restless > 0 {
			burning := strings.Contains(g.Squares, string(Fire))
			g.shamble(z, g.wander(z.At, func(c Cell) bool { return on[g.index(c)] == nobody && g.shambling(c, burning) == 1 }), on)
		}
	}
}

// wander is 1d6 inches in a random direction, as far as the way is clear.
func (g *Game) wander(from Cell, open func(Cell) bool) (path []Cell) {
	direction := directions[g.unseen("direction", d8)[0]-1]
	for range squares(g.unseen("inches", d6)[0]) {
		next := from.plus(direction)
		if !g.holds(next) || !open(next) || !g.touching(from, next) {
			break
		}
		path, from = append(path, next), next
	}
	return path
}

// strainDoors is B2's last column. A barricade takes the first breach for its door.
func (g *Game) strainDoors() {
	for _, door := range g.where(func(c Cell) bool { return g.At(c).shut() }) {
		pressing := g.pressingOn(door)
		if g.Kind == Walker && pressing > 0 && g.quietlyOn(walkersBreakOn, "door") || g.Kind != Walker && pressing >= pressThatBreaks {
			barred := g.At(door) == Barricade
			g.set(door, map[bool]Terrain{true: Door, false: Floor}[barred])
			g.emit("breach", "", rules.If("barred", barred))
		}
	}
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

// reinforce is BH5: up to a d3 from the edges, while there is room on the board.
func (g *Game) reinforce() {
	living := g.figures((*Figure).Standing)
	if g.Reserve == 0 || len(g.Zombies) >= mostAtOnce || len(living) == 0 {
		return
	}
	edge := g.where(func(c Cell) bool {
		return g.onEdge(c) && g.outdoors(c) && nearest(living, c).At.Distance(c) >= headStart
	})
	for range min(squares(g.unseen("arrivals", d6)[0]), g.Reserve, mostAtOnce-len(g.Zombies), len(edge)) {
		g.Reserve--
		g.raise(pick(g, "edge", edge), 0)
	}
}
