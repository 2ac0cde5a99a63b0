package firstday

import (
	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// meetingTitle is the title of an encounter, which names nobody.
func meetingTitle(n *narrator.Narrator, m dayone.Meeting) string {
	for _, passage := range n.Book.Script["dilemma/"+m.ID] {
		if passage.Title != nil {
			return n.Cast.Plain(n.Fill(passage.Title, nil))
		}
	}
	return m.ID
}

// wayTaken is the label of the option taken, whoever was there to see it.
func wayTaken(n *narrator.Narrator, m dayone.Meeting) pages.Text {
	passages := n.Book.Script["choice/"+m.ID+"/"+m.Way]
	if len(passages) == 0 {
		return pages.Text{{Text: m.Way}}
	}
	return pages.Sentence(n.Fill(passages[0].Paragraphs[0].Line, rules.Facts{rules.Who("stranger", m.Who)}))
}
