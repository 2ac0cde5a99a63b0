package story

import (
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
)

// fill appends a line to text, with its slots filled in.
func (n *narrator) fill(text Text, line script.Line, facts rules.Facts) Text {
	for _, token := range line {
		switch {
		case token.Include != "":
			find := n.draw
			if isLabel(token.Include) {
				find = n.lookUp
			}
			if passage := find(token.Include, facts); passage != nil && len(passage.Paragraphs) > 0 {
				text = n.fill(text, passage.Paragraphs[0].Line, facts)
			}
		case token.List != "":
			text = text.literal(n.townName(token.List, token.Index))
		case token.Fact != "":
			text = n.fillFact(text, token, facts)
		default:
			text = text.literal(token.Text)
		}
	}
	return text
}

func (n *narrator) fillFact(text Text, token script.Token, facts rules.Facts) Text {
	var subject Text
	plural := false
	switch value := facts.Get(token.Fact).(type) {
	case rules.People:
		subject, plural = n.people(value, token.Form, facts)
	case rules.Number:
		subject, plural = subject.literal(n.number(int(value), token.Form)), value != 1
	case rules.Words:
		for i, word := range value {
			subject = subject.literal(strings.Repeat(", ", min(i, 1))).join(n.label("word/"+word, facts))
		}
	case rules.Word:
		if token.Form == "n" {
			subject = subject.literal(string(value))
		} else {
			subject = n.label("word/"+string(value), facts)
		}
	}
	agreeing := token.Agree[0]
	if plural {
		agreeing = token.Agree[1]
	}
	switch {
	case token.WordsOnly:
		return text.literal(agreeing)
	case agreeing == "":
		return text.join(subject)
	}
	return text.join(subject).literal(" " + agreeing)
}

// More children than this are "the children".
const mostChildrenNamed = 3

// people speaks of a person or a group, and says whether its verb is plural.
func (n *narrator) people(ids rules.People, form string, facts rules.Facts) (text Text, plural bool) {
	for _, id := range ids {
		n.introduce(id)
	}
	if len(ids) == 1 {
		return Text{{Person: ids[0], Form: form}}, form == "they" && n.cast[ids[0]].pronouns() == They
	}
	if form != "" {
		return text.literal(pronounForms[They][form]), true
	}
	isChild := func(id rules.PersonID) bool { return strings.HasPrefix(string(id), "child-") }
	adults := slices.DeleteFunc(slices.Clone(ids), isChild)
	var names []Text
	if children := len(ids) - len(adults); children > mostChildrenNamed {
		ids = adults
		names = append(names, n.label("word/children", append(rules.Facts{rules.Num("count", children)}, facts...)))
	}
	for _, id := range slices.Backward(ids) {
		names = slices.Insert(names, 0, Text{{Person: id}})
	}
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			text = text.literal(" and ")
		default:
			text = text.literal(", ")
		}
		text = text.join(name)
	}
	return text, true
}

// number spells out what the list of numbers has words for.
func (n *narrator) number(value int, form string) string {
	if words := n.list("numbers"); form == "" && value >= 0 && value < len(words) {
		return words[value]
	}
	return strconv.Itoa(value)
}

// townName is one of this town's invented names, the same all day.
func (n *narrator) townName(list string, index int) string {
	names := n.list(list)
	return names[n.Seed.Derive("town/" + list).Rand().Perm(len(names))[index%len(names)]]
}
