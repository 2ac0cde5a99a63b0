package pages

// A Chapter is part of the rulebook.
type Chapter struct {
	Title      string
	Paragraphs []string
	// Table begins with its headings, and each row with its own.
	Table [][]string
}
