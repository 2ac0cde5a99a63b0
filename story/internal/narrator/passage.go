package narrator

import (
	"slices"

	"dayone/rules"
	"dayone/rules/script"
	"dayone/story/internal/pages"
)

// tell adds a topic's passage to the page.
func (n *Narrator) tell(page *pages.Page, topic string, facts rules.Facts) {
	passage := n.draw(topic, facts)
	if passage == nil {
		return
	}
	if passage.Title != nil {
		n.TitledBy = topic
		title := pages.Sentence(n.Fill(passage.Title, facts))
		// What came before keeps its own title, unless this one names the whole run.
		if n.Book.closes(topic) || !hasStory(page) {
			page.Title = title
		} else {
			addHeading(page, title)
		}
	}
	for _, paragraph := range passage.Paragraphs {
		if onlyIncludes(paragraph) {
			n.tell(page, paragraph.Line[0].Include, facts)
		} else {
			addParagraph(page, paragraph, pages.Sentence(n.Fill(paragraph.Line, facts)))
		}
	}
}

// onlyIncludes reports whether a paragraph stands for the whole of another passage.
func onlyIncludes(paragraph script.Paragraph) bool {
	return len(paragraph.Line) == 1 && paragraph.Line[0].Include != "" && !paragraph.Joined
}

func addParagraph(page *pages.Page, written script.Paragraph, text pages.Text) {
	if len(text) == 0 {
		return
	}
	if written.Joined && len(page.Paragraphs) > 0 {
		last := &page.Paragraphs[len(page.Paragraphs)-1]
		if last.Aside == written.Aside && !last.Heading {
			last.Text = pages.AppendSentence(last.Text, text)
			return
		}
	}
	page.Paragraphs = append(page.Paragraphs, pages.Paragraph{Text: text, Aside: written.Aside})
}

// addHeading puts a new title partway down the page. Of two headings in a row, the later stands.
func addHeading(page *pages.Page, title pages.Text) {
	dropBareHeading(page)
	page.Paragraphs = append(page.Paragraphs, pages.Paragraph{Text: title, Heading: true})
}

// dropBareHeading removes a heading that has nothing under it.
func dropBareHeading(page *pages.Page) {
	if last := len(page.Paragraphs) - 1; last >= 0 && page.Paragraphs[last].Heading {
		page.Paragraphs = page.Paragraphs[:last]
	}
}

// hasStory reports whether the page has anything on it besides asides.
func hasStory(page *pages.Page) bool {
	return slices.ContainsFunc(page.Paragraphs, func(p pages.Paragraph) bool { return !p.Aside })
}
