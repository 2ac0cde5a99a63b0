package campaign

import (
	"go.yaml.in/yaml/v4"

	"dayone/rules/campaign/world"
)

// A SituationID names a storyline.
//
// Deprecated: use scene.ID.
type SituationID string

// Damage is how hard a blow is.
//
// Deprecated: use world.Damage.
type Damage struct {
	N      int
	Pierce Pierce
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (d *Damage) UnmarshalYAML(node *yaml.Node) error {
	var read world.Damage
	err := read.UnmarshalYAML(node)
	*d = Damage{N: read.N, Pierce: Pierce(read.Pierce)}
	return err
}

// A Pierce is how well damage gets through armor.
//
// Deprecated: use world.Pierce.
type Pierce int

// Armor is a grade of protection.
//
// Deprecated: use world.Armor.
type Armor int

// UnmarshalYAML implements yaml.Unmarshaler.
func (a *Armor) UnmarshalYAML(node *yaml.Node) error { return (*world.Armor)(a).UnmarshalYAML(node) }
