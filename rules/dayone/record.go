package dayone

import (
	"math"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

// A Leg is one trip of the day, and what came of it.
type Leg struct {
	To      Site `json:"to"`
	Driven  bool `json:"driven,omitempty"`
	Due     int  `json:"due"`
	Arrival int  `json:"arrival"`
	Traffic bool `json:"traffic,omitempty"`

	// The rest is set if the objective was reached: at what hour, with what die, and what it held.
	Reached int    `json:"reached,omitempty"`
	Die     int    `json:"die,omitempty"`
	Found   string `json:"found,omitempty"`
}

// Sooner is what D14 would have given an hour earlier. If that hour rolls a
// die and this one did not, it is the better result, with its chance.
func (l Leg) Sooner() (found string, chance float64) {
	row := objectives[l.To.row()]
	if l.Reached < 2 || row == nil {
		return "", 0
	}
	cell := column(row, l.Reached-1)
	if cell.on > 0 && l.Die == 0 {
		return string(cell.hit), dice.AtMost(cell.on)
	}
	return string(cell.read(l.Die)), 1
}

func (d *Day) recordObjective(r result, die int) {
	if last := len(d.Route) - 1; last >= 0 {
		leg := &d.Route[last]
		leg.Reached = d.Clock
		leg.Die = die
		leg.Found = string(r)
	}
}

// Luck compares the dice that fell the player's way with what was to be expected.
type Luck struct {
	Dice     int     `json:"dice"`
	Kind     int     `json:"kind"`
	Expected float64 `json:"expected"`
	Variance float64 `json:"variance"`
}

// count takes any roll that has a target. Meeting it is good news, except in these.
func (l *Luck) count(roll rules.Roll) {
	if roll.AtMost == 0 && roll.AtLeast == 0 || roll.For == "witness" {
		return
	}
	limit, lowIsKind := roll.AtMost, roll.For != "foe" && roll.For != "victim"
	if roll.AtLeast > 0 {
		limit, lowIsKind = roll.AtLeast-1, false
	}
	n, kind, p := len(roll.Faces), dice.Count(roll.Faces, limit), dice.AtMost(limit)
	if !lowIsKind {
		kind, p = n-kind, 1-p
	}
	l.Dice += n
	l.Kind += kind
	l.Expected += float64(n) * p
	l.Variance += float64(n) * p * (1 - p)
}

// Percentile is the share of days with worse dice, by the normal approximation.
func (l Luck) Percentile() float64 {
	if l.Variance == 0 {
		return 0.5
	}
	return (1 + math.Erf((float64(l.Kind)-l.Expected)/math.Sqrt(2*l.Variance))) / 2
}

// A Stay is the time that passed at one place before the player went on.
type Stay struct {
	// Lost counts the hours that bought nothing, and Waited those that the player chose to spend at home.
	Lost, Waited int
}

// Stays lists the time spent where the day began, and then at the end of each leg.
// With the legs themselves, they account for every hour of the day.
func (d *Day) Stays() []Stay {
	var stays []Stay
	arrived := 0
	for _, leg := range d.Route {
		setOut := leg.Due - 1
		stays = append(stays, d.stayBetween(arrived, setOut))
		arrived = leg.Arrival
	}
	return append(stays, d.stayBetween(arrived, d.Clock))
}

func (d *Day) stayBetween(arrived, left int) Stay {
	var stay Stay
	for hour := arrived + 1; hour <= left; hour++ {
		if slices.Contains(d.Lost, hour) {
			stay.Lost++
		} else {
			stay.Waited++
		}
	}
	return stay
}

// StayedAtWork reports whether the first leg was no journey, because the player was at work already (DH2).
func (d *Day) StayedAtWork() bool { return d.did("stayed-at-work") }

// ExpectedHome reports whether any of the household was left to make their own way home.
func (d *Day) ExpectedHome() bool {
	return d.anyone(func(p Person) bool { return p.Site.Kind != "" && p.Housemate && !d.Fetched(p.ID) })
}
