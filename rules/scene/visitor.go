package scene

import (
	"strconv"
	"strings"

	"dayone/rules"
)

// A visitor is another player's survivor. Only a role that asks for one can have one,
// so that no storyline written for an invented person puts a past in a real one's mouth.

const (
	visitorFact   = "visitor"
	visitorPrefix = "stranger-player-"
)

// Visitor returns the id of a run's nth visitor, counting from 1.
func Visitor(n int) rules.PersonID { return rules.PersonID(visitorPrefix + strconv.Itoa(n)) }

// IsVisitor reports whether someone is another player's survivor.
func IsVisitor(id rules.PersonID) bool { return strings.HasPrefix(string(id), visitorPrefix) }
