package scene

import "dayone/rules"

// A Stage is the one record of where the story is and who is there. A mode works it
// out from its state, and its facts, its sheet and its picture are all read from it.
type Stage struct {
	// Place is in the mode's own words.
	Place   string
	Present []Presence
	Foes    Foes
	// Gravity is that of the gravest thing that has happened since the player last chose.
	Gravity rules.Gravity
}

// A Presence is someone who is with the player.
type Presence struct {
	ID   rules.PersonID
	Kind Kind
	// Guest is set for someone who is not of the player's own household or group.
	Guest            bool
	Hurt, Frightened bool
}

// A Kind is a sort of creature that can be on stage.
type Kind string

// The kinds.
const (
	Adult Kind = "adult"
	Child Kind = "child"
	Pet   Kind = "pet"
)

// Foes are the one group that the player is facing. There are none if Count is 0.
type Foes struct {
	// Identity stays the same for as long as they are the same group, whatever their number.
	Identity string
	Count    int
	Living   bool
}

// Who lists those present who match.
func (s Stage) Who(match func(Presence) bool) []rules.PersonID {
	var ids []rules.PersonID
	for _, p := range s.Present {
		if match(p) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Count returns how many of a kind are present, guests included.
func (s Stage) Count(kind Kind) int {
	return len(s.Who(func(p Presence) bool { return p.Kind == kind }))
}

// Guests lists those present who are not the player's own.
func (s Stage) Guests() []rules.PersonID {
	return s.Who(func(p Presence) bool { return p.Guest })
}

// Own lists those of a kind who are present, and are the player's own.
func (s Stage) Own(kind Kind) []rules.PersonID {
	return s.Who(func(p Presence) bool { return p.Kind == kind && !p.Guest })
}

// Alone reports whether the player has no human company at all.
func (s Stage) Alone() bool { return s.Count(Adult)+s.Count(Child) == 0 }

// Has reports whether someone is present.
func (s Stage) Has(id rules.PersonID) bool {
	return len(s.Who(func(p Presence) bool { return p.ID == id })) > 0
}
