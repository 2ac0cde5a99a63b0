package board

import (
	"cmp"
	"slices"
	"strings"

	"dayone/rules"
)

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
