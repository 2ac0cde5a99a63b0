package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Condition is something that must be so for a passage to be told, or a row of a table to apply.
type Condition struct {
	Fact string
	// Op is "" for a fact that merely holds, Named, or one of = < >.
	Op     string
	Values []string
	Not    bool
}

// Named is the Op of a fact that a passage mentions.
const Named = "named"

var conditionPattern = regexp.MustCompile(`^(!?)([a-z][a-z-]*(?:\.[a-z][a-z-]*)?)(?:([=<>])([a-z0-9/,-]+))?$`)

// ParseCondition reads one, such as "!bitten" or "area=urban,rural".
func ParseCondition(text string) (Condition, error) {
	m := conditionPattern.FindStringSubmatch(text)
	if m == nil {
		return Condition{}, fmt.Errorf("%q is not a condition: write fact, !fact, fact=a,b, fact>2 or fact<2", text)
	}
	c := Condition{Not: m[1] != "", Fact: m[2], Op: m[3]}
	if c.Op != "" {
		c.Values = strings.Split(m[4], ",")
	}
	needsNumber := c.Op == "<" || c.Op == ">"
	if _, err := strconv.Atoi(m[4]); needsNumber && err != nil {
		return c, fmt.Errorf("%q compares with something that is not a number", text)
	}
	return c, nil
}

// Conditions must all hold.
type Conditions []Condition

// ParseConditions reads several, with spaces between them.
func ParseConditions(text string) (Conditions, error) {
	var conditions Conditions
	for field := range strings.FieldsSeq(text) {
		condition, err := ParseCondition(field)
		if err != nil {
			return nil, err
		}
		conditions = append(conditions, condition)
	}
	return conditions, nil
}

// A Lookup finds the value of a fact, which is nil if it is unknown.
type Lookup func(name string) Value

// Hold reports whether every condition is met.
func (list Conditions) Hold(fact Lookup) bool {
	for _, c := range list {
		if !c.Met(c.Find(fact)) {
			return false
		}
	}
	return true
}

// Mention reports whether any condition is about a fact.
func (list Conditions) Mention(fact string) bool {
	return slices.ContainsFunc(list, func(c Condition) bool { return c.Fact == fact })
}

// Met reports whether the fact's value, which is nil if unknown, satisfies the condition.
func (c Condition) Met(value Value) bool {
	matches := value != nil && c.matches(value)
	if c.Not {
		return !matches
	}
	return matches
}

func (c Condition) matches(value Value) bool {
	if c.Op == "" {
		return value.Holds()
	}
	if c.Op == Named {
		return canBeNamed(value)
	}
	switch v := value.(type) {
	case Number:
		return c.matchesNumber(int(v))
	case People:
		return c.matchesNumber(len(v))
	case Word:
		return c.matchesWord(string(v))
	case Words:
		return slices.ContainsFunc(v, c.matchesWord)
	}
	return false
}

// canBeNamed reports whether a passage would have something to print for a value. Zero is as good a number as any, and a flag picks one of two words either way.
func canBeNamed(value Value) bool {
	switch value.(type) {
	case Number, Flag:
		return true
	case People, Word, Words:
		return value.Holds()
	}
	return false
}

func (c Condition) matchesWord(word string) bool {
	return c.Op == "=" && slices.Contains(c.Values, word)
}

func (c Condition) matchesNumber(n int) bool {
	return slices.ContainsFunc(c.Values, func(text string) bool {
		limit, err := strconv.Atoi(text)
		if err != nil {
			return false
		}
		switch c.Op {
		case "<":
			return n < limit
		case ">":
			return n > limit
		}
		return c.Op == "=" && n == limit
	})
}

// Faults names a fact that is never stated, and any value that the fact never has.
func (c Condition) Faults(stated map[string]bool, words map[string][]string) (faults []string) {
	fact := c.Fact
	known, closed := words[c.Fact]
	if who, values, isDetail := c.Detail(words); isDetail {
		fact, known, closed = who, values, true
	}
	if !stated[fact] {
		faults = append(faults, fmt.Sprintf("unknown fact %q", c.Fact))
	}
	for _, value := range c.Values {
		if closed && !slices.Contains(known, value) {
			faults = append(faults, fmt.Sprintf("%s is never %q", c.Fact, value))
		}
	}
	return faults
}
