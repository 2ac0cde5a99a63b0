package pages

import "strconv"

// A Town is the map: a street grid made from the seed, and the player's day drawn on it.
type Town struct {
	// Avenues and Streets are the grid's lines, and River its four control points' heights, on a canvas of TownWidth by TownHeight.
	Avenues, Streets []int
	River            [4]int
	Places           []Place
	Trips            []Trip
	// Caption says in words what the map shows.
	Caption Text
}

// The map's canvas.
const (
	TownWidth  = 304
	TownHeight = 260
)

// A Point is a corner of two streets.
type Point struct{ X, Y int }

// A Place is a site on the map. Its label never has a name in it.
type Place struct {
	Point
	// Key is what options call it.
	Key, Label    string
	Visited, Here bool
	// HoursLost were lost on the way here.
	HoursLost int
	// In a campaign it has so many Visits left, and may be the haunt of people known.
	Visits, Known int
	// It may also be a Front, and have a threat that has shown so many Signs.
	Front bool
	Signs int
}

// A Trip runs along a street and then an avenue.
type Trip struct {
	From, To        Point
	Driven, Traffic bool
}

// PlaceKey returns the Key of a kind of place. The number tells apart several of one kind.
func PlaceKey(kind string, number int) string { return kind + strconv.Itoa(number) }
