// Package questionnaire is the form that turns a player into a survivor: its
// screens as data, and the draft that is filled in across them.
package questionnaire

// A Screen is one step of the form.
type Screen struct {
	Title, Intro string
	Groups       []Group
}

// A Group is fields that stand alone, or with a Legend, the details of one person or thing.
type Group struct {
	ID, Class, Legend string
	Fields            []Field
	// needs is the answer without which this group's do not count.
	needs need
}

// A need is met by any answer to a question, or by a number that is at least so large.
type need struct {
	key     string
	atLeast int
}

// A Kind is how a field is answered.
type Kind int

// The kinds of field.
const (
	Name Kind = iota
	PickOne
	Menu
	PickAny
)

// A Field is one question.
type Field struct {
	Kind             Kind
	Key, Label, Hint string
	Choices          []Choice
	// preset is the answer until another is given, and afterDark replaces it by evening or night.
	preset    []string
	afterDark string
}

// A Choice is one possible answer.
type Choice struct{ Value, Label string }

func name(key, label string) Field { return Field{Kind: Name, Key: key, Label: label} }

// pick takes pairs of value and label.
func pick(kind Kind, key, label, preset string, pairs ...string) Field {
	field := Field{Kind: kind, Key: key, Label: label, preset: []string{preset}}
	for i := 0; i < len(pairs); i += 2 {
		field.Choices = append(field.Choices, Choice{Value: pairs[i], Label: pairs[i+1]})
	}
	return field
}

func (f Field) hint(hint string) Field {
	f.Hint = hint
	return f
}

func alone(fields ...Field) Group { return Group{Fields: fields} }
