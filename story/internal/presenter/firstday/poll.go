package firstday

import (
	"cmp"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// mostAnswers is how many of the commonest answers a poll shows.
const mostAnswers = 4

// These are stored with every finished run: two questions, and the answer of someone who never went out.
const (
	firstStop = "first-stop"
	theEnding = "ending"
	stayedPut = "nowhere"
)

// Votes implements presenter.Pollster.
func (*Presenter) Votes(view rules.View) pages.Votes {
	day := dayOf(view)
	if day.Ending == "" {
		return nil
	}
	votes := pages.Votes{firstStop: stayedPut, theEnding: string(day.Ending)}
	if len(day.Route) > 0 {
		votes[firstStop] = string(day.Route[0].To.Kind)
	}
	for _, meeting := range day.Meetings() {
		votes[meeting.ID] = meeting.Way
	}
	return votes
}

// A question is one that players are polled on, in words.
type question struct {
	id, title string
	label     func(answer string) pages.Text
}

// Polls reports each of a day's questions that has a quorum.
func (p *Presenter) Polls(n *narrator.Narrator, view rules.View, others pages.Returns) []pages.Poll {
	votes := p.Votes(view)
	var polls []pages.Poll
	for _, q := range p.questionsMet(n, dayOf(view)) {
		counts := others[q.id]
		voters := 0
		for _, count := range counts {
			voters += count
		}
		if voters < pages.Quorum {
			continue
		}
		poll := pages.Poll{Question: q.title, Voters: voters}
		for _, answer := range answersShown(counts, votes[q.id]) {
			share := pages.Chance{Tone: rules.Mixed, P: float64(counts[answer]) / float64(voters)}
			poll.Answers = append(poll.Answers, pages.Fate{Label: q.label(answer), Chance: share, Yours: answer == votes[q.id]})
		}
		polls = append(polls, poll)
	}
	return polls
}

func (p *Presenter) questionsMet(n *narrator.Narrator, day *dayone.Day) []question {
	questions := []question{{
		id:    firstStop,
		title: n.Word("poll/first-stop", nil),
		label: func(kind string) pages.Text { return n.Label("poll/went", rules.Facts{rules.Is("first", kind)}) },
	}}
	for _, meeting := range day.Meetings() {
		questions = append(questions, question{
			id:    meeting.ID,
			title: p.meetingTitle(n, meeting),
			label: func(way string) pages.Text {
				meeting.Way = way
				return p.wayTaken(n, meeting)
			},
		})
	}
	return append(questions, question{
		id:    theEnding,
		title: n.Word("poll/ending", nil),
		label: func(ending string) pages.Text { return pages.Text{{Text: presenter.Ending(n, ending)}} },
	})
}

// answersShown lists the commonest answers, and the player's own.
func answersShown(counts map[string]int, own string) []string {
	answers := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	answers = answers[:min(len(answers), mostAnswers)]
	if !slices.Contains(answers, own) {
		answers = append(answers, own)
	}
	return answers
}
