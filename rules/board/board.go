// Package board is the tactical game: the set pieces and the helicopter race. Rule numbers in comments (B3, BH2) are
// those of docs/board.md.
//
// It has no agenda. A board only ever pauses for a team's next action, so its phase and whose turn it is say all that
// one would.
package board

import (
	"slices"

	"dayone/rules"
)

// A Board is the state of a game, and also every player's View of it. A card has no face until
// it is turned over, so there is nothing to hide.
type Board struct {
	Scenario *Scenario `json:"scenario"`
	Settings
	Ground
	Phase Phase `json:"phase"`
	Turn  int   `json:"turn"`
	// Teams is by seat. Order is those still to act this turn, the first of whom is acting.
	Teams []Team `json:"teams"`
	Order []int  `json:"order,omitempty"`

	Figures  []*Figure `json:"figures"`
	Zombies  []*Zombie `json:"zombies,omitempty"`
	Loot     []Loot    `json:"loot,omitempty"`
	Vehicles []Vehicle `json:"vehicles,omitempty"`
	Smoke    []Cloud   `json:"smoke,omitempty"`
	// Reserve is the dead still to arrive from the edges, and Risen how many have been numbered.
	Reserve int `json:"reserve,omitempty"`
	Risen   int `json:"risen,omitempty"`

	Done   []string `json:"done,omitempty"`
	Taught []string `json:"taught,omitempty"`
	// Leader is the last figure that a player moved, whom the rest would follow.
	Leader string `json:"leader,omitempty"`
	// Last is the last to have had any order this turn.
	Last      string `json:"last,omitempty"`
	Undo      *Undo  `json:"undo,omitempty"`
	FirstKill string `json:"first_kill,omitempty"`

	Race Race `json:"race,omitzero"`

	// Hosted is set for a game inside a campaign.
	Hosted    bool   `json:"hosted,omitempty"`
	Ending    Ending `json:"ending,omitempty"`
	Decisions int    `json:"decisions"`
}

// A Phase is what the game is waiting for.
type Phase string

// The phases. Seating is the helicopter's spare seats being given out.
const (
	Lobby   Phase = "lobby"
	Playing Phase = "playing"
	Seating Phase = "seating"
)

// An Ending is how it went for the owner's side.
type Ending string

// The endings. Failed is being alive, and having lost.
const (
	Won    Ending = "won"
	Failed Ending = "lost"
	Killed Ending = "dead"
)

// A Team is one seat's figures. Without a Player it is a bot in the race, and an empty seat in a scenario.
type Team struct {
	Player bool `json:"player,omitempty"`
	// Start counts the race's starting places from the left, from 1.
	Start int `json:"start,omitempty"`
}

// MostSeats is at any board.
const MostSeats = 5

// An Undo is how things stood before a move that can be taken back.
type Undo struct {
	Figure  Figure `json:"figure"`
	Squares string `json:"squares"`
	Leader  string `json:"leader,omitempty"`
}

// Acting is the seat that the game is waiting for.
func (b *Board) Acting() rules.Seat {
	if len(b.Order) == 0 {
		return rules.Owner
	}
	return rules.Seat(b.Order[0])
}

func (b *Board) acting() int { return int(b.Acting()) }

func cloneEach[T any](list []*T) []*T {
	values, pointers := make([]T, len(list)), make([]*T, len(list))
	for i, item := range list {
		values[i] = *item
		pointers[i] = &values[i]
	}
	return pointers
}

// clone shares the lists that are only ever replaced or added to.
func (b *Board) clone() *Board {
	c := *b
	c.Figures, c.Zombies = cloneEach(b.Figures), cloneEach(b.Zombies)
	c.Teams = slices.Clone(b.Teams)
	c.Loot = slices.Clone(b.Loot)
	c.Vehicles = slices.Clone(b.Vehicles)
	c.Smoke = slices.Clone(b.Smoke)
	c.Race.Cards = slices.Clone(b.Race.Cards)
	return &c
}
