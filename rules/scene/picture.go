package scene

import "cmp"

// A Picture is the thing that a scene's illustration shows, besides the place and the people.
type Picture string

// noPicture lets one scene do without its storyline's.
const noPicture Picture = "none"

// Pictures lists those that can be drawn. docs/storylines.md says what each is.
func Pictures() []Picture {
	return []Picture{
		"street", "gate", "wire", "barrier", "carts", "crates", "ladder", "stretcher", "bench", "car", "van", "bus", "flames",
		"knock", "breach", "sickbed", "table", "candle",
		"barn", "grave", "inferno", "helicopter", "wall", "well", "tow-truck", "water", "checkpoint", "meeting", "herd",
	}
}

// Picture returns the scene's own, or else its storyline's. It is empty if there is none.
func (s *Scene) Picture() Picture {
	if s.picture == noPicture {
		return ""
	}
	return cmp.Or(s.picture, s.storyline.picture)
}
