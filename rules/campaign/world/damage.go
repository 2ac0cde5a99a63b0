package world

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Damage is how hard a blow is, and what it gets through (M23).
type Damage struct {
	N      int
	Pierce Pierce
}

// A Pierce is how well damage gets through armor (M23).
type Pierce int

// The grades of Pierce, which a file writes as nothing, P, AP and I.
const (
	Blunt Pierce = iota
	Piercing
	ArmorPiercing
	Ignoring
)

// Armor is a grade of protection. It counts against any Pierce with a lower number (M24).
type Armor int

// The grades of Armor.
const (
	Unarmored Armor = iota
	Protection
	LightArmor
	HeavyArmor
)

// Against returns how much of the damage gets through some armor.
func (d Damage) Against(armor Armor) int {
	through := d.N
	if int(armor) > int(d.Pierce) {
		through--
	}
	return max(through, 0)
}

// ParseDamage reads damage as the files write it, such as "2 AP".
func ParseDamage(text string) (Damage, error) {
	amount, pierce, _ := strings.Cut(text, " ")
	n, err := strconv.Atoi(amount)
	grade := slices.Index([]string{"", "P", "AP", "I"}, pierce)
	if err != nil || n < 0 || grade < 0 {
		return Damage{}, fmt.Errorf("%q is not damage: write a number, and then P, AP or I if it has a tag", text)
	}
	return Damage{n, Pierce(grade)}, nil
}
