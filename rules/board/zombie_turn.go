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
		nearer := best == nil || f.At.squaredDistance(z.At) < best.At.squaredDistance(z.At)
		if f.Standing() && nearer && b.senses(z, f.At) {
			best = f
		}
	}
	return best
}

// senses reports whether a zombie knows of someone on a square. A Walker goes by distance, and the others by sight (B2).
// None knows of anyone while it stands in tear gas.
func (b *Board) senses(z *Zombie, c Cell) bool {
	switch {
	case b.gassed(z.At):
		return false
	case b.Kind == Walker:
		return c.Distance(z.At) <= walkersSense
	}
	return b.sees(z.At, c)
}

// canAttack reports whether a zombie could get to a figure this turn, and attack.
func (b *Board) canAttack(z *Zombie, f *Figure, on []uint8) bool {
	steps := b.stepsBeforeAttacking(z)
	return steps >= 0 && f.At.Distance(z.At) <= steps+1 &&
		slices.ContainsFunc(b.zombieReach(z, steps, on).cells, func(c Cell) bool { return b.touching(c, f.At) })
}

// zombiesAct moves them all, nearest to the living first, and then settles each melee.
func (g *Game) zombiesAct() {
	if len(g.Zombies) > 0 {
		g.moveZombies(slices.Clone(g.Zombies))
		g.teach("sight")
	}
}

func (g *Game) moveZombies(zombies []*Zombie) {
	quarries := map[*Zombie]*Figure{}
	var chasing, idle []*Zombie
	for _, z := range zombies {
		quarries[z] = g.quarry(z)
		z.From = z.At
		z.Chasing = quarries[z] != nil
		if z.Chasing {
			chasing = append(chasing, z)
		} else {
			idle = append(idle, z)
		}
	}
	slices.SortStableFunc(chasing, func(a, b *Zombie) int {
		return a.At.squaredDistance(quarries[a].At) - b.At.squaredDistance(quarries[b].At)
	})
	on, attackers := g.occupants(), map[*Figure][]*Zombie{}
	for _, z := range chasing {
		f := g.orARefugee(quarries[z], func(r *Figure) bool { return g.canAttack(z, r, on) })
		quarries[z] = f
		apLeft := g.chase(z, f, on)
		if apLeft >= apToFight && !z.New && g.touching(z.At, f.At) && len(attackers[f]) < mostOnOne {
			attackers[f] = append(attackers[f], z)
		}
	}
	g.drift(idle, on)
	count, closest, upon := 0, farAway, false
	for _, z := range chasing {
		if f := quarries[z]; g.watched(f) {
			count++
			closest = min(closest, z.At.Distance(f.At))
			upon = upon || len(attackers[f]) > 0
		}
	}
	if count == 0 {
		closest = 0
	}
	g.emit("horde", "", rules.Num("count", count), rules.Num("closest", closest), rules.If("upon", upon))
	for _, f := range slices.Clone(g.Figures) {
		if len(attackers[f]) > 0 && f.Standing() {
			g.maul(f, attackers[f])
		}
	}
	for _, z := range zombies {
		z.New = false
	}
	g.tripTraps()
}

// getReady returns the AP that a zombie has once it has fed, got up or got free.
func (g *Game) getReady(z *Zombie) int {
	ap := g.Kind.ap(z)
	if z.Feeding {
		z.Feeding = false
		return 0
	}
	if z.Down {
		z.Down = false
		ap -= apToGetUp
	}
	for z.Caught && ap >= apToGetFree {
		ap -= apToGetFree
		z.Caught = g.rollUnseen("free", d6)[0] < getsFreeOn
	}
	if z.Caught {
		return 0
	}
	return ap
}

// chase gets as near as it can, which wraps a pack round its victim (B3). It says how much AP is left.
func (g *Game) chase(z *Zombie, f *Figure, on []uint8) int {
	ap := g.getReady(z)
	r := g.zombieReach(z, ap, on)
	gap := func(c Cell) int {
		if g.touching(c, f.At) {
			return 0
		}
		return c.squaredDistance(f.At)
	}
	to := slices.MinFunc(r.cells, func(a, b Cell) int { return cmp.Or(gap(a)-gap(b), r.cost(a)-r.cost(b)) })
	g.shamble(z, r.path(to), on)
	if z.Caught {
		return 0
	}
	return ap - r.cost(to)
}

func (g *Game) shamble(z *Zombie, path []Cell, on []uint8) {
	on[g.index(z.At)] = nobody
	for _, c := range path {
		z.At = c
		if g.At(c) == Wire && g.rollUnseen("wire", d6)[0] >= snagsOn {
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
		restless = g.rollUnseen("drifters", handful{1, 10})[0]
	}
	for ; len(idle) > 0; restless-- {
		z := idle[0]
		if restless > 0 && restless < len(idle) {
			z = pick(g, "drifter", idle)
		}
		idle = slices.DeleteFunc(idle, func(other *Zombie) bool { return other == z })
		if g.getReady(z) > 0 && restless > 0 {
			burning := strings.Contains(g.Squares, string(Fire))
			g.shamble(z, g.wander(z.At, func(c Cell) bool { return on[g.index(c)] == nobody && g.zombieCost(c, burning) == 1 }), on)
		}
	}
}

// wander is 1d6 inches in a random direction, as far as the way is clear.
func (g *Game) wander(from Cell, open func(Cell) bool) (path []Cell) {
	direction := directions[g.rollUnseen("direction", d8)[0]-1]
	for range inchesToSquares(g.rollUnseen("inches", d6)[0]) {
		next := from.plus(direction)
		if !g.onMap(next) || !open(next) || !g.touching(from, next) {
			break
		}
		path = append(path, next)
		from = next
	}
	return path
}
