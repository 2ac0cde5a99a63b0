package dayone

import (
	"fmt"
	"math"
	"testing"

	"dayone/rules"
)

func TestWhatAnHourSoonerWouldHaveGiven(t *testing.T) {
	for sooner, leg := range map[string]Leg{
		" 0.00":            {To: firstSchool, Reached: 1, Die: 6},
		"found 1.00":       {To: firstSchool, Reached: 2, Die: 4},
		"gone 1.00":        {To: firstSchool, Reached: 3, Die: 4},
		"found 0.17":       {To: firstSchool, Reached: 4},
		"stocked 1.00":     {To: Site{Kind: boxStore}, Reached: 2, Die: 6},
		"picked-over 0.33": {To: Site{Kind: supermarket}, Reached: 4},
	} {
		found, chance := leg.Sooner()
		want(t, fmt.Sprint(leg), fmt.Sprintf("%s %.2f", found, chance), sooner)
	}
}

func TestLuckCountsEachDieForWhomeverItHelps(t *testing.T) {
	var luck Luck
	for _, roll := range []rules.Roll{
		{For: "travel", Faces: []int{1, 2}, AtMost: 3},
		{For: "foe", Faces: []int{4, 5, 6}, AtMost: 3},
		{For: "shot", Faces: []int{5}, AtLeast: 5},
		{For: "contact", Faces: []int{1}},
	} {
		luck.count(roll)
	}
	want(t, "dice, and kind ones", [2]int{luck.Dice, luck.Kind}, [2]int{6, 6})
	want(t, "expected, in sixths", math.Round(6*luck.Expected), 17)
	want(t, "luckier than 99%", luck.Percentile() > 0.99, true)
}

func TestEncountersLeaveTheFixedTablesAlone(t *testing.T) {
	encounters := append(append([]dilemma{}, roadEncounters...), siteEncounters...)
	want(t, "at least 24", len(encounters) >= 24, true)
	for _, encounter := range encounters {
		costly := false
		for _, w := range encounter.ways {
			for _, e := range []effect{w.effect, w.good, w.bad} {
				want(t, encounter.id+" keeps the clock and the errands", e.hours == 0 && e.errand == "" && e.then == "" && !w.fights(), true)
				costly = costly || e.wounds > 0 || e.fear > 0 || e.lacking(&Day{}) != ""
			}
		}
		want(t, encounter.id+" costs something", costly, true)
	}
}
