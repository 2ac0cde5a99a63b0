// Package world reads and checks the campaign's data files, which are in this folder: its items, vehicles, foes and
// groups. docs/world.md describes them. What the rows do in play is the business of package campaign.
package world

import (
	"embed"
	"errors"

	"dayone/rules/internal/datafile"
)

//go:embed *.yaml
var builtinFiles embed.FS

// A Source returns the content of a data file, such as "items.yaml".
type Source func(name string) ([]byte, error)

// Builtin is the Source of the files that are built into the game.
func Builtin(name string) ([]byte, error) { return builtinFiles.ReadFile(name) }

// A World is the data files, as read.
type World struct {
	Items    Catalog[Item]
	Vehicles Catalog[Vehicle]
	Foes     Catalog[Foe]
	Groups   Catalog[Group]

	problems []error
}

// Read reads all that it can of the four files. Err reports the rest, and Check looks at what the rows mean.
func Read(source Source) *World {
	w := &World{}
	for _, row := range readRows[itemRow](w, source, "items.yaml") {
		w.report(w.Items.add(row.Value.ID, row.At, row.Value.item()))
	}
	for _, row := range readRows[Vehicle](w, source, "vehicles.yaml") {
		w.report(w.Vehicles.add(row.Value.ID, row.At, row.Value))
	}
	for _, row := range readRows[Foe](w, source, "foes.yaml") {
		block := w.Foes.Rows[row.Value.Like]
		w.report(w.Foes.add(row.Value.ID, row.At, row.Value.filledFrom(block)))
	}
	for _, row := range readRows[Group](w, source, "groups.yaml") {
		w.report(w.Groups.add(row.Value.ID, row.At, row.Value))
	}
	return w
}

// Err returns whatever could not be read, with its file and line.
func (w *World) Err() error { return errors.Join(w.problems...) }

func (w *World) report(problem error) {
	if problem != nil {
		w.problems = append(w.problems, problem)
	}
}

func readRows[T any](w *World, source Source, file string) []datafile.Row[T] {
	raw, err := source(file)
	if err != nil {
		w.report(err)
		return nil
	}
	rows, err := datafile.Read[T](file, raw)
	w.report(err)
	return rows
}
