package world

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"dayone/rules"
	"dayone/rules/internal/datafile"
)

// An itemRow is an Item as items.yaml writes it.
type itemRow struct {
	ID      ID
	Damage  Damage
	Range   Reach
	Tags    []Tag
	Armor   Armor
	Uses    int
	Special Knack
	Found   []ID
	Innate  bool
}

func (r itemRow) item() Item {
	item := Item{Damage: r.Damage, Reach: r.Range, Armor: r.Armor, Uses: r.Uses, Knack: r.Special, Found: r.Found, Innate: r.Innate}
	for _, tag := range r.Tags {
		item.Tags |= tag
	}
	return item
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (t *Tag) UnmarshalYAML(node *yaml.Node) error {
	bit, err := readIndex(node, "tags", TagNames...)
	*t = 1 << bit
	return err
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (r *Reach) UnmarshalYAML(node *yaml.Node) error {
	n, err := readIndex(node, "range", "hand", "close", "reach", "near", "far", "distant")
	*r = Hand + Reach(n)
	return err
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (a *Armor) UnmarshalYAML(node *yaml.Node) error {
	n, err := readIndex(node, "armor", "protection", "light", "heavy")
	*a = Protection + Armor(n)
	return err
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (d *Damage) UnmarshalYAML(node *yaml.Node) error {
	text, err := datafile.Text(node)
	if err != nil {
		return err
	}
	*d, err = ParseDamage(text)
	return err
}

// readIndex reads a word, and returns its place in a list.
func readIndex(node *yaml.Node, field string, words ...string) (int, error) {
	text, err := datafile.Text(node)
	if err != nil {
		return 0, err
	}
	if err := rules.OneOf(field, words, text); err != nil {
		return 0, err
	}
	return slices.Index(words, text), nil
}
