package campaign

import (
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// CheckWorld lists the mistakes in the data files, each with its file and line. With no way to read them it checks the built-in ones.
func CheckWorld(read func(name string) ([]byte, error)) []error {
	shelf, err := storylines.Builtin()
	if err != nil {
		return []error{err}
	}
	w := builtin
	if read != nil {
		if moved := olderFiles(read); len(moved) > 0 {
			return moved
		}
		w = readWorld(read)
	}
	if len(w.problems) > 0 {
		return w.problems
	}
	c := worldCheck{world: w, shelf: shelf}
	return slices.Concat(w.items.check(c.item), w.vehicles.check(c.vehicle), w.foes.check(c.foe), w.groups.check(c.group), c.whole())
}

// olderFiles tells someone whose copy is from before storylines what has moved.
func olderFiles(read func(name string) ([]byte, error)) (moved []error) {
	for _, name := range []string{"situations.yaml", "threats.yaml"} {
		if _, err := read(name); err == nil {
			moved = append(moved, fmt.Errorf("%s: its rows have moved to rules/storylines/campaign, one file a storyline, "+
				`as have the "moves" of foes.yaml and the "asks" of groups.yaml: see docs/writing.md, and check your own with --stories`, name))
		}
	}
	return moved
}

func (c catalog[ID, T]) check(faults func(T) []error) (problems []error) {
	for _, id := range c.ids {
		for _, fault := range faults(c.rows[id]) {
			if fault != nil {
				problems = append(problems, fmt.Errorf("%s: %s: %w", c.at[id], id, fault))
			}
		}
	}
	return problems
}

func (c catalog[ID, T]) has(what string, id ID) error {
	return rules.Unless(slices.Contains(c.ids, id), fmt.Sprintf("there is no %s called %q", what, id))
}

type worldCheck struct {
	*world
	shelf *scene.Shelf
}

// written counts the storylines whose heading gives a trait this value.
func (c worldCheck) written(trait, value string) (count int) {
	for _, s := range c.shelf.All() {
		if s.Word(trait) == value {
			count++
		}
	}
	return count
}

func (worldCheck) item(s spec) []error {
	return []error{
		rules.OneOf("special", orNone(knacks...), s.knack), rules.OneOf("found", append(locations(), pockets), s.found...), rules.UpTo("uses", s.uses, mostInAList),
		rules.Unless(s.innate || len(s.found) > 0, "it is not found anywhere"), rules.Unless(s.reach > 0 == (s.damage.N > 0), "a weapon needs both damage and a range"),
		rules.Unless(s.reach > 0 || s.armor > 0 || s.knack != "", "it does nothing"),
	}
}

func (worldCheck) vehicle(m model) []error {
	return []error{rules.OneOf("tags", vehicleTags, m.Tags...), rules.Unless(m.Durability > 0 && m.Base > 1, "it needs a durability, and a base of 2 or more")}
}

func (c worldCheck) foe(f foe) []error {
	moves := c.written(foeTrait, string(f.ID))
	faults := []error{
		rules.OneOf("side", []side{theDead, badGuys, goodGuys}, f.Side), rules.Unless(f.Life > 0 && f.Motive != "" && moves > 0, `it needs life, a motive, and a storyline with a "foe" line that names it`),
		c.foes.has("foe", f.Leads), rules.UpTo("common", *f.Common, mostInAList),
		rules.Unless(f.Side == theDead && f.Attack.N > 0 || c.items.rows[f.Weapon].reach > 0, "the dead need an attack, and the living a weapon"),
	}
	if block := c.foes.rows[f.Like]; f.Like != "" { // M37
		faults = append(faults, rules.Unless(block.ID != "" && block.Like == "", "it must be like a stat block that stands before it"),
			rules.Unless(max(f.Life-block.Life, block.Life-f.Life) <= 2, "a re-skin's life is within 2 of its block's"),
			rules.Unless(f.Side != theDead || f.Motive == block.Motive, "the dead have one motive"), rules.Unless(moves == 1, "a re-skin has one new move"))
	}
	return faults
}

func (c worldCheck) group(g group) []error {
	if c.foes.rows[g.Leader].Side == badGuys {
		return []error{c.vehicles.has("vehicle", g.Drives), rules.Unless(g.Goal != "", "it needs a goal")}
	}
	return []error{rules.Unless(c.foes.rows[g.Leader].Side == goodGuys, "its leader must be one of the living"), rules.Unless(c.shelf.Storyline(scene.ID(g.ID)) != nil && g.Goal != "", "neighbors need a goal, and a storyline of their name in which they ask for something")}
}

const storylinesAMove = 3

// whole is what the rules name, and what MH4 asks for.
func (c worldCheck) whole() []error {
	var faults []error
	for _, id := range []ItemID{fists, pistolButt, rifleButt, brick, "tire-iron", "pistol", "revolver"} {
		faults = append(faults, c.items.has("item", id))
	}
	for _, move := range directorMoves {
		faults = append(faults, rules.Unless(c.written(moveTrait, move) >= storylinesAMove, fmt.Sprintf("the move %q has fewer than %d storylines", move, storylinesAMove)))
	}
	for _, of := range []side{badGuys, goodGuys} { // a new area never has the last one's
		enough := len(c.groups.where(func(g group) bool { return c.foes.rows[g.Leader].Side == of })) > 1
		faults = append(faults, rules.Unless(enough, fmt.Sprintf("groups.yaml: it needs two groups whose side is %q", of)))
	}
	return slices.DeleteFunc(append(faults, c.foes.has("foe", plainDead)), func(err error) bool { return err == nil })
}
