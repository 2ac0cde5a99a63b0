// Package dice rolls dice from a secret seed and works out exact odds.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
)

// A Seed decides every roll of a run.
type Seed [32]byte

// NewSeed turns any phrase into a seed.
func NewSeed(phrase string) Seed { return sha256.Sum256([]byte(phrase)) }

// Derive gives a seed for one purpose, from which s cannot be worked out.
func (s Seed) Derive(purpose string) Seed {
	return sha256.Sum256(append(s[:], purpose...))
}

// Rand gives a stream for whatever is drawn without dice: names, prose, a bot's whims.
func (s Seed) Rand() *rand.Rand {
	return rand.New(rand.NewPCG(binary.LittleEndian.Uint64(s[:]), binary.LittleEndian.Uint64(s[8:])))
}

// MarshalText writes the seed as hexadecimal.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return fmt.Errorf("a seed has %d hex digits, not %d", hex.EncodedLen(len(s)), len(text))
	}
	_, err := hex.Decode(s[:], text)
	return err
}
