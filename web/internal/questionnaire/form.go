// Package questionnaire is the form that turns a player into a survivor: its
// screens as data, and the draft that is filled in across them.
package questionnaire

// A Screen is one step of the form.
type Screen struct {
	Title, Intro string
	Groups       []Group
	// Reviews is set for the screen that shows the household and the Rep, before the day begins.
	Reviews bool
}

// A Group is fields that stand alone, or with a Legend, the details of one person or thing.
type Group struct {
	ID, Legend string
	Fields     []Field
	// Adds is set for the buttons that add to a list.
	Adds *List
	// An entry of a list needs the list to be long enough, and takes its legend from the answer that it is namedBy.
	needs   need
	namedBy string
}

// IsEntry reports whether the group is one of a list, and so can be removed.
func (g Group) IsEntry() bool { return g.namedBy != "" }

// A need is met by a number that is at least so large.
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
	Hidden
)

// A Field is one question.
type Field struct {
	Kind             Kind
	Key, Label, Hint string
	Choices          []Choice
	// A Folded field is out of sight until it is asked for.
	Folded bool
	// preset is the answer until another is given.
	preset []string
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

func (f Field) folded() Field {
	f.Folded = true
	return f
}

func alone(fields ...Field) Group { return Group{Fields: fields} }
