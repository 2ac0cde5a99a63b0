package story

import (
	"cmp"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
)

// Votes are how one finished run answered each question that it met: where first, each encounter, and the ending.
type Votes map[string]string

// Returns count the votes of many runs, by question and then by answer.
type Returns map[string]map[string]int

// quorum is how many other players must have met a question before it is reported.
const quorum = 20

const (
	firstStop   = "first-stop"
	theEnding   = "ending"
	stayedPut   = "nowhere"
	mostAnswers = 4
)

// Votes has none until the run is over.
func (r *Run) Votes() Votes {
	day, isDayOne := r.view().(*dayone.Day)
	if !isDayOne || !r.Game.Over() {
		return nil
	}
	votes := Votes{firstStop: stayedPut, theEnding: string(day.Ending)}
	if len(day.Route) > 0 {
		votes[firstStop] = string(day.Route[0].To.Kind)
	}
	for _, meeting := range day.Meetings() {
		votes[meeting.ID] = meeting.Way
	}
	return votes
}

// A Poll is how other players answered one of this run's questions.
type Poll struct {
	Question string
	Voters   int
	// Answers are the commonest, and the player's own.
	Answers []Fate
}

// Polls reports each of this run's questions that has a quorum.
func (r *Run) Polls(others Returns) []Poll {
	n, votes := &r.narrator, r.Votes()
	day, _ := r.view().(*dayone.Day)
	var polls []Poll
	report := func(question, title string, label func(answer string) Text) {
		counts, poll := others[question], Poll{Question: title}
		for _, count := range counts {
			poll.Voters += count
		}
		if poll.Voters < quorum {
			return
		}
		answers := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
		if answers = answers[:min(len(answers), mostAnswers)]; !slices.Contains(answers, votes[question]) {
			answers = append(answers, votes[question])
		}
		for _, answer := range answers {
			share := Chance{Tone: rules.Mixed, P: float64(counts[answer]) / float64(poll.Voters)}
			poll.Answers = append(poll.Answers, Fate{Label: label(answer), Chance: share, Yours: answer == votes[question]})
		}
		polls = append(polls, poll)
	}
	report(firstStop, n.word("poll/first-stop", nil), func(kind string) Text {
		return n.label("poll/went", rules.Facts{rules.Is("first", kind)})
	})
	for _, meeting := range day.Meetings() {
		report(meeting.ID, n.meetingTitle(meeting), func(way string) Text {
			meeting.Way = way
			return n.way(meeting)
		})
	}
	report(theEnding, n.word("poll/ending", nil), func(ending string) Text { return Text{{Text: n.ending(ending)}} })
	return polls
}
