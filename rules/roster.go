package rules

import (
	"slices"
	"strings"
)

// RosterFact is the name under which a mode states its Roster.
const RosterFact = "roster"

// A Roster knows the lasting details of people, such as their ages. It lets a condition ask
// about whoever a fact names, as "kid.age=teen" does.
type Roster interface {
	Value
	// Details is empty for someone of whom nothing is known.
	Details(PersonID) Facts
}

// Find looks up the fact that a condition asks about. A detail of several people holds what is so of any of them.
func (c Condition) Find(fact Lookup) Value {
	if value := fact(c.Fact); value != nil {
		return value
	}
	who, detail, isDetail := strings.Cut(c.Fact, ".")
	if !isDetail {
		return nil
	}
	people, _ := fact(who).(People)
	roster, _ := fact(RosterFact).(Roster)
	if roster == nil {
		return nil
	}
	var words Words
	for _, id := range people {
		switch value := roster.Details(id).Get(detail).(type) {
		case Flag:
			if value {
				return value
			}
		case Word:
			if value != "" && !slices.Contains(words, string(value)) {
				words = append(words, string(value))
			}
		}
	}
	return words
}

// DetailKey is the name under which a vocabulary lists the values of one of a Roster's details.
func DetailKey(detail string) string { return "." + detail }

// Detail reports whether a condition asks for one of the details that a vocabulary's words list, and if so of whom.
func (c Condition) Detail(words map[string][]string) (who string, values []string, isDetail bool) {
	who, detail, _ := strings.Cut(c.Fact, ".")
	values, isDetail = words[DetailKey(detail)]
	return who, values, isDetail
}
