package rules

// A Chapter of the rulebook is the numbers that its text quotes and, for most, a
// table. All are read from what the game itself plays by.
type Chapter struct {
	Name  string
	Facts Facts
	// Table begins with its headings, and each row with its own.
	Table [][]Entry
	// Secret chapters would spoil a first day.
	Secret bool
}

// An Entry is one cell of a table: the topic of its words, and their facts.
type Entry struct {
	Topic string
	Facts Facts
}

// Cell makes an Entry.
func Cell[T ~string](topic T, facts ...Fact) Entry { return Entry{string(topic), facts} }

// Figure is an Entry that is a number.
func Figure(n int) Entry { return Cell("number", Num("n", n)) }

// Headings is a table's first row.
func Headings[T ~string](first string, rest ...T) []Entry {
	row := []Entry{Cell(first)}
	for _, name := range rest {
		row = append(row, Cell(name))
	}
	return row
}
