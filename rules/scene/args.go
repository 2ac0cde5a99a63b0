package scene

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// largestNumber keeps a slip of the finger from making a game that cannot be saved.
const largestNumber = 50

// Args are the words after the name of an effect, a check or a trait. Each method
// takes the next one as its own type. The first mistake is kept for Check to report.
type Args struct {
	storyline *Storyline
	words     []string
	mistake   error
	// conditions are any that were read, for Check to look over.
	conditions rules.Conditions
}

// Fail records a mistake, unless it is nil or there has been one already.
func (a *Args) Fail(err error) {
	if a.mistake == nil {
		a.mistake = err
	}
}

// More reports whether any words are left.
func (a *Args) More() bool { return len(a.words) > 0 }

func (a *Args) next(what string) string {
	if !a.More() {
		a.Fail(fmt.Errorf("%s is missing", what))
		return ""
	}
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

// Number takes a whole number, which may have a sign.
func (a *Args) Number() int { return a.NumberFrom(-largestNumber, largestNumber) }

// Count takes a whole number that is at least 1.
func (a *Args) Count() int { return a.NumberFrom(1, largestNumber) }

// NumberFrom takes a whole number in a range.
func (a *Args) NumberFrom(least, most int) int {
	word := a.next("a number")
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		a.Fail(fmt.Errorf("%q is not a whole number from %d to %d", word, least, most))
		return 0
	}
	return n
}

// Name takes a name that the writer has made up.
func (a *Args) Name(of string) string {
	word := a.next("the name of " + of)
	a.Fail(checkName(of, word))
	return word
}

// Keyword takes the next word if it is this one, and reports whether it was.
func (a *Args) Keyword(word string) bool {
	if !a.More() || a.words[0] != word {
		return false
	}
	a.words = a.words[1:]
	return true
}

// Role takes one of the storyline's roles.
func (a *Args) Role() RoleName {
	name := RoleName(a.next("a role"))
	if a.storyline.role(name) == nil {
		a.Fail(fmt.Errorf("nobody is cast as %q", name))
	}
	return name
}

// OptionalRole takes the next word if it is one of the storyline's roles, and otherwise returns nothing.
func (a *Args) OptionalRole() RoleName {
	if !a.More() || a.storyline.role(RoleName(a.words[0])) == nil {
		return ""
	}
	return a.Role()
}

// Rest takes all the words that are left.
func (a *Args) Rest() string {
	rest := strings.Join(a.words, " ")
	a.words = nil
	return rest
}

// Conditions takes all the words that are left as conditions.
func (a *Args) Conditions() rules.Conditions {
	conditions, err := rules.ParseConditions(a.Rest())
	a.Fail(err)
	a.conditions = append(a.conditions, conditions...)
	return conditions
}

// OneOf takes a word from a list.
func OneOf[T ~string](a *Args, what string, allowed []T) T {
	word := T(a.next(what))
	if !slices.Contains(allowed, word) {
		a.Fail(rules.OneOf(what, allowed, word))
	}
	return word
}

// finish returns the first mistake. Words that are left over are one.
func (a *Args) finish() error {
	if a.More() {
		a.Fail(fmt.Errorf("%q is more than it takes", a.Rest()))
	}
	return a.mistake
}
