package board

import (
	"slices"

	"dayone/rules"
)

// A Cloud is smoke or tear gas, a square deep all round its middle (B13).
type Cloud struct {
	At    Cell `json:"at"`
	Turns int  `json:"turns"`
	// Gas can be seen through. It blinds the dead who stand in it, and slows the living.
	Gas bool `json:"gas,omitempty"`
}

func (c Cloud) covers(at Cell) bool { return c.At.Distance(at) <= 1 }

const (
	turnsOfCloud  = 3
	launcherRange = 6
)

func (b *Board) smoky(at Cell) bool {
	return slices.ContainsFunc(b.Smoke, func(c Cloud) bool { return !c.Gas && c.covers(at) })
}

func (b *Board) gassed(at Cell) bool {
	return slices.ContainsFunc(b.Smoke, func(c Cloud) bool { return c.Gas && c.covers(at) })
}

// CanLaunch reports whether a figure has a grenade, and the AP to fire it.
func (f *Figure) CanLaunch() bool { return f.Smoke > 0 && f.AP >= apToShoot }

// launches lists a grenade of each kind at every open square that is in range and in sight.
func (b *Board) launches(f *Figure) (actions []action) {
	if !f.CanLaunch() {
		return nil
	}
	inRange := func(c Cell) bool {
		return c != f.At && c.Distance(f.At) <= launcherRange && !b.At(c).solid() && b.sees(f.At, c)
	}
	for _, c := range b.where(inRange) {
		actions = append(actions, action{verbSmoke, f.ID, c.String(), c, apToShoot}, action{verbGas, f.ID, c.String(), c, apToShoot})
	}
	return actions
}

func (g *Game) launch(f *Figure, cloud Cloud) {
	f.Smoke--
	g.Smoke = append(g.Smoke, cloud)
	if cloud.Gas {
		g.emit("gas", "", append(g.caughtIn(cloud), who(f))...)
	} else {
		g.emit("smoke", "", who(f))
	}
}

// caughtIn counts the dead and the living whom a cloud covers.
func (b *Board) caughtIn(cloud Cloud) rules.Facts {
	dead := 0
	for _, z := range b.Zombies {
		if cloud.covers(z.At) {
			dead++
		}
	}
	living := b.figures(func(f *Figure) bool { return f.Standing() && cloud.covers(f.At) })
	return rules.Facts{rules.Num("count", dead), rules.Num("living", len(living))}
}

// Screened counts the dead who would lose sight of a figure, if there were smoke at a square. Walkers do not go by sight.
func (b *Board) Screened(f *Figure, at Cell) int {
	if b.Kind == Walker {
		return 0
	}
	after := *b
	after.Smoke = append(slices.Clip(b.Smoke), Cloud{At: at})
	return len(b.InSight(f)) - len(after.InSight(f))
}

// choke leaves whoever has ended the turn in tear gas with the AP of a panic.
func (g *Game) choke(f *Figure) {
	f.Choking = g.gassed(f.At)
	if f.Choking {
		g.emit("choking", "", who(f), rules.If("routine", !g.watched(f)))
	}
}
