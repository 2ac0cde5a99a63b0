package firstday

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/script"
	"dayone/rules/sim"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
	"dayone/story/internal/proof"
)

// Audit takes turns among the three bots and one that wanders all over town. One run in five has friends to cross paths with.
func (p *Presenter) Audit(reader *proof.Reader, runs int, rehearse presenter.Rehearse) error {
	p.checkEncountersAreRecalled(reader)
	p.checkCostlyChoicesAreNamed(reader)
	var previous presenter.Telling
	return reader.Play(runs, func(number int) error {
		seen := map[*script.Passage]bool{}
		reader.OnTold = func(passage *script.Passage, _ rules.Facts) {
			if seen[passage] {
				reader.Repeated(passage)
			}
			seen[passage] = true
		}
		policy, course := auditBot(number)
		friends := 0
		if number%5 == 0 {
			friends = dayone.MostVisitors
		}
		run, err := rehearse(sim.Trial{Policy: policy, Seed: "check", Friends: friends}, number, course)
		if err != nil {
			return err
		}
		reader.OnTold = nil
		measureLength(&reader.Report, run)
		err = p.showAfterward(run.Telling, cmp.Or(previous, run.Telling))
		previous = run.Telling
		return err
	})
}

func auditBot(number int) (sim.Policy, presenter.Course) {
	switch number % 4 {
	case 0:
		return sim.Careful, presenter.Wandering
	case 1:
		return sim.Careful, presenter.Planned
	case 2:
		return sim.Reckless, presenter.Planned
	}
	return sim.Random, presenter.Planned
}

// measureLength notes how much a survivor had to read.
func measureLength(report *proof.Report, run presenter.Rehearsal) {
	day := dayOf(run.View)
	if !survived(day) {
		return
	}
	report.FewestWords = min(cmp.Or(report.FewestWords, run.Words), run.Words)
	if len(day.Route) == 4 {
		report.FourStops[0] = min(cmp.Or(report.FourStops[0], run.Words), run.Words)
		report.FourStops[1] = max(report.FourStops[1], run.Words)
	}
}

// showAfterward asks for every word that comes after a day's ending.
func (p *Presenter) showAfterward(run, rival presenter.Telling) error {
	p.Compare(run, rival)
	p.Crossings(run)
	returns := pages.Returns{}
	for question, answer := range p.Votes(run.View) {
		returns[question] = map[string]int{answer: pages.Quorum}
	}
	p.Polls(run.Narrator, run.View, returns)
	_, err := p.LookBack(context.Background(), run.Narrator, run.View, 1)
	return err
}

// checkEncountersAreRecalled finds any deed of one of the game's own encounters that no look back could mention.
func (p *Presenter) checkEncountersAreRecalled(reader *proof.Reader) {
	for _, deed := range dayone.Speak().Encounters {
		if !slices.ContainsFunc(p.book.Script["look-back/encounter"], func(passage *script.Passage) bool { return recalls(passage, deed) }) {
			reader.Problemf("no look-back/encounter passage recalls %q", deed)
		}
	}
}

// recalls reports whether a passage asks for a deed, or for one of its outcomes.
func recalls(passage *script.Passage, deed string) bool {
	isTheDeed := func(value string) bool { return value == deed || strings.HasPrefix(value, deed+"/") }
	return slices.ContainsFunc(passage.When, func(c rules.Condition) bool {
		return c.Fact == "did" && !c.Not && slices.ContainsFunc(c.Values, isTheDeed)
	})
}

// checkCostlyChoicesAreNamed finds any weighed choice that lacks a passage which the story may call for.
func (p *Presenter) checkCostlyChoicesAreNamed(reader *proof.Reader) {
	words := p.Vocabulary().Words
	for _, needs := range []struct{ fact, topic string }{
		{"costliest", "ending/title"}, {"costliest", "look-back/choice"}, {"wrong", "wrong/seen"}, {"wrong", "wrong/said"},
	} {
		for _, name := range words[needs.fact] {
			facts := rules.Facts{rules.Is(needs.fact, name), rules.Is("choice", name), rules.Who("whom", dayone.You)}
			namesIt := func(passage *script.Passage) bool { return passage.Fit(facts.Get) > 0 }
			if !slices.ContainsFunc(p.book.Script[needs.topic], namesIt) {
				reader.Problemf("no %s passage names the costly choice %q", needs.topic, name)
			}
		}
	}
}
