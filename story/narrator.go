package story

import (
	"encoding/binary"
	"hash/fnv"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/script"
)

// memory is what the narrator keeps between turns.
type memory struct {
	// Seed names the town and its people, and picks among equal passages. The dice cannot be worked out from it.
	Seed dice.Seed `json:"seed"`
	// Told lists recent passages, oldest first.
	Told []string `json:"told,omitempty"`
	// Words is the text of a scenario that a host added, so that the save has all of it.
	Words string `json:"words,omitempty"`
}

const mostRemembered = 400

type narrator struct {
	memory
	script script.Script
	cast   Cast
	// audit is set only by Check.
	audit *auditor

	lastView  rules.View
	lastFacts rules.Facts
}

// draw picks the most specific passage that has not been told yet, or failing
// that the one told longest ago.
func (n *narrator) draw(topic string, facts rules.Facts) *script.Passage {
	var best *script.Passage
	var bestRank [3]int
	for _, passage := range n.script[topic] {
		fit := passage.Fit(facts.Get)
		if fit < 0 {
			continue
		}
		rank := [3]int{n.freshness(passage), fit, n.lot(passage.ID)}
		if passage.Silent() {
			rank[2] = -1 // among equals, words come first
		}
		if best == nil || slices.Compare(rank[:], bestRank[:]) > 0 {
			best, bestRank = passage, rank
		}
	}
	n.heard(topic, best, facts)
	if best != nil && !best.Silent() {
		// A passage that only includes others has no words of its own to repeat, and the game's own voice may say the same thing twice.
		if n.audit != nil && n.audit.told != nil && best.Words() > 0 && !best.OnlyAsides() {
			n.audit.told(best, facts)
		}
		n.Told = append(slices.DeleteFunc(n.Told, func(id string) bool { return id == best.ID }), best.ID)
		n.Told = n.Told[max(len(n.Told)-mostRemembered, 0):]
	}
	return best
}

// freshness is highest for a passage not yet told. The game's own voice is the next best thing to repeat.
func (n *narrator) freshness(passage *script.Passage) int {
	switch told := slices.Index(n.Told, passage.ID); {
	case told < 0:
		return 2
	case passage.OnlyAsides():
		return 1
	default:
		return -told
	}
}

// lookUp picks the most specific passage and remembers nothing, as suits labels.
func (n *narrator) lookUp(topic string, facts rules.Facts) *script.Passage {
	var best *script.Passage
	bestFit := -1
	for _, passage := range n.script[topic] {
		if fit := passage.Fit(facts.Get); fit > bestFit {
			best, bestFit = passage, fit
		}
	}
	n.heard(topic, best, facts)
	return best
}

func (n *narrator) heard(topic string, passage *script.Passage, facts rules.Facts) {
	if n.audit != nil {
		n.audit.found(topic, passage, facts)
	}
}

// lot is a passage's place in this run's shuffle.
func (n *narrator) lot(id string) int {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(id)) // a hash never fails to write
	mixed := (hash.Sum64() ^ binary.LittleEndian.Uint64(n.Seed[:])) * 0x9e3779b97f4a7c15
	return int(mixed >> 33)
}

// tell adds a topic's passage to the page.
func (n *narrator) tell(page *Page, topic string, facts rules.Facts) {
	passage := n.draw(topic, facts)
	if passage == nil {
		return
	}
	if passage.Title != nil {
		// What came before belongs to the last scene, unless this is the one that names the whole run.
		title := n.fill(nil, passage.Title, facts).capitalized()
		if strings.HasPrefix(topic, "end/") || !page.told() {
			page.Title = title
		} else {
			page.head(title)
		}
	}
	for _, paragraph := range passage.Paragraphs {
		if line := paragraph.Line; len(line) == 1 && line[0].Include != "" && !paragraph.Joined {
			n.tell(page, line[0].Include, facts)
			continue
		}
		text := n.fill(nil, paragraph.Line, facts).capitalized()
		switch last := len(page.Paragraphs) - 1; {
		case len(text) == 0:
		case paragraph.Joined && last >= 0 && page.Paragraphs[last].Aside == paragraph.Aside && !page.Paragraphs[last].Heading:
			page.Paragraphs[last].Text = page.Paragraphs[last].Text.literal(" ").join(text)
		default:
			page.Paragraphs = append(page.Paragraphs, Paragraph{Text: text, Aside: paragraph.Aside})
		}
	}
}

// lines fills in each paragraph of a label. There are always at least two, which may be empty.
func (n *narrator) lines(topic string, facts rules.Facts) []Text {
	lines := make([]Text, 2)
	if passage := n.lookUp(topic, facts); passage != nil {
		for i, paragraph := range passage.Paragraphs[:min(len(passage.Paragraphs), len(lines))] {
			lines[i] = n.fill(nil, paragraph.Line, facts)
		}
	}
	return lines
}

func (n *narrator) label(topic string, facts rules.Facts) Text {
	if passage := n.lookUp(topic, facts); passage != nil && len(passage.Paragraphs) > 0 {
		return n.fill(nil, passage.Paragraphs[0].Line, facts)
	}
	return nil
}

// word is a label that names nobody.
func (n *narrator) word(topic string, facts rules.Facts) string {
	return n.cast.Plain(n.label(topic, facts))
}

// list is never empty, so that a library with a list missing still plays.
func (n *narrator) list(name string) []string {
	if passage := n.lookUp("list/"+name, nil); passage != nil && len(passage.Items) > 0 {
		return passage.Items
	}
	return []string{name}
}
