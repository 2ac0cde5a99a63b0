package script

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// Contradiction names a fact that no value could satisfy the passage on, or is empty.
func (p *Passage) Contradiction() string {
	for _, c := range p.When {
		if !slices.ContainsFunc(p.candidates(c.Fact), func(value rules.Value) bool {
			return !slices.ContainsFunc(p.When, func(other rules.Condition) bool { return other.Fact == c.Fact && !other.Met(value) })
		}) {
			return c.Fact
		}
	}
	return ""
}

// candidates is enough values of a fact to try every edge of the conditions on it.
func (p *Passage) candidates(fact string) []rules.Value {
	values := []rules.Value{rules.Word(""), rules.Word("anything else")}
	if p.onlyPicksWords(fact) {
		values = append(values, rules.Flag(false))
	}
	var wanted rules.Words
	for _, c := range p.When {
		for _, text := range c.Values {
			if c.Fact != fact {
				continue
			}
			if n, err := strconv.Atoi(text); err == nil {
				values = append(values, rules.Number(0), rules.Number(n-1), rules.Number(n), rules.Number(n+1))
			}
			values = append(values, rules.Word(text))
			if !c.Not {
				wanted = append(wanted, text)
			}
		}
	}
	if isSet(fact) {
		values = append(values, wanted)
	}
	return values
}

// onlyPicksWords reports whether the text never prints a fact, which may then be a flag.
func (p *Passage) onlyPicksWords(fact string) bool {
	for token := range p.Tokens {
		if token.Fact == fact && !token.WordsOnly {
			return false
		}
	}
	return true
}

// isSet reports whether a fact can hold several words at once, as a detail of a group does.
func isSet(fact string) bool {
	sets := []string{"did", "keeps", "threats", "gang-recalls", "neighbors-recall", "remembered"}
	return slices.Contains(sets, fact) || strings.Contains(fact, ".")
}

// Shadows reports whether p, standing earlier, has the very same conditions as other.
func (p *Passage) Shadows(other *Passage) bool {
	same := func(a, b rules.Condition) bool {
		return a.Fact == b.Fact && a.Op == b.Op && a.Not == b.Not && slices.Equal(a.Values, b.Values)
	}
	earlier := p.At.File < other.At.File || p.At.File == other.At.File && p.At.Line < other.At.Line
	return earlier && slices.EqualFunc(p.When, other.When, same)
}

// Fit is how specific the passage is, or -1 if it cannot be told. A written
// condition counts double, so that merely naming someone never outranks one.
func (p *Passage) Fit(fact func(name string) rules.Value) int {
	fit := 0
	for i := range p.When {
		c := &p.When[i]
		value := c.Find(fact)
		if !c.Met(value) {
			return -1
		}
		if c.Op != rules.Named {
			fit += 2
			continue
		}
		switch value.(type) {
		case rules.Number, rules.Flag: // These can always be named, so naming one says nothing.
		default:
			fit |= 1
		}
	}
	return fit
}

// Fitting yields each passage of a topic that can be told, with its Fit.
func (s Script) Fitting(topic string, facts rules.Facts) iter.Seq2[*Passage, int] {
	return func(yield func(*Passage, int) bool) {
		// Passage after passage asks first about the same fact, such as the place.
		var last rules.Fact
		lookUp := func(name string) rules.Value {
			if name != last.Name {
				last = rules.Fact{Name: name, Value: facts.Get(name)}
			}
			return last.Value
		}
		for _, passage := range s[topic] {
			if fit := passage.Fit(lookUp); fit >= 0 && !yield(passage, fit) {
				return
			}
		}
	}
}
