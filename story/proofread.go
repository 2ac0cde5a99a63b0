package story

import (
	"fmt"
	"slices"
	"strings"

	"dayone/rules/dayone"
	"dayone/story/internal/script"
)

// labelFamilies begin the topics that are looked up by code rather than told for an event.
var labelFamilies = strings.Fields("caption choice chosen compare list locked look-back map odds panel poll roll rulebook sheet summary time title unit word")

// proofread finds what can be found without playing.
func (l *Library) proofread(a *auditor, vocabulary dayone.Vocabulary) {
	needed := slices.Clone(vocabulary.Events)
	for _, choice := range vocabulary.Choices {
		needed = append(needed, "choice/"+choice)
	}
	for _, topic := range needed {
		if len(l.script[topic]) == 0 {
			a.problems[fmt.Sprintf("nothing is written for %q", topic)] = true
		}
	}
	for _, deed := range vocabulary.Encounters {
		if !slices.ContainsFunc(l.script["ending/encounter"], func(p *script.Passage) bool { return recalls(p, deed) }) {
			a.problems[fmt.Sprintf("no ending/encounter passage recalls %q", deed)] = true
		}
	}
	story := l.storyTopics(vocabulary)
	for _, passage := range l.passages() {
		faults := slices.Concat(l.brokenReferences(passage), unknownWords(passage, a.facts, vocabulary))
		if why := l.whyUnreachable(passage, slices.Contains(story, passage.Topic)); why != "" {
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
	return slices.ContainsFunc(passage.When, func(c script.Condition) bool {
		return c.Fact == "did" && !c.Not && slices.ContainsFunc(c.Values, func(v string) bool { return strings.HasPrefix(v+"/", deed+"/") })
	})
}

func (l *Library) brokenReferences(passage *script.Passage) (faults []string) {
	for token := range passage.Tokens {
		topic := token.Include
		if token.List != "" {
			topic = "list/" + token.List
		}
		if topic != "" && len(l.script[topic]) == 0 {
			faults = append(faults, fmt.Sprintf("nothing is written for %q", topic))
		}
	}
	return faults
}

func unknownWords(passage *script.Passage, stated map[string]bool, vocabulary dayone.Vocabulary) (faults []string) {
	for _, c := range passage.When {
		if !stated[c.Fact] {
			faults = append(faults, fmt.Sprintf("unknown fact %q", c.Fact))
		}
		for _, value := range c.Values {
			if words, closed := vocabulary.Words[c.Fact]; closed && !slices.Contains(words, value) {
				faults = append(faults, fmt.Sprintf("%s is never %q", c.Fact, value))
			}
		}
	}
	return faults
}

func (l *Library) whyUnreachable(passage *script.Passage, isStory bool) string {
	family, _, _ := strings.Cut(passage.Topic, "/")
	if !isStory && !slices.Contains(labelFamilies, family) {
		return fmt.Sprintf("nothing has the topic %q", passage.Topic)
	}
	if fact := passage.Contradiction(); fact != "" {
		return fmt.Sprintf("its conditions on %q cannot all hold", fact)
	}
	for _, other := range l.script[passage.Topic] {
		// Labels are never used up, so of two with the same conditions the first always wins.
		if !isStory && other.Shadows(passage) {
			return fmt.Sprintf("%s always wins", other.At)
		}
	}
	return ""
}
