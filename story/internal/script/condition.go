package script

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// A Condition is something that must be so for a passage to be told.
type Condition struct {
	Fact string
	// Op is "" for a fact that merely holds, "named" for one that the text
	// mentions, or one of = < >.
	Op     string
	Values []string
	Not    bool
}

const named = "named"

var conditionPattern = regexp.MustCompile(`^(!?)([a-z][a-z-]*)(?:([=<>])([a-z0-9/,-]+))?$`)

func parseCondition(text string) (Condition, error) {
	m := conditionPattern.FindStringSubmatch(text)
	if m == nil {
		return Condition{}, fmt.Errorf("%q is not a condition: write fact, !fact, fact=a,b, fact>2 or fact<2", text)
	}
	c := Condition{Not: m[1] != "", Fact: m[2], Op: m[3]}
	if c.Op != "" {
		c.Values = strings.Split(m[4], ",")
	}
	if _, err := strconv.Atoi(m[4]); err != nil && (c.Op == "<" || c.Op == ">") {
		return c, fmt.Errorf("%q compares with something that is not a number", text)
	}
	return c, nil
}

// Met reports whether the fact's value, which is nil if unknown, satisfies the condition.
func (c Condition) Met(value rules.Value) bool {
	return c.Not != (value != nil && c.matches(value))
}

func (c Condition) matches(value rules.Value) bool {
	if c.Op == "" {
		return value.Holds()
	}
	switch v := value.(type) {
	case rules.Number:
		return c.Op == named || c.matchesNumber(int(v))
	case rules.People:
		return c.Op == named && len(v) > 0 || c.matchesNumber(len(v))
	case rules.Word:
		return c.Op == named && v != "" || c.Op == "=" && slices.Contains(c.Values, string(v))
	case rules.Words:
		return c.Op == "=" && slices.ContainsFunc(v, func(word string) bool { return slices.Contains(c.Values, word) })
	}
	return false
}

func (c Condition) matchesNumber(n int) bool {
	return slices.ContainsFunc(c.Values, func(text string) bool {
		limit, err := strconv.Atoi(text)
		return err == nil && (c.Op == "=" && n == limit || c.Op == "<" && n < limit || c.Op == ">" && n > limit)
	})
}

// Fit is how specific the passage is, or -1 if it cannot be told. A written
// condition counts double, so that merely naming someone never outranks one.
func (p *Passage) Fit(fact func(name string) rules.Value) int {
	fit := 0
	for _, c := range p.When {
		if !c.Met(fact(c.Fact)) {
			return -1
		}
		if c.Op != named {
			fit += 2
		} else if _, isNumber := fact(c.Fact).(rules.Number); !isNumber {
			fit |= 1
		}
	}
	return fit
}
