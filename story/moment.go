package story

import (
	"cmp"
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/story/internal/pages"
)

// A Moment is one choice from a run, told so that someone who has read nothing else can make it too.
type Moment struct {
	// Turn is that of the page on which the choice was offered.
	Turn int
	// Hardness is from 1 to 5 for a choice that was written to be shared, and otherwise 0.
	Hardness int
	// Setting and Stakes are the two lines that set it up. Stakes may be empty.
	Question, Setting, Stakes Text
	Picture                   Scene
	Scene                     []Paragraph
	Ways                      []Way
	// Taken is the way that the player chose, and Outcome is what came of it.
	Taken   Way
	Outcome []Paragraph
	// Poll is the question under which the scene's answers are counted among the Votes.
	Poll string
}

// longestOutcome is how many paragraphs stand for an answer that has no words of its own, such as a fight.
const longestOutcome = 3

// MomentOf returns the choice that was made between two pages of a journal. It reports false if no storyline asked it.
func MomentOf(turn int, asked, answered Entry) (Moment, bool) {
	dilemma := asked.Page.Dilemma
	if dilemma == nil {
		return Moment{}, false
	}
	taken := slices.IndexFunc(dilemma.Ways, func(way Way) bool { return way.Choice == answered.Choice })
	if taken < 0 {
		return Moment{}, false
	}
	question := dilemma.Question
	if question == nil {
		question = Text{{Text: "What would you have done?"}}
	}
	return Moment{
		Turn: turn, Hardness: dilemma.Hardness, Poll: dilemma.Scene,
		Question: question, Setting: dilemma.Setting, Stakes: dilemma.Stakes,
		Picture: asked.Page.Scene, Scene: storyOnly(asked.Page.Paragraphs[dilemma.From:]),
		Ways: dilemma.Ways, Taken: dilemma.Ways[taken], Outcome: outcomeOn(answered.Page),
	}, true
}

func outcomeOn(page Page) []Paragraph {
	if page.Answered > 0 {
		return storyOnly(page.Paragraphs[:page.Answered])
	}
	told := page.Paragraphs
	if next := slices.IndexFunc(told, func(p Paragraph) bool { return p.Heading }); next >= 0 {
		told = told[:next]
	}
	return storyOnly(told[:min(len(told), longestOutcome)])
}

func storyOnly(paragraphs []Paragraph) []Paragraph {
	return slices.DeleteFunc(slices.Clone(paragraphs), func(p Paragraph) bool { return p.Aside || p.Heading })
}

// MomentsOffered is how many of a run's hardest choices its player is offered.
const MomentsOffered = 3

// Hardest is a run's hardest choices so far, the best first, and no two from one storyline.
type Hardest []Moment

// With returns the list once another moment has been considered.
func (h Hardest) With(another Moment) Hardest {
	rival := slices.IndexFunc(h, func(m Moment) bool { return scene.SameStoryline(m.Poll, another.Poll) })
	switch {
	case rival < 0:
	case harderFirst(h[rival], another) < 0:
		return h
	default:
		h = slices.Concat(h[:rival], h[rival+1:])
	}
	ranked := append(Hardest{another}, h...)
	slices.SortStableFunc(ranked, harderFirst)
	return ranked[:min(len(ranked), MomentsOffered)]
}

func harderFirst(a, b Moment) int { return cmp.Compare(b.standing(), a.standing()) }

// standing is a moment's hardness, with up to two more by lot. Otherwise nearly everyone would send the climax of their night.
// One that was not written to be shared comes after all that were.
func (m Moment) standing() float64 {
	if m.Hardness == 0 {
		return 0
	}
	lot := dice.NewSeed(fmt.Sprint(m.Turn, m.Poll)).Rand().Float64()
	return float64(m.Hardness) + 2*lot
}

// Quorum is how many finished runs must have faced a scene before their answers are shown.
const Quorum = pages.Quorum

// Shares returns how those who faced the scene chose, with a Fate for each way and the player's own marked.
// The counts are by the ways' names. It has no answers until there is a quorum.
func (m Moment) Shares(counts map[string]int) Poll {
	var poll Poll
	for _, count := range counts {
		poll.Voters += count
	}
	if poll.Voters < Quorum {
		return Poll{}
	}
	share := func(count int) Chance { return Chance{Tone: rules.Mixed, P: float64(count) / float64(poll.Voters)} }
	others := poll.Voters
	for _, way := range m.Ways {
		poll.Answers = append(poll.Answers, Fate{Label: way.Label, Chance: share(counts[way.Name]), Yours: way.Name == m.Taken.Name})
		others -= counts[way.Name]
	}
	if others > 0 {
		poll.Answers = append(poll.Answers, Fate{Label: Text{{Text: "A way that was not open in this story"}}, Chance: share(others)})
	}
	return poll
}
