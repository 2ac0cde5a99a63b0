package story

import (
	"cmp"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/story/internal/household"
	"dayone/story/internal/presenter"
)

// mostStrangers is as many as the picture has room for.
const mostStrangers = 3

// dressScene adds to a page's picture whatever the storyline that it ends in is about, and those who are speaking in it.
func (r *Run) dressScene(page *Page) {
	if page.Dilemma == nil {
		return
	}
	if played := r.library.shelf.Scene(scene.CueOfTopic(page.Dilemma.Scene)); played != nil {
		page.Scene.Prop = string(played.Picture())
	}
	for _, id := range speakersIn(page.Paragraphs[min(page.Dilemma.From, len(page.Paragraphs)):]) {
		look := r.lookOf(id)
		isDrawn := slices.Contains(page.Scene.Party, look) || slices.Contains(page.Scene.Strangers, look)
		if !isDrawn && len(page.Scene.Strangers) < mostStrangers {
			page.Scene.Strangers = append(page.Scene.Strangers, look)
		}
	}
}

func (r *Run) lookOf(id rules.PersonID) string {
	costume := ""
	if costumer, ok := r.presenter.(presenter.Costumer); ok {
		costume = costumer.Costume(r.view(), id)
	}
	return cmp.Or(costume, presenter.LookOf(r.narrator.Seed, id))
}

// speakersIn lists the invented people who are named outside the quotation marks of a paragraph that has some.
// Someone who is only spoken of is named inside them.
func speakersIn(paragraphs []Paragraph) (speakers []rules.PersonID) {
	for _, paragraph := range paragraphs {
		var named []rules.PersonID
		opened, closed := 0, 0
		for _, span := range paragraph.Text {
			opened += strings.Count(span.Text, "“")
			closed += strings.Count(span.Text, "”")
			if span.Person != "" && opened == closed && household.IsInvented(span.Person) {
				named = append(named, span.Person)
			}
		}
		if opened > 0 {
			speakers = append(speakers, named...)
		}
	}
	return speakers
}
