package pages

// A Summary is a run in a line. It names nobody.
type Summary struct {
	// Rep is 0 for a campaign that began afresh, and Day is 0 for Day One itself.
	Rep, Day int
	// Game is the title of a scenario, which has neither.
	Game string
	// Emoji is a square for each trip and a sign for how things stand, which spoils nothing.
	Emoji string
	// Stops counts the trips, and Late those that lost time.
	Stops, Late int
	// Ending does give the story away.
	Ending string
}
