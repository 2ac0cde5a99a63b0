package board

import (
	"slices"

	"dayone/rules"
)

// A Quality is how good a figure is, which decides its AP, skill and toughness (BH1).
type Quality string

// The qualities.
const (
	Green   Quality = "green"
	Average Quality = "average"
	Veteran Quality = "veteran"
	Elite   Quality = "elite"
)

// Qualities lists them, worst first.
var Qualities = []Quality{Green, Average, Veteran, Elite}

// A handful is so many dice of so many sides.
type handful struct{ n, sides int }

var (
	d6      = handful{1, 6}
	d8      = handful{1, 8}
	twoD6   = handful{2, 6}
	twoD8   = handful{2, 8}
	threeD6 = handful{3, 6}
	threeD8 = handful{3, 8}
)

var profiles = map[Quality]struct {
	ap, skill, toughness int
	melee                handful
}{
	Green:   {5, -1, 9, twoD6},
	Average: {6, 0, 10, twoD6},
	Veteran: {6, +1, 10, twoD6},
	Elite:   {7, +2, 11, twoD8},
}

// A Weapon is a gun. The empty one is being unarmed.
type Weapon string

// The weapons.
const (
	Pistol   Weapon = "pistol"
	Revolver Weapon = "revolver"
	SMG      Weapon = "smg"
	Rifle    Weapon = "rifle"
	Shotgun  Weapon = "shotgun"
)

var weapons = []Weapon{Pistol, Revolver, SMG, Rifle, Shotgun}

// guns gives each weapon's wound dice, shots, range in squares, and clip (BH2).
var guns = map[Weapon]struct {
	wound              handful
	shots, reach, clip int
}{
	Pistol:   {twoD8, 1, 8, 10},
	Revolver: {twoD8, 1, 8, 6},
	SMG:      {twoD6, 3, 8, 24},
	Rifle:    {threeD8, 1, 16, 8},
	Shotgun:  {threeD8, 1, 4, 6},
}

// A Status is where a figure has got to.
type Status string

// The statuses. A Waiting figure is nobody's yet. A Dead one is a body that will rise; one that is Lost has risen, or cannot.
const (
	Waiting Status = "waiting"
	Active  Status = "active"
	Out     Status = "out"
	Dead    Status = "dead"
	Lost    Status = "lost"
	Fled    Status = "fled"
)

// Arms are what a figure carries, and what can be found.
type Arms struct {
	Weapon Weapon `json:"weapon,omitempty"`
	Rounds int    `json:"rounds,omitempty"`
	// Smoke is grenades for a launcher, each of which can be smoke or tear gas.
	Smoke int `json:"smoke,omitempty"`
	Armor int `json:"armor,omitempty"`
	// Blade is anything that makes its owner's melee dice 2d8.
	Blade bool `json:"blade,omitempty"`
}

// A Figure is one of the living. Its ID is its part in the scenario.
type Figure struct {
	ID      string         `json:"id"`
	Who     rules.PersonID `json:"who"`
	Is      Status         `json:"is"`
	Team    int            `json:"team,omitempty"`
	At      Cell           `json:"at"`
	From    Cell           `json:"from"`
	Quality Quality        `json:"quality"`
	AP      int            `json:"ap,omitempty"`
	Arms
	// Holds lists the objectives whose thing it is carrying.
	Holds []string `json:"holds,omitempty"`

	Wanted   bool `json:"wanted,omitempty"`
	Refugee  bool `json:"refugee,omitempty"`
	Infected bool `json:"infected,omitempty"`
	Caught   bool `json:"caught,omitempty"`
	// Shaken is set by a failed morale test, and takes effect in the compulsory phase.
	Shaken  nerve `json:"shaken,omitempty"`
	Panicky bool  `json:"panicky,omitempty"`
	// One who is Choking on tear gas, or has been Buttonholed by a complainer, has fewer AP this turn.
	Choking     bool `json:"choking,omitempty"`
	Buttonholed bool `json:"buttonholed,omitempty"`
	// Rises counts down for a body.
	Rises int `json:"rises,omitempty"`
	Kills int `json:"kills,omitempty"`
	Fired int `json:"fired,omitempty"`
	// Scrapes counts the wounds that did nothing here, and that a campaign counts.
	Scrapes int `json:"scrapes,omitempty"`
	// A Visitor is someone from a campaign, which decides for itself what becomes of them.
	Visitor bool `json:"visitor,omitempty"`
}

// Standing reports whether the figure is alive, and on the board.
func (f *Figure) Standing() bool { return f.Is == Active || f.Is == Waiting }

func (f *Figure) alive() bool { return f.Standing() || f.Is == Out }

// commanded reports whether the figure takes a team's orders.
func (f *Figure) commanded() bool { return f.Is == Active && !f.Refugee }

func (f *Figure) skill() int { return profiles[f.Quality].skill }

func (f *Figure) meleeDice() handful {
	if f.Blade {
		return twoD8
	}
	return profiles[f.Quality].melee
}

const apInAPanic = 3

func (f *Figure) freshAP() int {
	switch {
	case f.Panicky || f.Choking:
		return apInAPanic
	case f.Buttonholed:
		return profiles[f.Quality].ap - apToHearOut
	}
	return profiles[f.Quality].ap
}

// Figure finds one by its part. There may be none.
func (b *Board) Figure(id string) *Figure {
	if i := slices.IndexFunc(b.Figures, func(f *Figure) bool { return f.ID == id }); i >= 0 {
		return b.Figures[i]
	}
	return nil
}

func (b *Board) figures(match func(*Figure) bool) (figures []*Figure) {
	for _, f := range b.Figures {
		if match(f) {
			figures = append(figures, f)
		}
	}
	return figures
}

// Squad is the figures that a team can give orders to.
func (b *Board) Squad(team int) []*Figure {
	return b.figures(func(f *Figure) bool { return f.Team == team && f.commanded() })
}

// allied reports whether two teams are on one side, as friends who share a scenario's figures are.
func (b *Board) allied(team, other int) bool { return team == other || !b.Scenario.Race }

// watched reports whether a figure's troubles are a player's own, and so are told in full.
func (b *Board) watched(f *Figure) bool {
	return !b.Scenario.Race || f.Is == Active && b.Teams[f.Team].Player
}

func nearest(figures []*Figure, to Cell) *Figure {
	if len(figures) == 0 {
		return nil
	}
	return slices.MinFunc(figures, func(a, b *Figure) int { return a.At.squaredDistance(to) - b.At.squaredDistance(to) })
}

func people(figures []*Figure) (ids []rules.PersonID) {
	for _, f := range figures {
		ids = append(ids, f.Who)
	}
	return ids
}
