package scene

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"dayone/rules"
)

const (
	mostWaiting  = 60
	mostHappened = 20
	mostGuests   = 12
)

// A State is all that a game keeps for its storylines, and is saved with its rules. It holds only
// names, never positions in a file. A copy is never changed by changes to the original.
type State struct {
	Memory  Memory `json:"memory,omitzero"`
	Waiting []Wait `json:"waiting,omitempty"`
	// Begun lists the storylines that come only once, and have.
	Begun []ID `json:"begun,omitempty"`
	// Seen lists those that the player had in earlier runs, the latest last.
	Seen []ID `json:"seen,omitempty"`
	// Happened lists what a scene may answer at the next quiet moment.
	Happened []Occasion `json:"happened,omitempty"`
	// Guests have been brought on stage by a scene.
	Guests  []rules.PersonID `json:"guests,omitempty"`
	Gravity rules.Gravity    `json:"gravity,omitempty"`
}

// A Cue is one playing of a scene. With no Scene it is the storyline's first.
type Cue struct {
	Storyline ID   `json:"storyline"`
	Scene     Name `json:"scene,omitempty"`
	Cast      Cast `json:"cast,omitempty"`
	// Began is the day on which the storyline began.
	Began int `json:"began,omitempty"`
	// Place is where the storyline's trouble lies, if the mode has said.
	Place string `json:"place,omitempty"`
}

// A Cast says who has each role. It is never changed once it is made.
type Cast map[RoleName]rules.PersonID

// A Wait is a storyline that will go on with whichever of its Scenes can come first.
type Wait struct {
	Cue
	Scenes []Name `json:"scenes"`
	Since  Time   `json:"since"`
}

// A Time is a day, counting from 1, and the hours that have gone by in it.
type Time struct {
	Day  int `json:"day"`
	Hour int `json:"hour,omitempty"`
}

// hoursSince counts a whole day for each dawn, at whatever hour the wait began.
func (t Time) hoursSince(then Time) int {
	if t.Day > then.Day {
		return (t.Day-then.Day)*hoursInADay + t.Hour
	}
	return t.Hour - then.Hour
}

// An Occasion is a moment, and whom it is about if it is about anyone.
type Occasion struct {
	Moment Moment         `json:"moment"`
	Who    rules.PersonID `json:"who,omitempty"`
}

// Happen notes something, such as a bite, that comes in the middle of other things. A scene that answers it comes at the next Reach.
func (s *State) Happen(moment Moment, who rules.PersonID) {
	if occasion := (Occasion{Moment: moment, Who: who}); !slices.Contains(s.Happened, occasion) {
		s.Happened = append(latest(s.Happened, mostHappened-1), occasion)
	}
}

// HasBegun reports whether a storyline that comes only once has come.
func (s *State) HasBegun(id ID) bool { return slices.Contains(s.Begun, id) }

// MarkBegun keeps a storyline from coming again.
func (s *State) MarkBegun(id ID) {
	if !s.HasBegun(id) {
		s.Begun = append(slices.Clip(s.Begun), id)
	}
}

// Enter brings someone on stage as a guest.
func (s *State) Enter(id rules.PersonID) {
	if !slices.Contains(s.Guests, id) {
		s.Guests = append(latest(s.Guests, mostGuests-1), id)
	}
}

// Exit takes a guest off the stage.
func (s *State) Exit(id rules.PersonID) {
	s.Guests = slices.DeleteFunc(slices.Clone(s.Guests), func(guest rules.PersonID) bool { return guest == id })
}

// Part records that someone has died or left for good, so that no storyline brings them back.
func (s *State) Part(day int, id rules.PersonID) {
	s.Exit(id)
	if s.Awaits(id) || len(s.Memory.Of(id)) > 0 {
		s.Memory.Remember(day, Parted, id)
	}
}

// Awaited lists everyone who is in the cast of a storyline that is waiting.
func (s *State) Awaited() []rules.PersonID {
	var people []rules.PersonID
	for _, wait := range s.Waiting {
		people = slices.AppendSeq(people, maps.Values(wait.Cast))
	}
	slices.Sort(people)
	return slices.Compact(people)
}

// Awaits reports whether someone is in the cast of a storyline that is waiting.
func (s *State) Awaits(id rules.PersonID) bool { return slices.Contains(s.Awaited(), id) }

// IsWaiting reports whether a storyline has a scene still to come.
func (s *State) IsWaiting(id ID) bool {
	return slices.ContainsFunc(s.Waiting, func(w Wait) bool { return w.Storyline == id })
}

// Abandon ends every wait that matches.
func (s *State) Abandon(matches func(Wait) bool) {
	s.Waiting = slices.DeleteFunc(slices.Clone(s.Waiting), matches)
}

// Carried returns what crosses from one mode into the next: all that is remembered, and all that is still to come.
func (s *State) Carried() State {
	return State{Memory: s.Memory, Waiting: s.Waiting, Begun: s.Begun, Seen: s.Seen}
}

// CheckSize names a list that has outgrown its limit. It is the part of Check that every load needs.
func (s *State) CheckSize() error {
	return cmp.Or(
		rules.UpTo("story: deeds", len(s.Memory.Deeds), mostDeeds),
		rules.UpTo("story: regards", len(s.Memory.Regards), mostDeeds),
		rules.UpTo("story: waiting", len(s.Waiting), mostWaiting),
		rules.UpTo("story: begun", len(s.Begun), 2*mostFiles),
		rules.UpTo("story: seen", len(s.Seen), mostSeen),
		rules.UpTo("story: happened", len(s.Happened), mostHappened),
		rules.UpTo("story: guests", len(s.Guests), mostGuests),
	)
}

// Check names anything that play could not have led to by a given day. A name that no storyline
// on the shelf has is no fault, since the save may come from a host who had others.
func (s *State) Check(day int) error {
	problem := cmp.Or(s.CheckSize(), rules.UpTo("story: gravity", int(s.Gravity), int(rules.Grave)),
		CheckSaved(s.Begun...), CheckSaved(s.Seen...), CheckSaved(s.Guests...))
	for _, deed := range s.Memory.Deeds {
		problem = cmp.Or(problem, CheckSaved(deed.What), CheckSaved(cmp.Or(deed.Whom, "nobody")), rules.UpTo("story: the day of a deed", deed.Day, day))
	}
	for _, regard := range s.Memory.Regards {
		problem = cmp.Or(problem, CheckSaved(regard.Of), rules.UpTo("story: regard", max(regard.N, -regard.N), highestRegard))
	}
	for _, wait := range s.Waiting {
		problem = cmp.Or(problem, wait.Check(), rules.UpTo("story: scenes", len(wait.Scenes), mostScenes), CheckSaved(wait.Scenes...),
			rules.UpTo("story: the day of a wait", wait.Since.Day, day))
	}
	for _, occasion := range s.Happened {
		problem = cmp.Or(problem, CheckSaved(occasion.Moment), CheckSaved(cmp.Or(occasion.Who, "nobody")))
	}
	return problem
}

// Check names anything in a saved cue that no storyline could have put there.
func (c Cue) Check() error {
	problem := cmp.Or(CheckSaved(c.Storyline), CheckSaved(cmp.Or(c.Scene, "first")), rules.UpTo("story: roles", len(c.Cast), mostRoles))
	for _, role := range slices.Sorted(maps.Keys(c.Cast)) {
		problem = cmp.Or(problem, CheckSaved(role), CheckSaved(c.Cast[role]))
	}
	return problem
}

var savedPattern = regexp.MustCompile(`^[a-z][a-z0-9-]{0,59}(/[a-z0-9-]{1,30}){0,2}$`)

// CheckSaved names anything that is not shaped like the name of a storyline, a scene, a deed or a person.
func CheckSaved[T ~string](names ...T) error {
	for _, name := range names {
		if !savedPattern.MatchString(string(name)) {
			return fmt.Errorf("story: nothing can be called %.70q", name)
		}
	}
	return nil
}
