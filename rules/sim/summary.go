package sim

import (
	"slices"

	"dayone/rules"
)

// A Summary counts what happened over many runs.
type Summary struct {
	Runs      int            `json:"runs"`
	Endings   map[string]int `json:"endings"`
	Decisions Spread         `json:"decisions"`
	// FewestSurvived is the fewest decisions in any run that the player survived.
	FewestSurvived int `json:"fewest_decisions_survived"`

	// These count runs, each once. Bitten includes those whom the bite killed.
	Bitten     int `json:"bitten"`
	KnockedOut int `json:"knocked_out"`
	// SawZombie leaves out the opening and the last act, which always show one.
	SawZombie int `json:"saw_zombie"`
	// NobodyMissing counts survivors whose people are all accounted for.
	NobodyMissing int `json:"nobody_missing"`

	// Campaign is set for one, and the counts above are then left at nothing.
	Campaign *CampaignSummary `json:"campaign,omitempty"`

	// Board is set for a game on one.
	Board *BoardSummary `json:"board,omitempty"`

	decisions []int
}

// A Spread is the range of a count.
type Spread struct {
	Min    int     `json:"min"`
	Median int     `json:"median"`
	Mean   float64 `json:"mean"`
	Max    int     `json:"max"`
}

// add counts one whole run from its events, the last of which is its end.
func (s *Summary) add(events []rules.Event) {
	if s.Endings == nil {
		s.Endings = map[string]int{}
	}
	last := events[len(events)-1]
	decisions, _ := last.Facts.Get("decisions").(rules.Number)
	s.Runs++
	s.Endings[last.Detail]++
	s.decisions = append(s.decisions, int(decisions))
	if survived(last) && (s.FewestSurvived == 0 || int(decisions) < s.FewestSurvived) {
		s.FewestSurvived = int(decisions)
	}
	modeShowing(last.View).count(s, events)
}

// survived reports whether the player is alive after the last event of a run.
func survived(last rules.Event) bool { return last.Detail != "dead" }

// close works out the spreads, once every run has been added.
func (s *Summary) close() {
	s.Decisions = spreadOf(s.decisions)
	if s.Board != nil {
		s.Board.Turns, s.Board.Clicks = spreadOf(s.Board.turns), spreadOf(s.Board.clicks)
	}
	if s.Campaign != nil {
		s.Campaign.DaysToWin = spreadOf(s.Campaign.daysToWin)
	}
}

func spreadOf(counts []int) Spread {
	if len(counts) == 0 {
		return Spread{}
	}
	slices.Sort(counts)
	total := 0
	for _, n := range counts {
		total += n
	}
	return Spread{Min: counts[0], Median: counts[len(counts)/2], Max: counts[len(counts)-1], Mean: float64(total) / float64(len(counts))}
}
