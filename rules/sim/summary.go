package sim

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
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
	facts := last.View.Facts()
	decisions, _ := last.Facts.Get("decisions").(rules.Number)
	s.Runs++
	s.Endings[last.Detail]++
	s.decisions = append(s.decisions, int(decisions))
	survived := last.Detail != "dead"
	if survived && (s.FewestSurvived == 0 || int(decisions) < s.FewestSurvived) {
		s.FewestSurvived = int(decisions)
	}
	if camp, ok := last.View.(*campaign.Camp); ok {
		s.Campaign = cmp.Or(s.Campaign, &CampaignSummary{Defeats: map[campaign.Cause]int{}})
		s.Campaign.add(camp, events)
		return
	}
	if b, ok := last.View.(*board.Board); ok {
		s.Board = cmp.Or(s.Board, &BoardSummary{WinsByStart: make([]int, b.Racing)})
		s.Board.add(b, events)
		return
	}
	count := func(total *int, so bool) {
		if so {
			*total++
		}
	}
	count(&s.Bitten, facts.Get("bitten").Holds())
	count(&s.SawZombie, slices.ContainsFunc(events, func(e rules.Event) bool {
		return e.Facts.Get("contact") == rules.Word("zombies")
	}))
	count(&s.KnockedOut, slices.ContainsFunc(events, func(e rules.Event) bool { return e.Topic() == "crowd/out" }))
	count(&s.NobodyMissing, survived && !facts.Get("missing").Holds())
}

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

// A CampaignSummary counts runs, and the days of all of them together.
type CampaignSummary struct {
	DaysToWin Spread                 `json:"days_to_win"`
	Defeats   map[campaign.Cause]int `json:"defeats"`
	// These two count from the campaign's own first day.
	DeadOnFirstDay  int `json:"dead_on_first_day"`
	DeadInThreeDays int `json:"dead_within_three_days"`
	// AllyByDaySeven leaves out any whom the campaign began with.
	AllyByDaySeven int `json:"ally_by_day_seven"`
	Days           int `json:"days"`

	daysToWin []int
}

func (s *CampaignSummary) add(last *campaign.Camp, events []rules.Event) {
	began, _ := events[0].View.(*campaign.Camp)
	days := last.Day - began.Day
	s.Days += days
	switch last.Ending {
	case campaign.Won:
		s.daysToWin = append(s.daysToWin, last.Day)
	case campaign.Dead:
		s.Defeats[last.Cause]++
		if days <= 1 {
			s.DeadOnFirstDay++
		}
		if days <= 3 {
			s.DeadInThreeDays++
		}
	case campaign.Stayed:
	}
	if slices.ContainsFunc(events, func(e rules.Event) bool {
		camp, ok := e.View.(*campaign.Camp)
		return ok && camp.Day <= 7 && camp.Allies() > began.Allies()
	}) {
		s.AllyByDaySeven++
	}
}
