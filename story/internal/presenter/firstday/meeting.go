package firstday

import (
	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// firstScene finds the scene in which an encounter's way was taken. It is nil if the storyline has gone.
func (p *Presenter) firstScene(m dayone.Meeting) *scene.Scene {
	if storyline := p.shelf.Keyed(dayone.ModeName, m.ID); storyline != nil {
		return storyline.Scenes[0]
	}
	return nil
}

// meetingTitle is the title of an encounter, which names nobody.
func (p *Presenter) meetingTitle(n *narrator.Narrator, m dayone.Meeting) string {
	if first := p.firstScene(m); first != nil {
		for _, passage := range n.Book.Script[first.Topic()] {
			if passage.Title != nil {
				return n.Cast.Plain(n.Fill(passage.Title, nil))
			}
		}
	}
	return m.ID
}

// wayTaken is the label of the option taken, whoever was there to see it.
func (p *Presenter) wayTaken(n *narrator.Narrator, m dayone.Meeting) pages.Text {
	first := p.firstScene(m)
	if first == nil || first.Option(m.Way) == nil {
		return pages.Text{{Text: m.Way}}
	}
	cast := rules.Facts{rules.Who("you", dayone.You)}
	if roles := first.Storyline().Roles; len(roles) > 0 {
		//vocabulary:data
		cast = append(cast, rules.Who(string(roles[0].Name), m.Who))
	}
	label := n.Book.Script["choice/"+first.Option(m.Way).Topic()][0]
	return pages.Sentence(n.Fill(label.Paragraphs[0].Line, cast))
}
