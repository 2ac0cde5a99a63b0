package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/script"
)

// A Report is what Check found in one book: Day One's, or the campaign's.
type Report struct {
	Book string
	Runs int
	// Problems would reach a player as missing or wrong text, or are text that no player can reach.
	Problems []string
	// Passages and Words count the story. Labels, options and lists are left out.
	Passages, Words int
	// Unseen lists the passages that no run showed, and MostShown the ones that most runs did.
	Unseen, MostShown []string
	// Repeats lists the passages told twice in one Day One, or within five days of a Story campaign, and RunsWithRepeats counts those runs.
	Repeats         []string
	RunsWithRepeats int

	// FewestWords is the least story in any Day One that the player survived; FourStops is the range for survivors of four trips.
	FewestWords int
	FourStops   [2]int
	// These are the shares of the passages shown in so many days of a Story campaign that had been shown before.
	RepeatsInTenDays, RepeatsInThirtyDays float64
}

// Check looks for holes in the prose of a mode's book: first by reading it, then by playing this many runs of different survivors.
func (l *Library) Check(mode Mode, runs int) (Report, error) {
	b := modes[mode].book
	a := l.auditor(l.books[b])
	if b == campaignBook {
		return a.check(string(b), runs, a.playCampaign, campaign.Speak(), campaign.Rulebook())
	}
	return a.check(string(b), runs, a.playFirstDay, dayone.Speak(), dayone.Rulebook())
}

// CheckScenario is Check for a scenario's own words, and the board's.
func (l *Library) CheckScenario(s *Scenario, runs int) (Report, error) {
	a := l.auditor(s.script)
	vocabulary, _ := board.Speak(s.Rules)
	return a.check(s.Rules.ID, runs, a.playBoard(s), vocabulary, board.Rulebook())
}

func (l *Library) auditor(book script.Script) *auditor {
	return &auditor{library: l, script: book, problems: map[string]bool{}, shown: map[*script.Passage]int{}, facts: map[string]bool{}, repeats: map[string]int{}}
}

func (a *auditor) check(name string, runs int, play func(number int) error, vocabulary rules.Vocabulary, chapters []rules.Chapter) (Report, error) {
	for run := 1; run <= runs; run++ {
		a.repeated = false
		if err := play(run); err != nil {
			return Report{}, fmt.Errorf("%s, run %d: %w", name, run, err)
		}
		if a.repeated {
			a.report.RunsWithRepeats++
		}
	}
	for _, spoil := range []bool{true, false} {
		(&narrator{script: a.script, audit: a}).rulebook(chapters, spoil)
	}
	a.proofread(vocabulary)
	a.report.Book, a.report.Runs = name, runs
	return a.sumUp(vocabulary), nil
}

type auditor struct {
	library  *Library
	script   script.Script
	report   Report
	problems map[string]bool
	shown    map[*script.Passage]int
	facts    map[string]bool // every name that any event or choice stated
	repeats  map[string]int
	repeated bool // in the run being played
	// told hears of each passage with words of its own, as it is told.
	told     func(*script.Passage, rules.Facts)
	previous *Run
	tellings [2]struct{ all, again int }
}

func (a *auditor) found(topic string, passage *script.Passage, facts rules.Facts) {
	if passage == nil {
		a.problems[fmt.Sprintf("no passage fits %q in some runs", topic)] = true
		return
	}
	if a.shown[passage]++; a.shown[passage] == 1 {
		for name := range facts.Names {
			a.facts[name] = true
		}
	}
}

func (a *auditor) toldAgain(passage *script.Passage) {
	a.repeats[passage.ID]++
	a.repeated = true
}

func (a *auditor) sumUp(vocabulary rules.Vocabulary) Report {
	report, topics := a.report, storyTopics(a.script, vocabulary)
	told := slices.DeleteFunc(passagesOf(a.script), func(p *script.Passage) bool { return p.Words() == 0 || !slices.Contains(topics, p.Topic) })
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
	return report
}
