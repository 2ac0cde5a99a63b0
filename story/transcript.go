package story

import (
	"fmt"
	"strings"
)

// Transcript is a page as plain text: the choice that led to it, then what a player reads.
func (c Cast) Transcript(page Page) string {
	var out strings.Builder
	if page.Chosen != nil {
		fmt.Fprintf(&out, "> %s\n\n", c.Plain(page.Chosen))
	}
	fmt.Fprintf(&out, "## %s (%s)\n\n", c.Plain(page.Title), page.Time())
	for _, paragraph := range page.Paragraphs {
		switch text := c.Plain(paragraph.Text); {
		case paragraph.Aside:
			fmt.Fprintf(&out, "[%s]\n\n", text)
		case paragraph.Heading:
			fmt.Fprintf(&out, "### %s\n\n", text)
		default:
			fmt.Fprintf(&out, "%s\n\n", text)
		}
	}
	var strip []string
	for _, roll := range page.Rolls {
		if !roll.Minor {
			strip = append(strip, fmt.Sprint(roll.Label, " ", roll.Faces))
		}
	}
	for _, change := range page.Changes {
		strip = append(strip, change.Text)
	}
	if strip != nil {
		fmt.Fprintf(&out, "    %s\n\n", strings.Join(strip, " · "))
	}
	return out.String()
}

// TranscriptOfMenus lists the options as plain text. Places to go are only named.
func (c Cast) TranscriptOfMenus(menus []Menu) string {
	var out strings.Builder
	var places []string
	for _, menu := range menus {
		if menu.Heading != nil {
			places = append(places, c.Plain(menu.Heading))
			continue
		}
		option := menu.Options[0]
		notes := []string{c.Plain(option.Stakes) + c.Plain(option.Locked)}
		for _, effect := range option.Effects {
			notes = append(notes, effect.Text)
		}
		for _, chance := range option.Odds {
			notes = append(notes, chance.Percent()+" "+chance.Label)
		}
		mark := "*"
		if option.Locked != nil {
			mark = "x"
		}
		line := c.Plain(option.Label) + ": " + strings.Join(notes, " · ")
		fmt.Fprintf(&out, "  %s %s\n", mark, strings.TrimSuffix(line, ": "))
	}
	if places != nil {
		return fmt.Sprintf("  * %s\n%s\n", strings.Join(places, " / "), &out)
	}
	return out.String() + "\n"
}
