package story

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/story/internal/household"
	"dayone/story/internal/pages"
)

// This file notes, as a run is played, what is needed to put one of its choices to a friend.

// describeDilemma fills in the question that a page ends on. It clears it if the game is asking something else, or has only one way open.
func (r *Run) describeDilemma(page *Page) {
	dilemma := page.Dilemma
	page.Dilemma = nil
	if dilemma == nil {
		return
	}
	played := r.library.shelf.Scene(scene.CueOfTopic(dilemma.Scene))
	if played == nil {
		return
	}
	var asked rules.Facts
	for _, choice := range r.Game.Prompt(rules.Owner).Open() {
		if name, isItsOwn := strings.CutPrefix(choice.Topic, dilemma.Scene+"/"); isItsOwn {
			dilemma.Ways = append(dilemma.Ways, r.way(choice, played.Option(name)))
			asked = choice.Facts
		}
	}
	if len(dilemma.Ways) < 2 {
		return
	}
	_, n, view := r.showing()
	facts := asked.Over(n.Standing(view))
	if played.Hardness > 0 {
		question, stakes := n.LabelAndNote("choice/"+played.HardTopic(), facts)
		if question != nil {
			dilemma.Hardness, dilemma.Question, dilemma.Stakes = played.Hardness, pages.Sentence(question), pages.Sentence(stakes)
		}
	}
	dilemma.Setting = n.Sentence("moment/when", facts)
	for _, id := range ownPeopleIn(page.Paragraphs[min(dilemma.From, len(page.Paragraphs)):], dilemma) {
		if who := n.Sentence("moment/who", rules.Facts{rules.Who("who", id), rules.Is("tie", tieOf(id, facts))}); who != nil {
			dilemma.Setting = pages.AppendSentence(dilemma.Setting, who)
		}
	}
	page.Dilemma = dilemma
}

// tieOf returns what someone is to the player: a relation, or for a child their age, or a kind of animal.
func tieOf(id rules.PersonID, facts rules.Facts) string {
	facts = rules.Facts{rules.Who("who", id)}.Over(facts)
	detail := func(name string) string {
		if words, _ := (rules.Condition{Fact: "who." + name}).Find(facts.Get).(rules.Words); len(words) > 0 {
			return words[0]
		}
		return ""
	}
	switch animal, relation := detail("animal"), detail("relation"); {
	case animal == "small":
		return "pet"
	case animal != "":
		return animal
	case relation == "child":
		return detail("age")
	default:
		return relation
	}
}

func (r *Run) way(choice rules.Choice, written *scene.Option) Way {
	words := r.option(choice.ID)
	way := Way{Choice: choice.ID, Name: written.Name, Label: words.Label, Stakes: words.Stakes}
	if whom, _ := choice.Facts.Get(string(written.PromisedTo)).(rules.People); len(whom) > 0 {
		way.PromisedTo = whom[0]
	}
	return way
}

// option finds the words for a choice that is on offer.
func (r *Run) option(id rules.ChoiceID) Option {
	for _, menu := range r.Menus() {
		if i := slices.IndexFunc(menu.Options, func(o Option) bool { return o.ID == id }); i >= 0 {
			return menu.Options[i]
		}
	}
	return Option{}
}

// mostExplained keeps the setting to a line or two.
const mostExplained = 4

// ownPeopleIn lists those of the player's household whom a scene names, and a stranger would not know.
func ownPeopleIn(paragraphs []Paragraph, dilemma *pages.Dilemma) (people []rules.PersonID) {
	spans := slices.Concat(dilemma.Question, dilemma.Stakes)
	for _, paragraph := range paragraphs {
		spans = append(spans, paragraph.Text...)
	}
	for _, way := range dilemma.Ways {
		spans = slices.Concat(spans, way.Label, way.Stakes)
	}
	for _, span := range spans {
		isOwn := span.Person != "" && span.Person != household.You && !household.IsInvented(span.Person)
		if isOwn && !slices.Contains(people, span.Person) && len(people) < mostExplained {
			people = append(people, span.Person)
		}
	}
	return people
}

// mostAnswers is more scenes than the longest campaign has had.
const mostAnswers = 400

// noteAnswer remembers the way taken through a storyline's scene, and reports whether the choice was one.
func (r *Run) noteAnswer(choice rules.Choice) bool {
	cue := scene.CueOfTopic(choice.Topic)
	asked := scene.TopicsOf(cue.Storyline) + string(cue.Scene)
	way, isAWay := strings.CutPrefix(choice.Topic, asked+"/")
	if !isAWay {
		return false
	}
	if r.narrator.Answers == nil {
		r.narrator.Answers = map[string]string{}
	}
	if len(r.narrator.Answers) < mostAnswers {
		r.narrator.Answers[asked] = way
	}
	return true
}
