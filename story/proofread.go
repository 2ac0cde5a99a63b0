package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
)

// labelFamilies begin the topics that are looked up by code rather than told for an event.
var labelFamilies = strings.Fields("blurb board caption choice chosen compare list locked look-back map odds panel poll previously roll rulebook shape sheet summary time title unit word")

// proofread finds what can be found without playing.
func (a *auditor) proofread(vocabulary rules.Vocabulary) {
	for _, fact := range vocabulary.Facts {
		a.facts[fact] = true
	}
	needed := slices.Clone(vocabulary.Events)
	for _, choice := range vocabulary.Choices {
		needed = append(needed, "choice/"+choice)
	}
	for _, topic := range needed {
		if len(a.script[topic]) == 0 {
			a.problems[fmt.Sprintf("nothing is written for %q", topic)] = true
		}
	}
	for _, deed := range vocabulary.Encounters {
		if !slices.ContainsFunc(a.script["ending/encounter"], func(p *script.Passage) bool { return recalls(p, deed) }) {
			a.problems[fmt.Sprintf("no ending/encounter passage recalls %q", deed)] = true
		}
	}
	story := storyTopics(a.script, vocabulary)
	for _, passage := range passagesOf(a.script) {
		faults := slices.Concat(a.brokenReferences(passage), unknownWords(passage, a.facts, vocabulary))
		if why := a.whyUnreachable(passage, slices.Contains(story, passage.Topic)); why != "" {
			faults = append(faults, "can never be chosen: "+why)
		}
		if slices.Contains(titleTopics, passage.Topic) && !isPlainLine(passage) {
			faults = append(faults, "a title is shown in public, so it is one line with no slots")
		}
		for _, fault := range faults {
			a.problems[fmt.Sprintf("%s: %s", passage.At, fault)] = true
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

func recalls(passage *script.Passage, deed string) bool {
	return slices.ContainsFunc(passage.When, func(c rules.Condition) bool {
		return c.Fact == "did" && !c.Not && slices.ContainsFunc(c.Values, func(v string) bool { return strings.HasPrefix(v+"/", deed+"/") })
	})
}

func (a *auditor) brokenReferences(passage *script.Passage) (faults []string) {
	for token := range passage.Tokens {
		topic := token.Include
		if token.List != "" {
			topic = "list/" + token.List
		}
		if topic != "" && len(a.script[topic]) == 0 {
			faults = append(faults, fmt.Sprintf("nothing is written for %q", topic))
		}
	}
	return faults
}

func unknownWords(passage *script.Passage, stated map[string]bool, vocabulary rules.Vocabulary) (faults []string) {
	for _, c := range passage.When {
		faults = append(faults, c.Faults(stated, vocabulary.Words)...)
	}
	return faults
}

func (a *auditor) whyUnreachable(passage *script.Passage, isStory bool) string {
	if !isStory && !isLabel(passage.Topic) {
		return fmt.Sprintf("nothing has the topic %q", passage.Topic)
	}
	if fact := passage.Contradiction(); fact != "" {
		return fmt.Sprintf("its conditions on %q cannot all hold", fact)
	}
	for _, other := range a.script[passage.Topic] {
		// Labels are never used up, so of two with the same conditions the first always wins.
		if !isStory && other.Shadows(passage) {
			return fmt.Sprintf("%s always wins", other.At)
		}
	}
	return ""
}

func passagesOf(s script.Script) []*script.Passage {
	all := slices.Concat(slices.Collect(maps.Values(s))...)
	slices.SortFunc(all, func(a, b *script.Passage) int {
		return cmp.Or(strings.Compare(a.At.File, b.At.File), cmp.Compare(a.At.Line, b.At.Line))
	})
	return all
}

// storyTopics is the events' topics, their rushed forms, and every topic that their passages include.
func storyTopics(s script.Script, vocabulary rules.Vocabulary) []string {
	topics := slices.Concat(vocabulary.Events, rules.Under("rushed", vocabulary.Events...))
	for i := 0; i < len(topics); i++ {
		for _, passage := range s[topics[i]] {
			for token := range passage.Tokens {
				if token.Include != "" && !slices.Contains(topics, token.Include) && !isLabel(token.Include) {
					topics = append(topics, token.Include)
				}
			}
		}
	}
	return topics
}

func isLabel(topic string) bool {
	family, _, _ := strings.Cut(topic, "/")
	return slices.Contains(labelFamilies, family)
}
