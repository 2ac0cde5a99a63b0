package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// Terms are what the data files must agree with in the campaign's rules and storylines.
type Terms struct {
	// Places lists where an item can be found.
	Places []ID
	// Items and Foes list the rows that the rules ask for by name.
	Items []ID
	Foes  []ID
	// DirectorMoves lists the kinds of move that each need a few storylines (MH4).
	DirectorMoves []string

	Shelf *scene.Shelf
	// FoeTrait and MoveTrait are the lines of a storyline's heading that name its foe and its kind of move.
	FoeTrait  string
	MoveTrait string
}

const (
	// largestCount limits an item's uses and a foe's weight.
	largestCount    = 100
	storylinesAMove = 3
	// A re-skin's life is within reskinLeeway of its block's (M37).
	reskinLeeway = 2
)

// Check lists the mistakes in a set of data files, each with its file and line.
func Check(source Source, terms Terms) []error {
	if moved := olderFiles(source); len(moved) > 0 {
		return moved
	}
	w := Read(source)
	if len(w.problems) > 0 {
		return w.problems
	}
	c := checker{world: w, terms: terms}
	return slices.Concat(
		w.Items.check(c.item),
		w.Vehicles.check(c.vehicle),
		w.Foes.check(c.foe),
		w.Groups.check(c.group),
		c.whole(),
	)
}

// olderFiles tells someone whose copy is from before storylines what has moved.
func olderFiles(source Source) (moved []error) {
	for _, name := range []string{"situations.yaml", "threats.yaml"} {
		if _, err := source(name); err == nil {
			moved = append(moved, fmt.Errorf("%s: its rows have moved to rules/storylines/campaign, one file a storyline, "+
				`as have the "moves" of foes.yaml and the "asks" of groups.yaml: `+
				"see docs/world.md, and check your own with --stories", name))
		}
	}
	return moved
}

// check puts each row's file, line and id in front of its faults.
func (c Catalog[T]) check(faults func(T) []error) (problems []error) {
	for _, id := range c.IDs {
		for _, fault := range faults(c.Rows[id]) {
			if fault != nil {
				problems = append(problems, fmt.Errorf("%s: %s: %w", c.lines[id], id, fault))
			}
		}
	}
	return problems
}

// mustHave returns an error unless there is a row with this id.
func (c Catalog[T]) mustHave(what string, id ID) error {
	return rules.Unless(slices.Contains(c.IDs, id), fmt.Sprintf("there is no %s called %q", what, id))
}

// A checker has a method for each kind of row. Each returns a list in which a nil is a test that was passed.
type checker struct {
	world *World
	terms Terms
}

// storylinesWith counts the storylines whose heading gives a trait this value.
func (c checker) storylinesWith(trait, value string) (count int) {
	for _, s := range c.terms.Shelf.All() {
		if s.Word(trait) == value {
			count++
		}
	}
	return count
}

func (c checker) item(item Item) []error {
	hasReach := item.Reach > 0
	hasDamage := item.Damage.N > 0
	return []error{
		rules.OneOf("special", rules.OrNone(Knacks...), item.Knack),
		rules.OneOf("found", append(slices.Clip(c.terms.Places), Pockets), item.Found...),
		rules.UpTo("uses", item.Uses, largestCount),
		rules.Unless(item.Innate || len(item.Found) > 0, "it is not found anywhere"),
		rules.Unless(hasReach == hasDamage, "a weapon needs both damage and a range"),
		rules.Unless(hasReach || item.Armor > 0 || item.Knack != "", "it does nothing"),
	}
}

func (c checker) vehicle(v Vehicle) []error {
	return []error{
		rules.OneOf("found", c.terms.Places, v.Found...),
		rules.Unless(len(v.Found) > 0, "it is not found anywhere"),
		rules.OneOf("tags", VehicleTags, v.Tags...),
		rules.Unless(v.Durability > 0 && v.Base > 1, "it needs a durability, and a base of 2 or more"),
	}
}

func (c checker) foe(f Foe) []error {
	moves := c.storylinesWith(c.terms.FoeTrait, string(f.ID))
	hasClaws := f.Side == TheDead && f.Attack.N > 0
	hasWeapon := c.world.Items.Rows[f.Weapon].Reach > 0
	faults := []error{
		rules.OneOf("side", Sides, f.Side),
		rules.Unless(f.Life > 0 && f.Motive != "" && moves > 0, `it needs life, a motive, and a storyline with a "foe" line that names it`),
		c.world.Foes.mustHave("foe", f.Leads),
		rules.UpTo("common", *f.Common, largestCount),
		rules.Unless(hasClaws || hasWeapon, "the dead need an attack, and the living a weapon"),
	}
	if f.IsBlock() {
		return faults
	}
	block := c.world.Foes.Rows[f.Like]
	lifeApart := max(f.Life-block.Life, block.Life-f.Life)
	return append(faults,
		rules.Unless(block.ID != "" && block.IsBlock(), "it must be like a stat block that stands before it"),
		rules.Unless(lifeApart <= reskinLeeway, fmt.Sprintf("a re-skin's life is within %d of its block's", reskinLeeway)),
		rules.Unless(f.Side != TheDead || f.Motive == block.Motive, "the dead have one motive"),
		rules.Unless(moves == 1, "a re-skin has one new move"),
	)
}

func (c checker) group(g Group) []error {
	side := c.world.Foes.Rows[g.Leader].Side
	hasAPlan := rules.OneOf("goal", slices.Sorted(maps.Keys(plans[side])), g.Goal)
	if side == BadGuys {
		return []error{
			c.world.Vehicles.mustHave("vehicle", g.Drives),
			hasAPlan,
		}
	}
	if side != GoodGuys {
		return []error{errors.New("its leader must be one of the living")}
	}
	hasStoryline := c.terms.Shelf.Storyline(scene.ID(g.ID)) != nil
	return []error{
		hasAPlan,
		rules.Unless(hasStoryline, "neighbors need a storyline of their name in which they ask for something"),
	}
}

// whole lists what the files lack between them: a row that the rules name, or enough of something to draw from (MH4).
func (c checker) whole() []error {
	var faults []error
	for _, id := range c.terms.Items {
		faults = append(faults, c.world.Items.mustHave("item", id))
	}
	for _, move := range c.terms.DirectorMoves {
		if c.storylinesWith(c.terms.MoveTrait, move) < storylinesAMove {
			faults = append(faults, fmt.Errorf("the move %q has fewer than %d storylines", move, storylinesAMove))
		}
	}
	for _, side := range []Side{BadGuys, GoodGuys} {
		if len(c.world.GroupsOn(side)) < 2 { // a new area never has the last one's
			faults = append(faults, fmt.Errorf("groups.yaml: it needs two groups whose side is %q", side))
		}
	}
	for _, id := range c.terms.Foes {
		faults = append(faults, c.world.Foes.mustHave("foe", id))
	}
	return slices.DeleteFunc(faults, func(err error) bool { return err == nil })
}
