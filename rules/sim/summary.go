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

	decisions []int
}

// A Spread is the range of a count.
type Spread struct {
	Min    int     `json:"min"`
	Median int     `json:"median"`
	Mean   float64 `json:"mean"`
	Max    int     `json:"max"`
}

// Add counts one whole run from its events, the last of which is its end.
func (s *Summary) Add(events []rules.Event) {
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

// Close works out the spread of decisions, once every run has been added.
func (s *Summary) Close() {
	if s.Runs == 0 {
		return
	}
	slices.Sort(s.decisions)
	total := 0
	for _, n := range s.decisions {
		total += n
	}
	s.Decisions = Spread{
		Min: s.decisions[0], Median: s.decisions[s.Runs/2], Max: s.decisions[s.Runs-1],
		Mean: float64(total) / float64(s.Runs),
	}
}
