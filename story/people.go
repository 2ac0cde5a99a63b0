package story

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/story/internal/household"
)

// An Acquaintance is someone in a run, and all that has passed between them and the player.
type Acquaintance struct {
	ID rules.PersonID
	// Own is set for one of the player's household.
	Own bool
	// Look is how an invented person is drawn.
	Look string
	// FirstSeen is the paragraph that first named them, and Now is what the sheet says of them.
	FirstSeen, Now Text
	Exchanges      []Exchange
	Promises       []Exchange
}

// An Exchange is something that the player said or did in a scene with someone.
type Exchange struct {
	Time string
	Said Text
}

// A Register gathers a run's people from its journal.
type Register struct {
	people []Acquaintance
	asked  Page
}

// mostExchanges is how many of the latest are kept for each person. Every promise is kept.
const mostExchanges = 12

// Read takes the journal's next page.
func (r *Register) Read(entry Entry) {
	if dilemma := r.asked.Dilemma; dilemma != nil {
		if i := slices.IndexFunc(dilemma.Ways, func(way Way) bool { return way.Choice == entry.Choice }); i >= 0 {
			r.record(dilemma.With, dilemma.Ways[i])
		}
	}
	for _, paragraph := range storyOnly(entry.Page.Paragraphs) {
		for _, span := range paragraph.Text {
			if span.Person != "" && r.find(span.Person) == nil {
				r.people = append(r.people, Acquaintance{ID: span.Person, Own: !household.IsInvented(span.Person), FirstSeen: paragraph.Text})
			}
		}
	}
	r.asked = entry.Page
}

func (r *Register) record(with []rules.PersonID, taken Way) {
	exchange := Exchange{Time: r.asked.Scene.Time, Said: taken.Label}
	for _, id := range with {
		switch person := r.find(id); {
		case person == nil: // Someone who is cast, and has yet to be named, is not known to the player.
		case id == taken.PromisedTo:
			person.Promises = append(person.Promises, exchange)
		default:
			person.Exchanges = append(person.Exchanges[max(len(person.Exchanges)-mostExchanges+1, 0):], exchange)
		}
	}
}

func (r *Register) find(id rules.PersonID) *Acquaintance {
	if i := slices.IndexFunc(r.people, func(a Acquaintance) bool { return a.ID == id }); i >= 0 {
		return &r.people[i]
	}
	return nil
}

// People lists the household, and then everyone else who is on the sheet or has been in a scene, the latest met first.
func (r *Run) People(register Register) []Acquaintance {
	var own, others []Acquaintance
	sheet := r.Sheet()
	for _, person := range register.people {
		person.Now = noteOn(sheet, person.ID)
		switch {
		case person.ID == household.You:
		case person.Own:
			own = append(own, person)
		case person.Now != nil || len(person.Exchanges)+len(person.Promises) > 0:
			if !scene.IsVisitor(person.ID) {
				person.Look = r.lookOf(person.ID)
			}
			others = append(others, person)
		}
	}
	slices.Reverse(others)
	return append(own, others...)
}

// noteOn returns what a sheet says beside someone's name.
func noteOn(sheet Sheet, id rules.PersonID) Text {
	for _, panel := range sheet {
		for _, row := range panel.Rows {
			if len(row.Label) > 0 && row.Label[0].Person == id {
				return row.Note
			}
		}
	}
	return nil
}
