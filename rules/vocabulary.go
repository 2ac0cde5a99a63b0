package rules

import "slices"

// The presenters in package story state facts of their own for labels, and any mode's labels may use them.
//
//go:generate go run ../cmd/internal/vocabulary -lists Facts ../story/...

// A Vocabulary is everything that the rules can say, so that prose can be
// checked against it without waiting for a simulation to say it.
type Vocabulary struct {
	// Events and Choices are topics. Choices covers the storylines, whose options can be rare.
	Events, Choices []string
	// Words lists the values of each fact that has a fixed set of them.
	Words map[string][]string
	// Facts names every fact that can be stated.
	Facts []string
	// Encounters are the deeds that an ending should remember.
	Encounters []string
}

// WithLabelFacts lists the names of a mode's facts, and of those that are stated for labels, once each and in order.
func WithLabelFacts(facts []string) []string { return Distinct(facts, statedFacts) }

// Distinct joins lists of names, and keeps one of each, in order.
func Distinct(lists ...[]string) []string {
	names := slices.Concat(lists...)
	slices.Sort(names)
	return slices.Compact(names)
}

// Under lists the topics of one kind.
func Under[T ~string](kind string, details ...T) []string {
	topics := make([]string, len(details))
	for i, detail := range details {
		topics[i] = kind + "/" + string(detail)
	}
	return topics
}

// WordsOf makes a fact's value, or its list of values, from a typed list.
func WordsOf[T ~string](values []T) Words {
	list := make(Words, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}
