package world

import (
	"fmt"
	"slices"

	"dayone/rules/internal/datafile"
)

// An ID names a row of a file, or a place. The campaign gives each kind a type of its own.
type ID string

// A Catalog is the rows of one file.
type Catalog[T any] struct {
	// IDs are in the order of the file, so that a draw never depends on the order of a map.
	IDs  []ID
	Rows map[ID]T
	// lines holds the "file:line" of each row.
	lines map[ID]string
}

func (c *Catalog[T]) add(id ID, line string, row T) error {
	if earlier, taken := c.lines[id]; taken {
		return fmt.Errorf("%s: the id %q is taken at %s", line, id, earlier)
	}
	if !datafile.IsID(string(id)) {
		return fmt.Errorf("%s: the id %q is not lowercase words with hyphens", line, id)
	}
	if c.Rows == nil {
		c.Rows = map[ID]T{}
		c.lines = map[ID]string{}
	}
	c.IDs = append(c.IDs, id)
	c.Rows[id] = row
	c.lines[id] = line
	return nil
}

// Where lists the rows that match, in the order of the file.
func (c Catalog[T]) Where(match func(T) bool) []ID {
	return slices.DeleteFunc(slices.Clone(c.IDs), func(id ID) bool { return !match(c.Rows[id]) })
}
