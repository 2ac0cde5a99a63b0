package sim

import (
	"slices"

	"dayone/rules"
)

type dayOneMode struct{}

func (dayOneMode) plays(Trial) bool      { return true }
func (dayOneMode) shows(rules.View) bool { return true }
func (dayOneMode) name(Trial) string     { return "dayone" }
func (dayOneMode) batchSize() int        { return 256 }

func (dayOneMode) start(t Trial, setup Setup) (rules.Game, []rules.Event, error) {
	game, events, err := t.startFirstDay(setup)
	if err != nil {
		return nil, nil, err
	}
	if t.Skim {
		game.Skim()
	}
	return game, events, nil
}

func (dayOneMode) pick(p planner, view rules.View, open []rules.Choice) rules.ChoiceID {
	return dayOneBot{rand: p.rand, reckless: p.policy == Reckless}.Pick(view, open)
}

func (dayOneMode) count(s *Summary, events []rules.Event) {
	last := events[len(events)-1]
	facts := last.View.Facts()
	if facts.Get("bitten").Holds() {
		s.Bitten++
	}
	if slices.ContainsFunc(events, func(e rules.Event) bool { return e.Facts.Get("contact") == rules.Word("zombies") }) {
		s.SawZombie++
	}
	if slices.ContainsFunc(events, func(e rules.Event) bool { return e.Topic() == "crowd/out" }) {
		s.KnockedOut++
	}
	if survived(last) && !facts.Get("missing").Holds() {
		s.NobodyMissing++
	}
}
