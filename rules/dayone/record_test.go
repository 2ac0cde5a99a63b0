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
	encounters := 0
	for _, s := range blankDay().storylines().All() {
		if !isEncounter(s) {
			continue
		}
		encounters++
		costly := false
		for _, e := range s.Scenes[0].Effects() {
			want(t, string(s.ID)+" keeps the clock and the errands", e.Name == "hours" || e.Name == "errand", false)
			harms := (e.Name == "wounds" || e.Name == "fear") && e.Args[0][0] == '+'
			costly = costly || harms || e.Name == "costs"
		}
		want(t, string(s.ID)+" costs something", costly, true)
	}
	want(t, "at least 12", encounters >= 12, true)
}
