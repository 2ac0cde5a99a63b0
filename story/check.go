package story

import (
	"cmp"
	"context"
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
	// Problems would reach a player as missing or wrong text, or are text that no player can reach.
	Problems []string
	// Passages and Words count the story. Labels, options and lists are left out.
	Passages, Words int
	// Unseen lists the passages that no run showed, and MostShown the ones that most runs did.
	Unseen, MostShown []string
	// Repeats lists the topics that had to tell a passage twice in one run, and RunsWithRepeats counts those runs.
	Repeats         []string
	RunsWithRepeats int
	// FewestWords is the least story in any run that the player survived; FourStops is the range for survivors of four trips.
	FewestWords int
	FourStops   [2]int
}

// Check looks for holes in the prose: first by reading it, then by playing
// this many runs of different survivors.
func (l *Library) Check(runs int) (Report, error) {
	a := auditor{problems: map[string]bool{}, shown: map[*script.Passage]int{}, facts: map[string]bool{}, repeats: map[string]int{}}
	for run := 1; run <= runs; run++ {
		if err := a.play(l, run); err != nil {
			return Report{}, fmt.Errorf("run %d: %w", run, err)
		}
	}
	(&narrator{script: l.script, audit: &a}).rulebook(true)
	(&narrator{script: l.script, audit: &a}).rulebook(false)
	vocabulary := dayone.Speak()
	l.proofread(&a, vocabulary)

	report, told := a.report, l.told(vocabulary)
	slices.SortStableFunc(told, func(x, y *script.Passage) int { return cmp.Compare(a.shown[y], a.shown[x]) })
	for i, passage := range told {
		report.Passages++
		report.Words += passage.Words()
		if a.shown[passage] == 0 {
			report.Unseen = append(report.Unseen, fmt.Sprintf("%s: %s", passage.At, passage.ID))
		} else if i < 10 {
			report.MostShown = append(report.MostShown, fmt.Sprintf("%s: %s, %d times", passage.At, passage.ID, a.shown[passage]))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(a.repeats)) {
		report.Repeats = append(report.Repeats, fmt.Sprintf("%s, %d times", id, a.repeats[id]))
	}
	report.Problems = slices.Sorted(maps.Keys(a.problems))
	return report, nil
}

type auditor struct {
	report   Report
	problems map[string]bool
	shown    map[*script.Passage]int
	facts    map[string]bool // every name that any event or choice stated
	repeats  map[string]int
	previous *Run
	repeated bool // in the run being played
}

func (a *auditor) found(topic string, passage *script.Passage, facts rules.Facts) {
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

func (a *auditor) toldAgain(passage *script.Passage) {
	a.repeats[passage.ID]++
	a.repeated = true
}

// play takes turns among the three bots and one that wanders all over town.
func (a *auditor) play(l *Library, number int) error {
	policy := []sim.Policy{sim.Careful, sim.Careful, sim.Reckless, sim.Random}[number%4]
	setup, err := sim.Trial{Policy: policy, Seed: "check"}.Setup(number)
	if err != nil {
		return err
	}
	if number%4 == 0 {
		setup.Bot = sim.Wanderer(setup.Bot, setup.Seed.Derive("wanderer"))
	}
	a.repeated = false
	run, page, err := l.start(Survivor{Answers: setup.Answers}, NewOutbreak(setup.Seed), narrator{audit: a})
	words := 0
	for err == nil {
		run.Sheet()
		run.Town()
		for _, paragraph := range page.Paragraphs {
			words += len(strings.Fields(run.Cast.Plain(paragraph.Text)))
		}
		if run.Game.Over() {
			a.count(run, words)
			a.share(run)
			_, err = run.lookBack(context.Background(), 1)
			return err
		}
		var choice rules.Choice
		if choice, err = sim.Decide(run.Game, setup.Bot); err == nil {
			page, err = run.Choose(choice.ID)
		}
	}
	return err
}

// share asks for the words that others see, beside the run before.
func (a *auditor) share(run *Run) {
	run.Summary()
	run.Compare(cmp.Or(a.previous, run))
	returns := Returns{}
	for question, answer := range run.Votes() {
		returns[question] = map[string]int{answer: Quorum}
	}
	run.Polls(returns)
	a.previous = run
}

func (a *auditor) count(run *Run, words int) {
	r := &a.report
	if a.repeated {
		r.RunsWithRepeats++
	}
	if day, _ := run.view().(*dayone.Day); day.Ending != "dead" {
		r.FewestWords = min(cmp.Or(r.FewestWords, words), words)
		if len(day.Route) == 4 {
			r.FourStops = [2]int{min(cmp.Or(r.FourStops[0], words), words), max(r.FourStops[1], words)}
		}
	}
}

func (l *Library) passages() []*script.Passage {
	all := slices.Concat(slices.Collect(maps.Values(l.script))...)
	slices.SortFunc(all, func(a, b *script.Passage) int {
		return cmp.Or(strings.Compare(a.At.File, b.At.File), cmp.Compare(a.At.Line, b.At.Line))
	})
	return all
}

// storyTopics is the events' topics, and every topic that their passages include.
func (l *Library) storyTopics(vocabulary dayone.Vocabulary) []string {
	topics := slices.Clone(vocabulary.Events)
	for i := 0; i < len(topics); i++ {
		for _, passage := range l.script[topics[i]] {
			for token := range passage.Tokens {
				if token.Include != "" && !slices.Contains(topics, token.Include) {
					topics = append(topics, token.Include)
				}
			}
		}
	}
	return topics
}

// told is the passages that have story in them.
func (l *Library) told(vocabulary dayone.Vocabulary) []*script.Passage {
	topics := l.storyTopics(vocabulary)
	return slices.DeleteFunc(l.passages(), func(p *script.Passage) bool { return p.Words() == 0 || !slices.Contains(topics, p.Topic) })
}
