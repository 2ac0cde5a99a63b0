package pages

import "slices"

// A Byname is a word that a household puts with a name to tell two of its people apart.
type Byname string

// These go before a name.
const (
	Big    Byname = "Big"
	Little Byname = "Little"
)

// Numbered go after a name, for the second and later of several who are of an age.
var Numbered = []Byname{
	"Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve", "Thirteen", "Fourteen", "Fifteen", "Sixteen", "Seventeen",
}

// With returns a name with its byname, if it has one.
func (b Byname) With(name string) string {
	before, after := b.around()
	return before + name + after
}

func (b Byname) around() (before, after string) {
	switch b {
	case "":
		return "", ""
	case Big, Little:
		return string(b) + " ", ""
	}
	return "", " " + string(b)
}

// Valid reports whether this is one of the bynames, or none.
func (b Byname) Valid() bool {
	return b == "" || b == Big || b == Little || slices.Contains(Numbered, b)
}
