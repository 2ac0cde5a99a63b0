package dice

import (
	"encoding/json"
	"math"
	"slices"
	"testing"
)

func TestARollDoesNotDependOnOtherRolls(t *testing.T) {
	key := Key{Site: "school-1", Clock: 2, For: "contact"}
	direct, busy := Cup{Seed: NewSeed("a")}, Cup{Seed: NewSeed("a")}
	busy.Roll(Key{Site: "school-1", Clock: 1, For: "contact"}, 3)
	busy.Roll(Key{Site: "school-1", Clock: 2, For: "melee"}, 3)
	busy.Roll(Key{Site: "bank", Clock: 2, For: "contact"}, 3)
	first := direct.Roll(key, 12)
	if got := busy.Roll(key, 12); !slices.Equal(got, first) {
		t.Errorf("after other rolls: %v, want %v", got, first)
	}
	if again := direct.Roll(key, 12); slices.Equal(again, first) {
		t.Errorf("the second roll repeated the first: %v", again)
	}
}

func TestEveryPairOfNeighboringDiceIsEquallyLikely(t *testing.T) {
	const rolls, perRoll = 20_000, 10 // more than one hash holds
	cup := Cup{Seed: NewSeed("fair")}
	var counts [perRoll - 1][36]float64
	for range rolls {
		faces := cup.Roll(Key{}, perRoll)
		for i := range counts {
			counts[i][6*(faces[i]-1)+faces[i+1]-1]++
		}
	}
	for i, pairs := range counts {
		chiSquared := 0.0
		for _, n := range pairs {
			chiSquared += (n - rolls/36.0) * (n - rolls/36.0) / (rolls / 36.0)
		}
		if chiSquared > 75 { // 35 degrees of freedom, p = 0.0001
			t.Errorf("dice %d and %d: chi-squared %.1f", i, i+1, chiSquared)
		}
	}
}

func TestScriptedFacesComeFirst(t *testing.T) {
	var cup Cup
	cup.Script("travel", 6, 1, 4)
	if got := cup.Roll(Key{For: "travel"}, 2); !slices.Equal(got, []int{6, 1}) {
		t.Errorf("got %v, want [6 1]", got)
	}
	if got := cup.Roll(Key{For: "travel"}, 2); got[0] != 4 {
		t.Errorf("got %v, want a 4 first", got)
	}
}

func TestPassesAgreeWithCountingEveryThrow(t *testing.T) {
	for rep := 1; rep <= 5; rep++ {
		var counted [3]float64
		for i := range 216 {
			counted[NewTest(rep, []int{i%6 + 1, i/6%6 + 1, i/36 + 1}).Passes] += 1.0 / 216
		}
		for passes, want := range counted {
			if got := Passes(3, rep)[passes]; math.Abs(got-want) > 1e-12 {
				t.Errorf("Rep %d, %d passes: %v, want %v", rep, passes, got, want)
			}
		}
	}
}

func TestASeedOfTheWrongLengthIsRefused(t *testing.T) {
	var seed Seed
	for _, text := range []string{`"abcd"`, `"` + string(slices.Repeat([]byte("ab"), 33)) + `"`} {
		if err := json.Unmarshal([]byte(text), &seed); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
