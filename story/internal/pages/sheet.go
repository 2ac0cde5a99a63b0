package pages

// A Sheet is what the player has, in panels. A panel appears once it has something in it.
type Sheet []Panel

// A Panel is a titled list.
type Panel struct {
	Title Text
	Rows  []Row
}

// A Row is a thing and a note on it.
type Row struct{ Label, Note Text }
