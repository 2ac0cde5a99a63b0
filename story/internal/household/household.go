// Package household knows what a person's id says about them. The same people go from one mode to the next, so all modes share it.
package household

import (
	"regexp"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// You is the player's own survivor, in every mode.
const You = dayone.You

// Traits says how someone is named and spoken of.
func Traits(id rules.PersonID) narrator.Traits {
	kind, rest, _ := strings.Cut(string(id), "-")
	switch {
	case kind == string(dayone.ThePet):
		return narrator.Traits{Names: "pet"}
	case kind == "man":
		return narrator.Traits{Pronouns: pages.He}
	case kind == "stranger" && slices.Contains(dayone.SiteNames(), rest):
		return narrator.Traits{Pronouns: pages.He} // This is whoever is seized at a site, and a plot knows him as Dewey.
	case kind == "woman":
		return narrator.Traits{Pronouns: pages.She}
	}
	return narrator.Traits{}
}

var askedAbout = regexp.MustCompile(`^(you|late|partner|(other|pet)(-\d+)?|child-\d+|player-[1-4])$`)

// IsInvented reports whether someone is a person whose name no player could have typed.
func IsInvented(id rules.PersonID) bool { return !askedAbout.MatchString(string(id)) }
