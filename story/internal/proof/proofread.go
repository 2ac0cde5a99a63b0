package proof

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
)

// proofread finds what can be found without playing. It is given the topics of the story.
func (r *Reader) proofread(vocabulary rules.Vocabulary, story map[string]bool) {
	for _, fact := range vocabulary.Facts {
		r.stated[fact] = true
	}
	for _, topic := range slices.Concat(vocabulary.Events, rules.Under("choice", vocabulary.Choices...)) {
		if !r.book.Has(topic) {
			r.Problemf("nothing is written for %q", topic)
		}
	}
	for _, passage := range Passages(r.book.Script) {
		faults := r.brokenReferences(passage)
		for _, condition := range passage.When {
			faults = append(faults, condition.Faults(r.stated, vocabulary.Words)...)
		}
		if why := r.whyUnreachable(passage, story[passage.Topic]); why != "" {
			faults = append(faults, "can never be chosen: "+why)
		}
		if slices.Contains(r.book.Honors, passage.Topic) && !isPlainLine(passage) {
			faults = append(faults, "a title is shown in public, so it is one line with no slots")
		}
		for _, fault := range faults {
			r.Problemf("%s: %s", passage.At, fault)
		}
	}
}

func isPlainLine(passage *script.Passage) bool {
	for token := range passage.Tokens {
		if token.Text == "" {
			return false
		}
	}
	return len(passage.Paragraphs) == 1
}

func (r *Reader) brokenReferences(passage *script.Passage) (faults []string) {
	for token := range passage.Tokens {
		topic := token.Include
		if token.List != "" {
			topic = "list/" + token.List
		}
		if topic != "" && !r.book.Has(topic) {
			faults = append(faults, fmt.Sprintf("nothing is written for %q", topic))
		}
	}
	if r.includes(passage, passage.Topic, map[string]bool{}) {
		faults = append(faults, fmt.Sprintf("it includes its own topic, %q, and so might never finish", passage.Topic))
	}
	return faults
}

// includes reports whether a passage can lead to a topic, by way of any number of others.
func (r *Reader) includes(passage *script.Passage, topic string, seen map[string]bool) bool {
	for token := range passage.Tokens {
		if token.Include == "" || seen[token.Include] {
			continue
		}
		seen[token.Include] = true
		leadsThere := func(next *script.Passage) bool { return r.includes(next, topic, seen) }
		if token.Include == topic || slices.ContainsFunc(r.book.Script[token.Include], leadsThere) {
			return true
		}
	}
	return false
}

// whyUnreachable is empty for a passage that can be chosen.
func (r *Reader) whyUnreachable(passage *script.Passage, isStory bool) string {
	if !isStory && !r.book.IsLabel(passage.Topic) {
		return fmt.Sprintf("nothing has the topic %q", passage.Topic)
	}
	if fact := passage.Contradiction(); fact != "" {
		return fmt.Sprintf("its conditions on %q cannot all hold", fact)
	}
	if isStory {
		return ""
	}
	// Labels are never used up, so of two with the same conditions the first always wins.
	for _, other := range r.book.Script[passage.Topic] {
		if other.Shadows(passage) {
			return fmt.Sprintf("%s always wins", other.At)
		}
	}
	return ""
}

// Passages lists all of a script's passages, by file and line.
func Passages(s script.Script) []*script.Passage {
	all := slices.Concat(slices.Collect(maps.Values(s))...)
	slices.SortFunc(all, func(a, b *script.Passage) int {
		return cmp.Or(strings.Compare(a.At.File, b.At.File), cmp.Compare(a.At.Line, b.At.Line))
	})
	return all
}

// storyTopics is the set of the events' topics, their short forms, and every topic that their passages include.
func (r *Reader) storyTopics(vocabulary rules.Vocabulary) map[string]bool {
	topics := map[string]bool{}
	for _, topic := range vocabulary.Events {
		r.reach(topic, topics)
		for _, family := range r.book.ShortForms() {
			r.reach(family+"/"+topic, topics)
		}
	}
	return topics
}

// reach adds a topic to the set, along with those that its passages include.
func (r *Reader) reach(topic string, reached map[string]bool) {
	if reached[topic] {
		return
	}
	reached[topic] = true
	for _, passage := range r.book.Script[topic] {
		for token := range passage.Tokens {
			if token.Include != "" && !r.book.IsLabel(token.Include) {
				r.reach(token.Include, reached)
			}
		}
	}
}
