package board

import (
	"slices"
	"strconv"

	"dayone/rules"
)

// A Loot is something on the ground.
type Loot struct {
	At    Cell `json:"at"`
	Arms  `yaml:",inline"`
	Holds []string `json:"holds,omitempty" yaml:"-"`
	// OnTheDead is set for what has to be stripped from a body, and may be useless (B9).
	OnTheDead bool `json:"on_the_dead,omitempty" yaml:"-"`
}

const uselessOn = 5

// lootID names a loot by its square, and by its place in the pile if there are others before it.
func (b *Board) lootID(i int) string {
	at, place := b.Loot[i].At, 1
	for _, other := range b.Loot[:i] {
		if other.At == at {
			place++
		}
	}
	if place == 1 {
		return at.String()
	}
	return at.String() + "-" + strconv.Itoa(place)
}

func (b *Board) lootIndex(id string) int {
	for i := range b.Loot {
		if b.lootID(i) == id {
			return i
		}
	}
	return -1
}

// takings lists what a figure can pick up. One who has a gun can swap it for another, or take only what lies with that.
func (b *Board) takings(f *Figure) (actions []action) {
	for i, loot := range b.Loot {
		ap := apToPickUp
		if loot.OnTheDead {
			ap = apToStrip
		}
		if ap > f.AP || loot.At.Distance(f.At) > 1 || !b.level(f.At, loot.At) {
			continue
		}
		moreThanAGun := loot.Arms != Arms{Weapon: loot.Weapon} || len(loot.Holds) > 0
		if f.Weapon != "" && loot.Weapon != "" && moreThanAGun {
			actions = append(actions, action{verbPocket, f.ID, b.lootID(i), loot.At, ap})
		}
		if loot.Weapon == "" || loot.Weapon != f.Weapon {
			actions = append(actions, action{verbTake, f.ID, b.lootID(i), loot.At, ap})
		}
	}
	return actions
}

// pickUp takes all of a loot. A gun that works takes the place of the one in hand, which is put down there. Any round fits any gun.
func (g *Game) pickUp(f *Figure, i int) {
	loot := g.Loot[i]
	g.Loot = slices.Delete(g.Loot, i, i+1)
	useless := loot.OnTheDead && loot.Weapon != "" && g.rollAtLeast(uselessOn, "useless") // a gun on a body may not work (B9)
	var spare Weapon
	f.stow(loot)
	if loot.Weapon != "" && !useless {
		f.Weapon, spare = loot.Weapon, f.Weapon
		g.putDown(f, spare, loot.At)
	}
	g.emit("take", "", append(loot.Facts(), who(f), rules.If("useless", useless))...)
	if spare != "" {
		g.emit("put-down", "", who(f), rules.Is("item", spare))
	}
}

// pocket takes all of a loot but its gun, which stays where it is.
func (g *Game) pocket(f *Figure, i int) {
	loot := g.Loot[i]
	g.Loot[i] = Loot{At: loot.At, Arms: Arms{Weapon: loot.Weapon}, OnTheDead: loot.OnTheDead}
	loot.Weapon = ""
	f.stow(loot)
	g.emit("take", "", append(loot.Facts(), who(f))...)
}

// stow adds everything but a gun to what a figure carries.
func (f *Figure) stow(found Loot) {
	f.Holds = slices.Concat(f.Holds, found.Holds)
	f.Rounds = min(f.Rounds+found.Rounds, mostRounds)
	f.Smoke = min(f.Smoke+found.Smoke, mostInAList)
	f.Armor = max(f.Armor, found.Armor)
	f.Blade = f.Blade || found.Blade
}

// equip is for what an objective gives. Of two guns the heavier is left in hand, and the other at the figure's feet.
func (g *Game) equip(f *Figure, given Arms) {
	f.stow(Loot{Arms: given})
	spare := given.Weapon
	if slices.Index(weapons, given.Weapon) > slices.Index(weapons, f.Weapon) {
		f.Weapon, spare = given.Weapon, f.Weapon
	}
	g.putDown(f, spare, f.At)
}

// putDown leaves a gun on the ground, with a third of the figure's rounds if a comrade has no gun.
func (g *Game) putDown(f *Figure, gun Weapon, at Cell) {
	if gun == "" {
		return
	}
	share := 0
	if slices.ContainsFunc(g.Figures, func(o *Figure) bool { return o.commanded() && o.Weapon == "" && g.allied(f.Team, o.Team) }) {
		share = f.Rounds / 3
	}
	f.Rounds -= share
	g.Loot = append(g.Loot, Loot{At: at, Arms: Arms{Weapon: gun, Rounds: share}})
}
