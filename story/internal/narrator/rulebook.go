package narrator

import (
	"dayone/rules"
	"dayone/story/internal/pages"
)

// Rulebook puts the rules' own tables into words. A secret one is left out unless it is to be spoiled.
func (n *Narrator) Rulebook(sources []rules.Chapter, spoil bool) []pages.Chapter {
	var chapters []pages.Chapter
	for _, source := range sources {
		topic := "rulebook/" + source.Name
		if source.Secret && !spoil {
			topic += "/sealed"
			source.Table = nil
		}
		chapters = append(chapters, n.chapter(topic, source))
	}
	return chapters
}

func (n *Narrator) chapter(topic string, source rules.Chapter) pages.Chapter {
	var page pages.Page
	n.tell(&page, topic, source.Facts)
	chapter := pages.Chapter{Title: n.Cast.Plain(page.Title)}
	for _, paragraph := range page.Paragraphs {
		chapter.Paragraphs = append(chapter.Paragraphs, n.Cast.Plain(paragraph.Text))
	}
	for _, entries := range source.Table {
		var row []string
		for _, entry := range entries {
			row = append(row, pages.Capitalize(n.Word("rulebook/cell/"+entry.Topic, entry.Facts)))
		}
		chapter.Table = append(chapter.Table, row)
	}
	return chapter
}
