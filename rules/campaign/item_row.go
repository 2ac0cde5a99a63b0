package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"dayone/rules/internal/datafile"
)

// An itemRow is how items.yaml writes a spec.
type itemRow struct {
	ID      ItemID
	Damage  Damage
	Range   reach
	Tags    []tag
	Armor   Armor
	Uses    int
	Special knack
	Found   []Location
	Innate  bool
}

func (r itemRow) spec() spec {
	s := spec{damage: r.Damage, reach: r.Range, armor: r.Armor, uses: r.Uses, knack: r.Special, found: r.Found, innate: r.Innate}
	for _, t := range r.Tags {
		s.tags |= t
	}
	return s
}

// pockets stands for a location in what the dead were carrying.
const pockets Location = "pockets"

func foundAt(at Location) []ItemID {
	return builtin.items.where(func(s spec) bool { return slices.Contains(s.found, at) })
}

// tagNames is in the order of the tags' bits.
const tagNames = "small light two-handed heavy carried worn area automatic dangerous loud accessory firearm thrown"

// UnmarshalYAML implements yaml.Unmarshaler.
func (t *tag) UnmarshalYAML(node *yaml.Node) error {
	bit, err := oneOf(node, "tags", strings.Fields(tagNames)...)
	*t = 1 << bit
	return err
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (r *reach) UnmarshalYAML(node *yaml.Node) error {
	n, err := oneOf(node, "range", "hand", "close", "reach", "near", "far", "distant")
	*r = hand + reach(n)
	return err
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (a *Armor) UnmarshalYAML(node *yaml.Node) error {
	n, err := oneOf(node, "armor", "protection", "light", "heavy")
	*a = protection + Armor(n)
	return err
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (d *Damage) UnmarshalYAML(node *yaml.Node) error {
	text, err := datafile.Text(node)
	if err == nil {
		*d, err = parseDamage(text)
	}
	return err
}

func parseDamage(text string) (Damage, error) {
	amount, pierce, _ := strings.Cut(text, " ")
	n, err := strconv.Atoi(amount)
	grade := slices.Index([]string{"", "P", "AP", "I"}, pierce)
	if err != nil || n < 0 || grade < 0 {
		return Damage{}, fmt.Errorf("%q is not damage: write a number, and then P, AP or I if it has a tag", text)
	}
	return Damage{n, Pierce(grade)}, nil
}
