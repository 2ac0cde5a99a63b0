package narrator

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"slices"

	"dayone/rules"
	"dayone/rules/script"
	"dayone/story/internal/pages"
)

// draw picks the passage of a topic that ranks highest, and remembers having told it.
func (n *Narrator) draw(topic string, facts rules.Facts) *script.Passage {
	var best *script.Passage
	var bestRank rank
	for passage, fit := range n.Book.Script.Fitting(topic, facts) {
		if r := n.rank(passage, fit); best == nil || r.beats(bestRank) {
			best, bestRank = passage, r
		}
	}
	n.picked(topic, best, facts)
	if best != nil && !best.Silent() {
		n.remember(best, facts)
	}
	return best
}

// A rank orders the passages that fit. Each field counts only when those before it are equal.
type rank struct {
	// turn is the freshness of an ordinary passage. One that matters never has to wait its turn.
	turn      int
	fit       int
	freshness int
	lot       int
}

func (r rank) beats(other rank) bool {
	order := cmp.Or(
		cmp.Compare(r.turn, other.turn),
		cmp.Compare(r.fit, other.fit),
		cmp.Compare(r.freshness, other.freshness),
		cmp.Compare(r.lot, other.lot),
	)
	return order > 0
}

func (n *Narrator) rank(passage *script.Passage, fit int) rank {
	freshness := n.freshness(passage)
	r := rank{turn: freshness, fit: fit, freshness: freshness, lot: n.lot(passage.ID)}
	if passage.Matters {
		r.turn = neverTold
	}
	// Among equals, words come before silence.
	if passage.Silent() {
		r.lot = -1
	}
	return r
}

// These are the two highest degrees of freshness. The game's own voice is the best thing to repeat.
const (
	neverTold   = 2
	toldAsAside = 1
)

// freshness is highest for a passage not yet told, and lowest for the one told last.
func (n *Narrator) freshness(passage *script.Passage) int {
	position := slices.Index(n.Told, passage.ID)
	switch {
	case position < 0:
		return neverTold
	case passage.OnlyAsides():
		return toldAsAside
	default:
		return -position
	}
}

// lot is a passage's place in this run's shuffle.
func (n *Narrator) lot(id string) int {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(id)) // A hash never fails to write.
	mixed := (hash.Sum64() ^ binary.LittleEndian.Uint64(n.Seed[:])) * 0x9e3779b97f4a7c15
	return int(mixed >> 33)
}

func (n *Narrator) remember(passage *script.Passage, facts rules.Facts) {
	// A passage that only includes others or names someone has no prose to repeat, and the game's own voice may say the same thing twice.
	if n.Listener != nil && passage.Words() > 1 && !passage.OnlyAsides() {
		n.Listener.Told(passage, facts)
	}
	n.Told = slices.DeleteFunc(n.Told, func(id string) bool { return id == passage.ID })
	n.Told = append(n.Told, passage.ID)
	if excess := len(n.Told) - MostRemembered; excess > 0 {
		n.Told = n.Told[excess:]
	}
}

// Recall fills in the passage of a topic that has been told, and fits these facts best. It remembers nothing.
func (n *Narrator) Recall(topic string, facts rules.Facts) pages.Text {
	var best *script.Passage
	bestFit := -1
	for passage, fit := range n.Book.Script.Fitting(topic, facts) {
		if fit > bestFit && len(passage.Paragraphs) > 0 && slices.Contains(n.Told, passage.ID) {
			best, bestFit = passage, fit
		}
	}
	if best == nil {
		return nil
	}
	return n.Fill(best.Paragraphs[0].Line, facts)
}

// lookUp picks the most specific passage and remembers nothing, as suits labels.
func (n *Narrator) lookUp(topic string, facts rules.Facts) *script.Passage {
	var best *script.Passage
	bestFit := -1
	for passage, fit := range n.Book.Script.Fitting(topic, facts) {
		if fit > bestFit {
			best, bestFit = passage, fit
		}
	}
	n.picked(topic, best, facts)
	return best
}

func (n *Narrator) picked(topic string, passage *script.Passage, facts rules.Facts) {
	if n.Listener != nil {
		n.Listener.Picked(topic, passage, facts)
	}
}
