package narrator

import (
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/story/internal/pages"
)

// Changes says what was gained and lost between two views of one game.
func (n *Narrator) Changes(before, after rules.View) []pages.Change {
	had := before.Tally()
	var differences []rules.Amount
	for i, amount := range after.Tally() {
		amount.N -= had[i].N
		if amount.N != 0 {
			differences = append(differences, amount)
		}
	}
	return n.changes(differences)
}

func (n *Narrator) changes(amounts []rules.Amount) []pages.Change {
	var changes []pages.Change
	for _, amount := range amounts {
		sign, size := "+", amount.N
		if size < 0 {
			sign, size = "−", -size
		}
		n.noteUnit(amount.Of)
		gained := amount.N > 0
		wanted := !slices.Contains(n.Book.Unwelcome, amount.Of)
		changes = append(changes, pages.Change{
			Text:    fmt.Sprintf("%s%d %s", sign, size, n.Unit(amount.Of, size)),
			Welcome: gained == wanted,
		})
	}
	return changes
}

// Unit is the word for so many of something.
func (n *Narrator) Unit(of string, count int) string {
	if !n.Book.Has("unit/"+of) && n.Book.Has("word/"+of) {
		return n.Word("word/"+of, nil)
	}
	return n.Word("unit/"+of, rules.Facts{rules.Num("count", count)})
}

func (n *Narrator) noteUnit(of string) {
	if !slices.Contains(n.Glossed, of) && !slices.Contains(n.unglossed, of) && n.Book.Has("gloss/"+of) {
		n.unglossed = append(n.unglossed, of)
	}
}

// Glosses explains the units that a page's changes and options have used for the first time.
// It is for the end of a turn, which begins with ForgetUnits.
func (n *Narrator) Glosses() (glosses []pages.Text) {
	for _, of := range n.unglossed {
		glosses = append(glosses, n.Sentence("gloss/"+of, nil))
	}
	n.Glossed, n.unglossed = slices.Concat(n.Glossed, n.unglossed), nil
	return glosses
}

// ForgetUnits drops those that were used in showing an earlier page again.
func (n *Narrator) ForgetUnits() { n.unglossed = nil }
