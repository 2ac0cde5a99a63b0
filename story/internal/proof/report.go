package proof

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/script"
)

// A Report is what was found in one book.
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

// mostShownListed is how many passages a report lists as shown most often.
const mostShownListed = 10

// Finish proofreads the book against all that its rules can say, and sums up what reading and play have found.
func (r *Reader) Finish(vocabulary rules.Vocabulary) Report {
	story := r.storyTopics(vocabulary)
	r.proofread(vocabulary, story)

	report := r.Report
	told := slices.DeleteFunc(Passages(r.book.Script), func(p *script.Passage) bool { return p.Words() == 0 || !story[p.Topic] })
	slices.SortStableFunc(told, func(a, b *script.Passage) int { return cmp.Compare(r.shown[b], r.shown[a]) })
	for i, passage := range told {
		report.Passages++
		report.Words += passage.Words()
		if r.shown[passage] == 0 {
			report.Unseen = append(report.Unseen, fmt.Sprintf("%s: %s", passage.At, passage.ID))
		} else if i < mostShownListed {
			report.MostShown = append(report.MostShown, fmt.Sprintf("%s: %s, %d times", passage.At, passage.ID, r.shown[passage]))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(r.repeats)) {
		report.Repeats = append(report.Repeats, fmt.Sprintf("%s, %d times", id, r.repeats[id]))
	}
	report.Problems = slices.Sorted(maps.Keys(r.problems))
	return report
}
