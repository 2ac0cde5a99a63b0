package rules

// A Vocabulary is everything that the rules can say, so that prose can be
// checked against it without waiting for a simulation to say it.
type Vocabulary struct {
	// Events and Choices are topics. Choices covers the dilemmas, whose ways can be rare.
	Events, Choices []string
	// Words lists the values of each fact that has a fixed set of them.
	Words map[string][]string
	// Facts are those so rare that a simulation might never state them.
	Facts []string
	// Encounters are the deeds that an ending should remember.
	Encounters []string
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
