package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/sim"
	"dayone/story/internal/script"
)

// A Report is what Check found.
type Report struct {
	// Problems would reach a player as missing or wrong text.
	Problems        []string
	Passages, Words int
	// Unseen lists the passages that no run showed.
	Unseen []string
}

// Check looks for holes in the prose: first by reading it, then by playing
// this many runs, with every bot and every kind of survivor.
func (l *Library) Check(runs int) (Report, error) {
	a := auditor{problems: map[string]bool{}, shown: map[*script.Passage]int{}, facts: map[string]bool{}}
	l.checkDilemmas(&a)
	for run := 1; run <= runs; run++ {
		setup, err := sim.Trial{Policy: sim.Careful, Seed: "check"}.Setup(run)
		if err != nil {
			return Report{}, err
		}
		setup.Bot = sim.Wanderer(setup.Bot, setup.Seed.Derive("wanderer"))
		if err := l.play(setup, narrator{audit: a.hear}); err != nil {
			return Report{}, fmt.Errorf("run %d: %w", run, err)
		}
	}
	var report Report
	for _, passage := range l.passages() {
		l.checkReferences(&a, passage)
		report.Passages++
		report.Words += passage.Words()
		if a.shown[passage] == 0 {
			report.Unseen = append(report.Unseen, fmt.Sprintf("%s: %s", passage.At, passage.ID))
		}
	}
	report.Problems = slices.Sorted(maps.Keys(a.problems))
	return report, nil
}

type auditor struct {
	problems map[string]bool
	shown    map[*script.Passage]int
	facts    map[string]bool // every name that any event or choice stated
}

func (a *auditor) hear(topic string, passage *script.Passage, facts rules.Facts) {
	if passage == nil {
		a.problems[fmt.Sprintf("no passage fits %q in some runs", topic)] = true
		return
	}
	if a.shown[passage]++; a.shown[passage] == 1 {
		for _, fact := range facts {
			a.facts[fact.Name] = true
		}
	}
}

func (l *Library) play(setup sim.Setup, n narrator) error {
	run, _, err := l.start(Survivor{Answers: setup.Answers}, setup.Seed, n)
	for err == nil && !run.Game.Over() {
		var choice rules.Choice
		if choice, err = sim.Decide(run.Game, setup.Bot); err == nil {
			_, err = run.Choose(choice.ID)
			run.Sheet()
		}
	}
	return err
}

func (l *Library) passages() []*script.Passage {
	all := slices.Concat(slices.Collect(maps.Values(l.script))...)
	slices.SortFunc(all, func(a, b *script.Passage) int {
		return cmp.Or(strings.Compare(a.At.File, b.At.File), cmp.Compare(a.At.Line, b.At.Line))
	})
	return all
}

// checkDilemmas covers the outcomes that are too rare for a simulation to be sure of.
func (l *Library) checkDilemmas(a *auditor) {
	topics, choices := dayone.DilemmaTopics()
	for _, choice := range choices {
		topics = append(topics, "choice/"+choice)
	}
	for _, topic := range topics {
		if len(l.script[topic]) == 0 {
			a.problems[fmt.Sprintf("nothing is written for %q", topic)] = true
		}
	}
	for _, passage := range l.passages() {
		if strings.HasPrefix(passage.Topic, "dilemma/") && !slices.Contains(topics, passage.Topic) {
			a.problems[fmt.Sprintf("%s: no dilemma has the topic %q", passage.At, passage.Topic)] = true
		}
	}
}

func (l *Library) checkReferences(a *auditor, passage *script.Passage) {
	for _, condition := range passage.When {
		if !a.facts[condition.Fact] {
			a.problems[fmt.Sprintf("%s: unknown fact %q", passage.At, condition.Fact)] = true
		}
	}
	for token := range passage.Tokens {
		topic := token.Include
		if token.List != "" {
			topic = "list/" + token.List
		}
		if topic != "" && len(l.script[topic]) == 0 {
			a.problems[fmt.Sprintf("%s: nothing is written for %q", passage.At, topic)] = true
		}
	}
}
