package story

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
)

// A Chapter is part of the rulebook.
type Chapter struct {
	Title      string
	Paragraphs []string
	// Table begins with its headings, and each row with its own.
	Table [][]string
}

// Rulebook puts the rules' own tables into words. What the sites hold is left out unless it is to be spoiled.
func (l *Library) Rulebook(spoil bool) []Chapter {
	return slices.Concat(l.narrator(firstDayBook).rulebook(dayone.Rulebook(), spoil), l.narrator(campaignBook).rulebook(campaign.Rulebook(), spoil),
		l.narrator(boardBook).rulebook(board.Rulebook(), spoil))
}

func (n *narrator) rulebook(sources []rules.Chapter, spoil bool) []Chapter {
	var book []Chapter
	for _, source := range sources {
		topic := "rulebook/" + source.Name
		if source.Secret && !spoil {
			topic, source.Table = topic+"/sealed", nil
		}
		var page Page
		n.tell(&page, topic, source.Facts)
		chapter := Chapter{Title: n.cast.Plain(page.Title)}
		for _, paragraph := range page.Paragraphs {
			chapter.Paragraphs = append(chapter.Paragraphs, n.cast.Plain(paragraph.Text))
		}
		for _, entries := range source.Table {
			var row []string
			for _, entry := range entries {
				row = append(row, capitalize(n.word("rulebook/cell/"+entry.Topic, entry.Facts)))
			}
			chapter.Table = append(chapter.Table, row)
		}
		book = append(book, chapter)
	}
	return book
}
