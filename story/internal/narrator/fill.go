package narrator

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/script"
	"dayone/story/internal/pages"
)

// Fill is a line with its slots filled in.
func (n *Narrator) Fill(line script.Line, facts rules.Facts) pages.Text {
	return n.appendLine(nil, line, facts)
}

func (n *Narrator) appendLine(text pages.Text, line script.Line, facts rules.Facts) pages.Text {
	for _, token := range line {
		switch {
		case token.Include != "":
			text = n.appendIncluded(text, token.Include, facts)
		case token.List != "":
			text = pages.Append(text, n.townName(token.List, token.Index))
		case token.Fact != "":
			text = n.appendFact(text, token, facts)
		default:
			text = pages.Append(text, token.Text)
		}
	}
	return text
}

func (n *Narrator) appendIncluded(text pages.Text, topic string, facts rules.Facts) pages.Text {
	var passage *script.Passage
	if n.Book.IsLabel(topic) {
		passage = n.lookUp(topic, facts)
	} else {
		passage = n.draw(topic, facts)
	}
	if passage == nil || len(passage.Paragraphs) == 0 {
		return text
	}
	return n.appendLine(text, passage.Paragraphs[0].Line, facts)
}

func (n *Narrator) appendFact(text pages.Text, token script.Token, facts rules.Facts) pages.Text {
	subject, plural := n.subject(token, facts)
	agreeing := token.Agree[0]
	if plural {
		agreeing = token.Agree[1]
	}
	if token.WordsOnly {
		return pages.Append(text, agreeing)
	}
	if token.Capital {
		subject = pages.Sentence(subject)
	}
	text = pages.Join(text, subject)
	if agreeing == "" {
		return text
	}
	return pages.Append(text, " "+agreeing)
}

// subject puts a slot's fact into words, and says whether its verb is plural.
func (n *Narrator) subject(token script.Token, facts rules.Facts) (text pages.Text, plural bool) {
	switch value := facts.Get(token.Fact).(type) {
	case rules.People:
		if slices.Contains(n.Book.Introductions, token.Fact) {
			n.Meet(value...)
		}
		return n.people(value, token.Form, facts)
	case rules.Number:
		return pages.Append(nil, n.number(int(value), token.Form)), value != 1
	case rules.Flag:
		return nil, bool(value)
	case rules.Words:
		for i, word := range value {
			if i > 0 {
				text = pages.Append(text, ", ")
			}
			text = pages.Join(text, n.Label("word/"+word, facts))
		}
		return text, false
	case rules.Word:
		if token.Form == "n" {
			return pages.Append(nil, string(value)), false
		}
		return n.Label("word/"+string(value), facts), false
	}
	return nil, false
}

// number spells out what the list of numbers has words for.
func (n *Narrator) number(value int, form string) string {
	words := n.List("numbers")
	if form == "" && value >= 0 && value < len(words) {
		return words[value]
	}
	return strconv.Itoa(value)
}

// townName is one of this town's invented names, which stay the same throughout a run.
func (n *Narrator) townName(list string, index int) string {
	names := n.List(list)
	order := n.Seed.Derive("town/" + list).Rand().Perm(len(names))
	return names[order[index%len(names)]]
}
