package dayone

import (
	"fmt"
	"math"
	"testing"

	"dayone/rules"
)

func arrival(t *testing.T, area Area, rep, clock int, how string, faces ...int) int {
	t.Helper()
	tb := sit(t, func(a *Answers) { a.Area = area })
	tb.Rep, tb.Clock = rep, clock
	tb.do(moveOn{}).script("travel", faces...).choose(rules.ChoiceID("go:bank:" + how))
	want[rules.Value](t, "the event's arrival", tb.event("travel").Facts.Get("arrival"), rules.Number(tb.Clock))
	return tb.Clock
}

func TestEveryCellOfD7(t *testing.T) {
	for _, c := range []struct {
		faces                 []int
		foot, early, lateOnes int // by vehicle: due under Rep, and due at or over it
	}{
		{[]int{2, 3}, 0, 0, 0},
		{[]int{3, 4}, 1, 0, 1},
		{[]int{6, 1}, 1, 0, 1},
		{[]int{4, 5}, 2, 1, 1},
	} {
		for clock := range 6 {
			due, byVehicle := clock+1, c.lateOnes
			if due < 3 {
				byVehicle = c.early
			}
			want(t, fmt.Sprint("walk ", c.faces, clock), arrival(t, urban, 3, clock, "walk", c.faces...), due+c.foot)
			want(t, fmt.Sprint("drive ", c.faces, clock), arrival(t, urban, 3, clock, "drive", c.faces...), due+byVehicle)
		}
	}
}

func TestTrafficIsDoublesAtOrUnderTheEncounterRating(t *testing.T) {
	for area, rating := range map[Area]int{"urban": 5, "suburban": 3, "rural": 1} {
		for face := 1; face <= 6; face++ {
			// At Rep 6 both dice pass, so traffic is the only delay.
			want(t, fmt.Sprint(area, face), arrival(t, area, 6, 0, "drive", face, face), 1+one(face <= rating))
			want(t, "on foot", arrival(t, area, 6, 0, "walk", face, face), 1)
		}
	}
}

func TestTheWorkedExamples(t *testing.T) {
	want(t, "clock 1, no passes, by vehicle", arrival(t, suburban, 3, 1, "drive", 5, 6), 3)
	want(t, "clock 1, no passes, on foot", arrival(t, suburban, 3, 1, "walk", 5, 6), 4)
	want(t, "urban, Rep 3, clock 2, 4 and 4", arrival(t, urban, 3, 2, "drive", 4, 4), 5)
}

func TestTheOddsShownAreTheExactTable(t *testing.T) {
	columns := []struct {
		area  Area
		clock int
		how   string
	}{{urban, 0, "walk"}, {urban, 0, "drive"}, {urban, 4, "drive"}, {suburban, 0, "drive"}, {rural, 4, "drive"}}
	for rep, row := range map[int][5][3]int{
		3: {{9, 18, 9}, {24, 10, 2}, {6, 28, 2}, {24, 12, 0}, {8, 28, 0}},
		4: {{16, 16, 4}, {28, 7, 1}, {12, 23, 1}, {29, 7, 0}, {15, 21, 0}},
		5: {{25, 10, 1}, {30, 6, 0}, {20, 16, 0}, {32, 4, 0}, {24, 12, 0}},
	} {
		for i, c := range columns {
			tb := sit(t, func(a *Answers) { a.Area = c.area })
			tb.Rep, tb.Clock = rep, c.clock
			odds := tb.do(moveOn{}).choice(rules.ChoiceID("go:bank:" + c.how)).Odds
			var shown, played [3]int
			for delay, tone := range []rules.Tone{rules.Good, rules.Mixed, rules.Bad} {
				shown[delay] = int(math.Round(36 * odds.Of(tone)))
			}
			for throw := range 36 {
				played[arrival(t, c.area, rep, c.clock, c.how, throw/6+1, throw%6+1)-c.clock-1]++
			}
			want(t, fmt.Sprint("shown, Rep ", rep, c), shown, row[i])
			want(t, fmt.Sprint("played, Rep ", rep, c), played, row[i])
		}
	}
}

func TestADriveBurnsFuelAndAWalkLeavesTheVehicleBehind(t *testing.T) {
	tb := sit(t).planning().choose("go:bank:drive")
	want(t, "drives left of 8", tb.Vehicle.Drives, 7)
	tb.do(moveOn{}).choose("go:gas:walk").do(moveOn{})
	want(t, "can drive", tb.offers("go:store:drive"), false)
	want(t, "can fetch it", tb.offers("go:vehicle:walk"), true)
	want(t, "can try a site again", tb.offers("go:bank") || tb.offers("go:gas"), false)
}

func TestWorkIsArrivalOneWithNoRollForSomeoneThere(t *testing.T) {
	tb := sit(t, func(a *Answers) { a.Start = startAtWork }).script("activation", noMoreContacts...).choose("go:workplace:stay")
	want(t, "clock", tb.Clock, 1)
	want(t, "travel rolls", len(tb.rolled("travel")), 0)
	want(t, "contact rolls", len(tb.rolled("contact")), 1)
}

func TestTheDayPartMovesOnAtFiveAndEight(t *testing.T) {
	for began, parts := range map[DayPart][4]DayPart{
		"day": {"day", "evening", "evening", "night"}, "evening": {"evening", "night", "night", "night"}, "night": {"night", "night", "night", "night"},
	} {
		for i, clock := range []int{4, 5, 7, 8} {
			day := Day{Answers: &Answers{DayPart: began}, Clock: clock}
			want(t, fmt.Sprint(began, clock), day.DayPart(), parts[i])
		}
	}
}

func TestTwoPlayersMeetTheSameWorldAtTheSamePlaceAndHour(t *testing.T) {
	first, second := sit(t), sit(t, family)
	first.planning()
	second.meetCrowd(5, "push")
	first.Clock = second.Clock
	for _, tb := range []*table{first, second} {
		tb.script("activation", noMoreContacts...).do(moveOn{}).choose("go:store:drive")
	}
	for _, purpose := range []string{"travel", "contact", "how-many", "crowd"} {
		want(t, purpose, fmt.Sprint(second.rolled(purpose)), fmt.Sprint(first.rolled(purpose)))
	}
}
