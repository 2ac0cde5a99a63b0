package narrator

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/story/internal/pages"
)

// An Editor makes a mode's decisions about how a turn is told.
type Editor interface {
	// Lingers reports whether a turn that opens with this event starts under the title where it was chosen.
	// Otherwise the whole page goes under the title where the turn ends.
	Lingers(first rules.Event) bool
	// Treat says how an event is told.
	Treat(event rules.Event) Treatment
}

// A Treatment is how one event is told.
type Treatment struct {
	// Book holds its passages.
	Book *Book
	// Wordless is set for an event that only shows its dice.
	Wordless bool
	// Abridgment, when set, is the only family in which to look for its topic. Such an event shows no dice and changes no title.
	Abridgment string
}

// isRecord reports whether an event only notes that a storyline's scene was shown. Other events carry the scene's words.
func isRecord(event rules.Event) bool { return event.Kind == scene.EventKind }

// A turn is a page that is being told.
type turn struct {
	*Narrator
	page pages.Page
	// under is the title that the story has reached, and is followed only if the turn lingers.
	under   pages.Text
	lingers bool
	// gravest is the greatest gravity in the whole turn, and afterGrave is set once a grave event has gone by.
	gravest    rules.Gravity
	afterGrave bool
	// lastBegan is the paragraph at which the latest event's words began.
	lastBegan int
}

// TellTurn tells a turn's events as one page, given the title under which it was chosen.
// The page has no title if the events gave it none.
func (n *Narrator) TellTurn(events []rules.Event, under pages.Text, editor Editor) pages.Page {
	t := turn{Narrator: n, under: under}
	if first := slices.IndexFunc(events, func(e rules.Event) bool { return !isRecord(e) }); first >= 0 {
		t.lingers = editor.Lingers(events[first])
		// A fight may come before the scene's own words.
		told := slices.IndexFunc(events, func(e rules.Event) bool { return !isRecord(e) && e.Telling.Topic != "" })
		answer := events[max(first, told)]
		t.keepScenesTitle(answer, editor.Treat(answer))
	}
	for _, event := range events {
		t.gravest = max(t.gravest, event.Gravity)
	}
	for _, event := range events {
		t.add(event, editor.Treat(event))
		if event.Gravity == rules.Grave {
			t.afterGrave = true
		}
	}
	dropBareHeading(&t.page)
	if t.page.Dilemma == nil {
		n.TitledBy = ""
	}
	return t.page
}

// keepScenesTitle puts the answer to a scene's question under the title that the question had.
func (t *turn) keepScenesTitle(answer rules.Event, treatment Treatment) {
	if !scene.SameStoryline(t.TitledBy, answer.Telling.Topic) {
		t.TitledBy = ""
		return
	}
	t.Book = treatment.Book
	facts := t.FactsOf(answer)
	for _, passage := range t.Book.Script[t.TitledBy] {
		if passage.Title != nil && passage.Fit(facts.Get) >= 0 {
			t.page.Title = pages.Sentence(t.Fill(passage.Title, facts))
			return
		}
	}
}

// FactsOf is all that an event's passages may ask about: its telling's facts, then its own, then its view's.
func (n *Narrator) FactsOf(event rules.Event) rules.Facts {
	facts := event.Facts.Over(n.Standing(event.View))
	if len(event.Telling.Facts) > 0 {
		return event.Telling.Facts.Over(facts)
	}
	return facts
}

func topicOf(event rules.Event) string {
	if event.Telling.Topic != "" {
		return event.Telling.Topic
	}
	return event.Topic()
}

func (t *turn) add(event rules.Event, treatment Treatment) {
	t.Book = treatment.Book
	facts := t.FactsOf(event)
	if treatment.Abridgment != "" {
		abridged := treatment.Abridgment + "/" + topicOf(event)
		if !isRecord(event) && t.Book.Has(abridged) {
			t.tell(&t.page, abridged, facts)
		}
		return
	}
	if !isRecord(event) {
		if t.lingers {
			t.moveUnder(t.Title(event.View))
		}
		if !treatment.Wordless {
			t.lastBegan = len(t.page.Paragraphs)
			t.tell(&t.page, t.topicToTell(event, facts), facts)
			t.markFootnotes(event)
		}
	}
	t.markScenes(event)
	for _, roll := range event.Rolls {
		t.page.Rolls = append(t.page.Rolls, pages.Roll{Label: t.Word("roll/"+roll.For, facts), Roll: roll})
	}
}

func (t *turn) markFootnotes(event rules.Event) {
	if !slices.Contains(t.Book.Footnotes, event.Kind) {
		return
	}
	for i := t.lastBegan; i < len(t.page.Paragraphs); i++ {
		t.page.Paragraphs[i].Footnote = t.page.Paragraphs[i].Aside
	}
}

// markScenes notes where the answer to a storyline's last question ends, and where its next question begins.
func (t *turn) markScenes(event rules.Event) {
	told := len(t.page.Paragraphs)
	if t.page.Answered == 0 && scene.IsTopic(event.Telling.Topic) {
		t.page.Answered = told
	}
	if !isRecord(event) {
		return
	}
	t.page.Dilemma = nil
	if event.Facts.Get("asks") == rules.Flag(true) {
		// Words that only continued a paragraph have added none.
		cast, _ := event.Facts.Get("who").(rules.People)
		t.page.Dilemma = &pages.Dilemma{Scene: scene.TopicOfRecord(event.Facts), With: cast, From: max(min(t.lastBegan, told-1), 0)}
	}
}

// topicToTell is the event's brief form if it has one that fits and something else in the turn matters more.
func (t *turn) topicToTell(event rules.Event, facts rules.Facts) string {
	topic := topicOf(event)
	overshadowed := event.Gravity < t.gravest || t.afterGrave
	if overshadowed && t.Book.fits(brief+"/"+topic, facts) {
		return brief + "/" + topic
	}
	return topic
}

// moveUnder follows the story to another title. Whatever has been told keeps the old one.
func (t *turn) moveUnder(title pages.Text) {
	if !slices.Equal(t.under, title) && hasStory(&t.page) {
		if t.page.Title == nil {
			t.page.Title = t.under
		}
		addHeading(&t.page, title)
	}
	t.under = title
}
