package dayone

import (
	"fmt"
	"strings"
	"testing"
)

func TestEveryCellOfD2(t *testing.T) {
	for _, row := range []struct {
		experience Experience
		elite      bool
		reaction   Reaction
		reps       [3]int // sedentary, active, peak
	}{
		{"none", false, "citizen", [3]int{3, 3, 4}},
		{"former", false, "survivor", [3]int{3, 3, 3}},
		{"police", false, "police", [3]int{3, 4, 4}},
		{"military", false, "army", [3]int{3, 4, 4}},
		{"police", true, "police", [3]int{4, 5, 5}},
		{"military", true, "army", [3]int{4, 5, 5}},
	} {
		for i, fitness := range []Fitness{"sedentary", "active", "peak"} {
			tb := sit(t, func(a *Answers) { a.Experience, a.Elite, a.Fitness = row.experience, row.elite, fitness })
			cell := fmt.Sprint(row.experience, " ", row.elite, " ", fitness)
			want(t, cell, tb.Rep, row.reps[i])
			want(t, cell, tb.Reaction, row.reaction)
		}
	}
}

func TestFoodIsAUnitEachOrHalfRoundedUp(t *testing.T) {
	for _, c := range []struct {
		children       int
		partner        Whereabouts
		plenty, little int
	}{{0, "", 1, 1}, {0, "home", 2, 1}, {1, "home", 3, 2}, {2, "home", 4, 2}, {8, "", 9, 5}} {
		for fair, units := range map[bool]int{true: c.plenty, false: c.little} {
			tb := sit(t, func(a *Answers) {
				a.Partner, a.Food, a.Other, a.Pet = c.partner, fair, "friend", "dog"
				for range c.children {
					a.Children = append(a.Children, beganAtHome)
				}
			})
			want(t, fmt.Sprint(c, fair), tb.Larder[food], units)
		}
	}
}

func TestATankHoldsItsBashValueInProportion(t *testing.T) {
	for kind, bash := range map[Transport]float64{"motorcycle": 2, "atv": 2, "car": 4, "truck": 5, "rv": 6, "transit": 0, "none": 0} {
		for quarters := range 5 {
			tb := sit(t, func(a *Answers) { a.Transport, a.Tank = kind, quarters })
			want(t, fmt.Sprint(kind, quarters), float64(tb.Vehicle.Drives)/4, bash*float64(quarters)/4)
			want(t, "can drive", tb.offers("go:bank:drive"), bash > 0 && quarters > 0)
		}
	}
}

func TestWhatIsAtHomeIsHadOnlyAtHome(t *testing.T) {
	tb := sit(t, func(a *Answers) { a.Stored, a.Rounds, a.Medicine = []Weapon{shotgun}, 6, true })
	want(t, "armed in the street", tb.hasGun() || tb.Pack[rounds]+tb.Pack[medicine]+tb.Pack[food] > 0, false)
	tb.reach(Site{Kind: home}, 1)
	want(t, "armed at home", tb.loadedGun(), true)
	want(t, "medicine", tb.Pack[medicine], 1)
}

func TestBadAnswersAreNamed(t *testing.T) {
	for says, change := range map[string]func(*Answers){
		`area: "moon"`:   func(a *Answers) { a.Area = "moon" },
		"children: 9":    func(a *Answers) { a.Children = make([]Whereabouts, 9) },
		"tank: -1":       func(a *Answers) { a.Tank = -1 },
		"elite: only":    func(a *Answers) { a.Elite = true },
		"start: someone": func(a *Answers) { a.Start, a.Job = startAtWork, noJob },
	} {
		answers := DefaultAnswers()
		change(&answers)
		if err := answers.Check(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

// one counts something as 1 if it is so, which keeps a table of expectations short.
func one(so bool) int {
	if so {
		return 1
	}
	return 0
}
