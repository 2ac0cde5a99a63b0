package campaign

import (
	"slices"

	"dayone/rules/board"
	"dayone/rules/scene"
)

// A RuleSet is Classic or Story.
type RuleSet string

// The rule sets.
const (
	Classic RuleSet = "classic"
	Story   RuleSet = "story"
)

// A Length says whether a campaign ends with an evacuation, or goes on until it is won or lost (CH6).
type Length string

// The lengths. Classic is always an Apocalypse.
const (
	Outbreak   Length = "outbreak"
	Apocalypse Length = "apocalypse"
)

// A Camp is the state of a campaign, and also the player's View of it. Its only secret is where the fronts are.
type Camp struct {
	Rules  RuleSet `json:"rules"`
	Length Length  `json:"length"`
	Origin Origin  `json:"origin"`

	Day   int   `json:"day"`
	Area  Area  `json:"area"`
	Haven Haven `json:"haven"`
	Stock Stock `json:"stock"`
	Today Today `json:"today"`
	// People begins with the player, and has Allies in the order that they joined.
	People []Person `json:"people"`
	Met    int      `json:"met,omitempty"`

	Orders Orders `json:"orders,omitzero"` // Classic's

	// The rest, as far as the ending, is Story's.
	Moves   []Move `json:"moves,omitempty"`
	XP      int    `json:"xp,omitempty"`
	Forward int    `json:"forward,omitempty"`
	Pack    []Item `json:"pack,omitempty"`
	Stash   []Item `json:"stash,omitempty"`
	// InHand is the weapon that the player last chose to fight with at close quarters.
	InHand  ItemID   `json:"in_hand,omitempty"`
	Routine Routine  `json:"routine,omitzero"`
	Vehicle Vehicle  `json:"vehicle,omitzero"`
	Errands []Errand `json:"errands,omitempty"`
	// Cast lists the roles that have been met, so that none comes twice while others are waiting.
	Cast    []Role  `json:"cast,omitempty"`
	Chapter Chapter `json:"chapter,omitzero"`
	// Weary is daylight that last night's work took from today.
	Weary   int      `json:"weary,omitempty"`
	Threats []Threat `json:"threats,omitempty"`
	// Pace is the force that the director last used, and Directed the day on which it last moved.
	Pace     force    `json:"pace,omitempty"`
	Directed int      `json:"directed,omitempty"`
	Recent   []Memory `json:"recent,omitempty"`
	// Story is what the storylines remember, and are waiting for.
	Story scene.State `json:"story,omitzero"`
	// LastIntroduction is the day on which the player last met someone new.
	LastIntroduction int `json:"last_introduction,omitempty"`
	// Turns lists the parts of the story by when each last had a scene, the latest last.
	Turns []scene.Part `json:"turns,omitempty"`
	// ClearingUp is the last day on which those who stay at home are busy with what a crisis has left.
	ClearingUp int `json:"clearing_up,omitempty"`
	// RoadsMet lists the hazards that the group has met between towns, the latest last.
	RoadsMet []int `json:"roads_met,omitempty"`
	// Arcs has the cast of each storyline that a recap or an epilogue will speak of.
	Arcs     []scene.Cue `json:"arcs,omitempty"`
	GangsMet []GroupID   `json:"gangs_met,omitempty"`
	// Left is what the player did not have with them when Day One ended.
	Left Belongings `json:"left,omitzero"`
	// SetPiece is the one on offer or under way. Board is set in the view while one is played there.
	SetPiece      string       `json:"set_piece,omitempty"`
	PiecesHeard   int          `json:"pieces_heard,omitempty"`
	PiecesOffered []string     `json:"pieces_offered,omitempty"`
	Board         *board.Board `json:"-"`

	Ending Ending `json:"ending,omitempty"`
	// Cause is how it came about.
	Cause     Cause `json:"cause,omitempty"`
	Decisions int   `json:"decisions"`

	shelf *scene.Shelf
}

// Today is whatever is forgotten at dawn.
type Today struct {
	Needs int `json:"needs,omitempty"`
	// Fixture is the thing that needs them, in Story.
	Fixture fixture  `json:"fixture,omitempty"`
	Part    DayPart  `json:"part,omitempty"`
	At      Location `json:"at,omitempty"`
	Foes    Foes     `json:"foes,omitzero"`
	// Left counts Classic's discoveries still to roll.
	Left int `json:"left,omitempty"`

	Offered []Location `json:"offered,omitempty"`
	Light   int        `json:"light,omitempty"`
	// Find is the one in hand, and Finds are those to come.
	Find  Find   `json:"find,omitzero"`
	Finds []Find `json:"finds,omitempty"`
	// Facing is the threat that the player has set out to head off.
	Facing ThreatID `json:"facing,omitempty"`
	Haul   Stock    `json:"haul,omitzero"`
	Noise  int      `json:"noise,omitempty"`
	// Fed is meals that were foraged, which do not keep.
	Fed    int    `json:"fed,omitempty"`
	Chores int    `json:"chores,omitempty"`
	Deeds  []Deed `json:"deeds,omitempty"`
	// Found is the items that have come into the pack, which the player has yet to be asked about.
	Found    []ItemID `json:"found,omitempty"`
	Accounts Accounts `json:"accounts,omitzero"`
}

// A DayPart is how far the day has got.
type DayPart string

const (
	morning   DayPart = "morning"
	afternoon DayPart = "afternoon"
	// dark is being out past the daylight.
	dark    DayPart = "dark"
	evening DayPart = "evening"
	onRoad  DayPart = "road"
)

// view is a copy, without what the player has yet to learn.
func (c *Camp) view() *Camp {
	d := *c
	d.People = slices.Clone(c.People)
	d.Area.Sites = slices.Clone(c.Area.Sites)
	d.Errands = slices.Clone(c.Errands)
	d.Pack = slices.Clone(c.Pack)
	d.Stash = slices.Clone(c.Stash)
	// A list that is only ever added to can be shared.
	d.Moves = slices.Clip(c.Moves)
	d.Cast = slices.Clip(c.Cast)
	d.Today.Found = slices.Clip(c.Today.Found)
	d.Today.Deeds = slices.Clip(c.Today.Deeds)
	d.Today.Finds = slices.Clone(c.Today.Finds)
	d.Today.Foes.Health = slices.Clone(c.Today.Foes.Health)
	d.Area.Fronts = slices.DeleteFunc(slices.Clone(c.Area.Fronts), func(f Front) bool { return !f.Known })
	d.Threats = slices.DeleteFunc(slices.Clone(c.Threats), func(t Threat) bool { return t.Signs == 0 })
	return &d
}
