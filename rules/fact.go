package rules

import "slices"

// A Fact is one named thing that is so.
type Fact struct {
	Name  string
	Value Value
}

// Facts is a short list in which the first of a name counts.
type Facts []Fact

// Get finds a fact by name; it is nil when there is none.
func (f Facts) Get(name string) Value {
	for _, fact := range f {
		if fact.Name == name {
			return fact.Value
		}
		if fact.Name == "" {
			if value := fact.Value.(furtherFacts).Get(name); value != nil {
				return value
			}
		}
	}
	return nil
}

// Over is these facts, and then some others. Those are not copied, since there may be a hundred.
func (f Facts) Over(others Facts) Facts {
	stacked := make(Facts, 0, len(f)+1)
	stacked = append(stacked, f...)
	if len(others) == 1 {
		return append(stacked, others[0])
	}
	return append(stacked, Fact{Value: beneath{others}})
}

// Names yields every name that Get could find.
func (f Facts) Names(yield func(string) bool) {
	for _, fact := range f {
		names := slices.Values([]string{fact.Name})
		if under, ok := fact.Value.(furtherFacts); ok {
			names = under.Names
		}
		for name := range names {
			if !yield(name) {
				return
			}
		}
	}
}

// furtherFacts are the value of a nameless fact, which links a list to more.
type furtherFacts interface {
	Get(name string) Value
	Names(yield func(string) bool)
}

// beneath is the link that Over makes.
type beneath struct{ Facts }

// Holds implements Value.
func (beneath) Holds() bool { return false }

// A Value is a Word, Words, Number, Flag, Faces or People.
type Value interface {
	// Holds is false for a value that is empty, zero or off.
	Holds() bool
}

// The kinds of Value.
type (
	// A Word is one of a fixed set, such as "urban". It is never a player's text.
	Word string
	// Words is a set of words.
	Words []string
	// A Number is a count.
	Number int
	// A Flag is so or not so.
	Flag bool
	// Faces are dice as they fell.
	Faces []int
	// People is nobody, somebody or a group.
	People []PersonID
)

// Holds implements Value.
func (w Word) Holds() bool { return w != "" }

// Holds implements Value.
func (w Words) Holds() bool { return len(w) > 0 }

// Holds implements Value.
func (n Number) Holds() bool { return n != 0 }

// Holds implements Value.
func (f Flag) Holds() bool { return bool(f) }

// Holds implements Value.
func (f Faces) Holds() bool { return len(f) > 0 }

// Holds implements Value.
func (p People) Holds() bool { return len(p) > 0 }

// Is states a word.
func Is[T ~string](name string, word T) Fact { return Fact{name, Word(word)} }

// Num states a number.
func Num(name string, n int) Fact { return Fact{name, Number(n)} }

// If states whether something is so.
func If(name string, so bool) Fact { return Fact{name, Flag(so)} }

// Who states the people in a role.
func Who(name string, people ...PersonID) Fact { return Fact{name, People(people)} }

// When returns a word if something is so, and otherwise the empty word.
func When[T ~string](so bool, word T) T {
	if so {
		return word
	}
	return ""
}
