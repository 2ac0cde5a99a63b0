package narrator

import (
	"dayone/rules"
	"dayone/story/internal/pages"
)

// Label fills in the first paragraph of the passage that fits best, and remembers nothing.
func (n *Narrator) Label(topic string, facts rules.Facts) pages.Text {
	passage := n.lookUp(topic, facts)
	if passage == nil || len(passage.Paragraphs) == 0 {
		return nil
	}
	return n.Fill(passage.Paragraphs[0].Line, facts)
}

// Sentence is a label that begins with a capital.
func (n *Narrator) Sentence(topic string, facts rules.Facts) pages.Text {
	return pages.Sentence(n.Label(topic, facts))
}

// Word is a label that names nobody.
func (n *Narrator) Word(topic string, facts rules.Facts) string {
	return n.Cast.Plain(n.Label(topic, facts))
}

// LabelAndNote fills in the first two paragraphs of a label. Either may be empty.
func (n *Narrator) LabelAndNote(topic string, facts rules.Facts) (label, note pages.Text) {
	passage := n.lookUp(topic, facts)
	if passage == nil {
		return nil, nil
	}
	if len(passage.Paragraphs) > 0 {
		label = n.Fill(passage.Paragraphs[0].Line, facts)
	}
	if len(passage.Paragraphs) > 1 {
		note = n.Fill(passage.Paragraphs[1].Line, facts)
	}
	return label, note
}

// Title names the place or the time that a view shows.
func (n *Narrator) Title(view rules.View) pages.Text { return n.Sentence("title", n.Standing(view)) }

// List is the items of a list. It is never empty, so that a library with a list missing still plays.
func (n *Narrator) List(name string) []string {
	passage := n.lookUp("list/"+name, nil)
	if passage == nil || len(passage.Items) == 0 {
		return []string{name}
	}
	return passage.Items
}
