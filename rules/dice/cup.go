package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
)

// A Key says what a roll is for. Two cups with one seed give the same faces
// for the same key, whatever else either has rolled.
type Key struct {
	Site  string
	Clock int
	For   string
}

// A Cup rolls keyed dice. It counts only the present hour's rolls, so it stays
// small; the clock must never run backward.
type Cup struct {
	Seed   Seed           `json:"seed"`
	Clock  int            `json:"clock"`
	Counts map[string]int `json:"counts,omitempty"`

	script map[string][]int
}

// Script makes the next dice rolled for a purpose show these faces.
func (c *Cup) Script(purpose string, faces ...int) {
	if c.script == nil {
		c.script = map[string][]int{}
	}
	c.script[purpose] = append(c.script[purpose], faces...)
}

// Roll throws n dice.
func (c *Cup) Roll(key Key, n int) []int { return c.RollSided(key, n, 6) }

// RollSided throws n dice of up to ten sides.
func (c *Cup) RollSided(key Key, n, sides int) []int {
	if c.Counts == nil {
		c.Counts = map[string]int{}
	}
	if key.Clock != c.Clock {
		c.Clock = key.Clock
		clear(c.Counts)
	}
	name := key.Site + "/" + key.For
	c.Counts[name]++
	faces := c.Seed.faces(name, key.Clock, c.Counts[name], n, uint64(sides))
	if scripted := c.script[key.For]; len(scripted) > 0 {
		used := copy(faces, scripted)
		c.script[key.For] = scripted[used:]
	}
	return faces
}

// Taking this few dice from 64 bits leaves a bias below one in 10^11.
const dicePerHash = 8

func (s Seed) faces(name string, clock, count, n int, sides uint64) []int {
	message := make([]byte, 0, 96)
	message = append(message, s[:]...)
	message = append(message, name...)
	message = strconv.AppendInt(append(message, 0), int64(clock), 10)
	message = strconv.AppendInt(append(message, 0), int64(count), 10)
	faces := make([]int, n)
	var bits uint64
	for i := range faces {
		if i%dicePerHash == 0 {
			message = append(message, 0)
			sum := sha256.Sum256(message)
			bits = binary.LittleEndian.Uint64(sum[:])
		}
		faces[i] = int(bits%sides) + 1
		bits /= sides
	}
	return faces
}
