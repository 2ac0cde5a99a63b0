package story

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/script"
	"dayone/rules/sim"
)

// playThrough asks for every word that a run could put on screen, and counts those of its story.
func (a *auditor) playThrough(trial sim.Trial, number int, wander bool) (run *Run, words int, err error) {
	setup, err := trial.Setup(number)
	if err != nil {
		return nil, 0, err
	}
	if wander {
		setup.Bot = sim.Wanderer(setup.Bot, setup.Seed.Derive("wanderer"))
	}
	run, page, err := a.library.rehearse(trial, setup, nil, a)
	for err == nil {
		run.Sheet()
		run.Town()
		run.Previously()
		run.Vitals()
		if len(page.Paragraphs) == 0 {
			a.problems[fmt.Sprintf("the page after %q can be empty", run.Cast.Plain(page.Chosen))] = true
		}
		for _, paragraph := range page.Paragraphs {
			words += len(strings.Fields(run.Cast.Plain(paragraph.Text)))
		}
		if run.Game.Over() {
			run.Summary()
			break
		}
		var choice rules.Choice
		if choice, err = sim.Decide(run.Game, setup.Bot); err == nil {
			page, err = run.Choose(choice.ID)
		}
	}
	return run, words, err
}

// playFirstDay takes turns among the three bots and one that wanders all over town.
func (a *auditor) playFirstDay(number int) error {
	seen := map[*script.Passage]bool{}
	a.told = func(passage *script.Passage, _ rules.Facts) {
		if seen[passage] {
			a.toldAgain(passage)
		}
		seen[passage] = true
	}
	policy := []sim.Policy{sim.Careful, sim.Careful, sim.Reckless, sim.Random}[number%4]
	run, words, err := a.playThrough(sim.Trial{Policy: policy, Seed: "check"}, number, number%4 == 0)
	if err != nil {
		return err
	}
	a.told = nil
	if day, _ := run.view().(*dayone.Day); day.Ending != "dead" {
		r := &a.report
		r.FewestWords = min(cmp.Or(r.FewestWords, words), words)
		if len(day.Route) == 4 {
			r.FourStops = [2]int{min(cmp.Or(r.FourStops[0], words), words), max(r.FourStops[1], words)}
		}
	}
	run.Compare(cmp.Or(a.previous, run))
	returns := Returns{}
	for question, answer := range run.Votes() {
		returns[question] = map[string]int{answer: quorum}
	}
	run.Polls(returns)
	a.previous = run
	_, err = run.lookBack(context.Background(), 1)
	return err
}

const daysWithoutRepeats = 5

// playCampaign measures repeats in the half of its runs that are Story played to a plan. The rest go looking for holes:
// they wander, start afresh, and play Classic.
func (a *auditor) playCampaign(number int) error {
	trial := sim.Trial{Policy: sim.Careful, Seed: "check", Campaign: campaign.Story, Archetype: campaign.Archetypes[number/2%len(campaign.Archetypes)]}
	planned := number%2 == 1
	if trial.Length = campaign.Apocalypse; number%10 > 6 {
		trial.Length = campaign.Outbreak
	}
	if number%6 == 5 || number%8 == 4 {
		trial.Policy = sim.Reckless
	}
	if number%3 == 0 {
		trial.FirstDay = sim.Random
	}
	if trial.Afresh = number%7 == 0; number%10 == 2 {
		trial.Campaign = campaign.Classic
	}
	lastTold, began := map[*script.Passage]int{}, -1
	a.told = func(passage *script.Passage, facts rules.Facts) {
		day, _ := facts.Get("day").(rules.Number)
		if began < 0 {
			began = int(day)
		}
		before, again := lastTold[passage]
		if lastTold[passage] = int(day); again && int(day)-before < daysWithoutRepeats {
			a.toldAgain(passage)
		}
		for i, days := range []int{10, 30} {
			if t := &a.tellings[i]; int(day)-began <= days {
				if t.all++; again {
					t.again++
				}
			}
		}
	}
	if !planned {
		a.told = nil
	}
	_, _, err := a.playThrough(trial, number, !planned && number%20 != 2)
	share := func(i int) float64 { return float64(a.tellings[i].again) / float64(max(a.tellings[i].all, 1)) }
	a.told, a.report.RepeatsInTenDays, a.report.RepeatsInThirtyDays = nil, share(0), share(1)
	return err
}

// playBoard takes turns between the careful bot and one that wanders, which also tries the settings.
func (a *auditor) playBoard(s *Scenario) func(number int) error {
	return func(number int) error {
		_, _, err := a.playThrough(sim.Trial{Policy: sim.Careful, Seed: "check", Scenario: s.Rules}, number, number%2 == 0)
		return err
	}
}
