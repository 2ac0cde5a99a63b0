package dayone

import "slices"

// A Weapon is a kind of weapon.
type Weapon string

const (
	handgun    Weapon = "handgun"
	shotgun    Weapon = "shotgun"
	rifle      Weapon = "rifle"
	ax         Weapon = "ax"
	machete    Weapon = "machete"
	bat        Weapon = "bat"
	crowbar    Weapon = "crowbar"
	knife      Weapon = "knife"
	sword      Weapon = "sword"
	hammer     Weapon = "hammer"
	gardenTool Weapon = "garden-tool"
	bow        Weapon = "bow"
)

// weapons is in order of preference.
var weapons = []Weapon{rifle, shotgun, handgun, bow, sword, ax, machete, bat, crowbar, gardenTool, hammer, knife}

var armory = map[Weapon]struct {
	skill     Skill
	meleeDice int // against zombies (DH7); a firearm adds none
	pocketed  bool
}{
	handgun:    {skill: handguns, pocketed: true},
	shotgun:    {skill: longGuns},
	rifle:      {skill: longGuns},
	ax:         {skill: blades, meleeDice: 2},
	machete:    {skill: blades, meleeDice: 1},
	bat:        {skill: clubs, meleeDice: 1},
	crowbar:    {skill: clubs, meleeDice: 1},
	sword:      {skill: blades, meleeDice: 2},
	hammer:     {skill: clubs, meleeDice: 1, pocketed: true},
	gardenTool: {skill: clubs, meleeDice: 1},
	bow:        {},
	knife:      {skill: blades, meleeDice: 1, pocketed: true},
}

// MeleeDice is what the weapon adds against zombies; a firearm or a bow adds none.
func (w Weapon) MeleeDice() int { return armory[w].meleeDice }

func (w Weapon) isGun() bool   { return armory[w].skill == handguns || armory[w].skill == longGuns }
func (w Weapon) visible() bool { return !armory[w].pocketed }

func bestGun(held []Weapon) Weapon { return bestWeapon(held, Weapon.isGun) }

func bestMelee(held []Weapon) Weapon {
	return bestWeapon(held, func(w Weapon) bool { return w.MeleeDice() > 0 })
}

func bestWeapon(held []Weapon, fits func(Weapon) bool) Weapon {
	for _, weapon := range weapons {
		if slices.Contains(held, weapon) && fits(weapon) {
			return weapon
		}
	}
	return ""
}

func (d *Day) practicedWith(weapon Weapon) bool {
	return slices.Contains(d.Answers.Knows, armory[weapon].skill)
}

func (d *Day) arm(weapon Weapon) { d.Weapons = appendOnce(d.Weapons, weapon) }

func (d *Day) disarm(taken func(Weapon) bool) { d.Weapons = slices.DeleteFunc(d.Weapons, taken) }

func (d *Day) hasGun() bool    { return bestGun(d.Weapons) != "" }
func (d *Day) loadedGun() bool { return d.hasGun() && d.Pack[rounds] > 0 }
