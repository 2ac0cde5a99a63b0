package campaign

import (
	"embed"
	"errors"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"dayone/rules"
	"dayone/rules/internal/datafile"
)

//go:embed world
var worldFiles embed.FS

// A world is the data files, as read. CheckWorld looks at what they mean.
type world struct {
	items    catalog[ItemID, spec]
	vehicles catalog[VehicleKind, model]
	foes     catalog[FoeID, foe]
	groups   catalog[GroupID, group]
	problems []error
}

// A file that cannot be read stops every campaign from starting or loading, with the reason.
var (
	builtin = readWorld(func(name string) ([]byte, error) { return worldFiles.ReadFile("world/" + name) })

	items    = builtin.items.rows
	vehicles = builtin.vehicles.rows
	foeKinds = builtin.foes.rows
	groups   = builtin.groups.rows

	// everyItem lists everything that can be owned.
	everyItem = builtin.items.where(func(s spec) bool { return !s.innate })
)

// A catalog keeps its rows in the order of their file, so that a draw never depends on a map's.
type catalog[ID ~string, T any] struct {
	ids  []ID
	rows map[ID]T
	at   map[ID]string
}

func (c *catalog[ID, T]) add(w *world, id ID, at string, row T) {
	if c.rows == nil {
		c.rows, c.at = map[ID]T{}, map[ID]string{}
	}
	if earlier, twice := c.at[id]; twice || !datafile.IsID(string(id)) {
		w.problems = append(w.problems, fmt.Errorf("%s: the id %q is %s", at, id, map[bool]string{true: "taken at " + earlier, false: "not lowercase words with hyphens"}[twice]))
		return
	}
	c.ids, c.rows[id], c.at[id] = append(c.ids, id), row, at
}

func (c catalog[ID, T]) where(match func(T) bool) []ID {
	return slices.DeleteFunc(slices.Clone(c.ids), func(id ID) bool { return !match(c.rows[id]) })
}

func rowsOf[T any](w *world, read func(string) ([]byte, error), file string) (rows []datafile.Row[T]) {
	raw, err := read(file)
	if err == nil {
		rows, err = datafile.Read[T](file, raw)
	}
	if err != nil {
		w.problems = append(w.problems, err)
	}
	return rows
}

func readWorld(read func(name string) ([]byte, error)) *world {
	w := &world{}
	for _, row := range rowsOf[itemRow](w, read, "items.yaml") {
		w.items.add(w, row.Value.ID, row.At, row.Value.spec())
	}
	for _, row := range rowsOf[model](w, read, "vehicles.yaml") {
		w.vehicles.add(w, row.Value.ID, row.At, row.Value)
	}
	for _, row := range rowsOf[foe](w, read, "foes.yaml") {
		w.foes.add(w, row.Value.ID, row.At, row.Value.over(w.foes.rows[row.Value.Like]))
	}
	for _, row := range rowsOf[group](w, read, "groups.yaml") {
		w.groups.add(w, row.Value.ID, row.At, row.Value)
	}
	return w
}

func (w *world) unreadable() error { return errors.Join(w.problems...) }

// oneOf reads a word as its place in a list.
func oneOf(node *yaml.Node, what string, words ...string) (int, error) {
	text, err := datafile.Text(node)
	if err == nil {
		err = rules.OneOf(what, words, text)
	}
	return max(slices.Index(words, text), 0), err
}
